// Tells the compiler which codes have a message, so that a refusal with none does not compile.
// The rules lie below the words and cannot import them, so this fills in an interface of theirs.
import "../rules/refusal.ts";

type English = typeof import("./en/battle-dice-rules.json") &
  typeof import("./en/board.json") &
  typeof import("./en/class-lists.json") &
  typeof import("./en/classes.json") &
  typeof import("./en/clients.json") &
  typeof import("./en/common.json") &
  typeof import("./en/console-buzzers.json") &
  typeof import("./en/console-class.json") &
  typeof import("./en/console-class-import.json") &
  typeof import("./en/console-league.json") &
  typeof import("./en/console-lesson.json") &
  typeof import("./en/console-maths.json") &
  typeof import("./en/console-one-file.json") &
  typeof import("./en/console-playing.json") &
  typeof import("./en/console-print.json") &
  typeof import("./en/console-quick-facts.json") &
  typeof import("./en/console-reports.json") &
  typeof import("./en/console-shell.json") &
  typeof import("./en/console-storage.json") &
  typeof import("./en/console-tablets.json") &
  typeof import("./en/console-tribulation.json") &
  typeof import("./en/console-ui.json") &
  typeof import("./en/doctor.json") &
  typeof import("./en/grid-text.json") &
  typeof import("./en/homework.json") &
  typeof import("./en/league.json") &
  typeof import("./en/lessons.json") &
  typeof import("./en/names.json") &
  typeof import("./en/pdf.json") &
  typeof import("./en/player-quick-facts.json") &
  typeof import("./en/player-room.json") &
  typeof import("./en/player-seat.json") &
  typeof import("./en/quick-facts.json") &
  typeof import("./en/reports.json") &
  typeof import("./en/school.json") &
  typeof import("./en/show.json") &
  typeof import("./en/stage-battle-dice.json") &
  typeof import("./en/stage-join.json") &
  typeof import("./en/stage-league.json") &
  typeof import("./en/stage-quick-facts.json") &
  typeof import("./en/stage-rulings.json") &
  typeof import("./en/stage-scores.json") &
  typeof import("./en/stage-tribulation.json") &
  typeof import("./en/store.json") &
  typeof import("./en/tablets.json") &
  typeof import("./en/tribulation-rules.json") &
  typeof import("./en/tribulation-views.json");

declare module "../rules/refusal.ts" {
  interface Messages extends English {}
}
