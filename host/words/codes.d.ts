// Tells the compiler which codes have a message, so that a refusal with none does not compile.
// The rules lie below the words and cannot import them, so this fills in an interface of theirs.
// Only the catalogues that hold refusals are listed.
import "../rules/refusal.ts";

type English = typeof import("./en/battle-dice-rules.json") &
  typeof import("./en/board.json") &
  typeof import("./en/class-lists.json") &
  typeof import("./en/classes.json") &
  typeof import("./en/clients.json") &
  typeof import("./en/grid-text.json") &
  typeof import("./en/league.json") &
  typeof import("./en/lessons.json") &
  typeof import("./en/player-room.json") &
  typeof import("./en/question-sets.json") &
  typeof import("./en/questions-rules.json") &
  typeof import("./en/quick-facts.json") &
  typeof import("./en/remote.json") &
  typeof import("./en/school.json") &
  typeof import("./en/show.json") &
  typeof import("./en/store.json") &
  typeof import("./en/tablets.json") &
  typeof import("./en/tribulation-rules.json");

declare module "../rules/refusal.ts" {
  interface Messages extends English {}
}
