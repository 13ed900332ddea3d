import { wayOf } from "../../../../host/protocol/index.ts";
import type { ResultView, SeatView, TribulationView } from "../../../../host/protocol/index.ts";
import { listOf, say } from "../../../../host/words/page.ts";
import type { Words } from "../../../panels/race/seat.ts";
import { equations } from "../grid/words.ts";

const nameOf = (view: TribulationView, seat: number) =>
  view.seats.find((other) => other.seat === seat)?.name ?? say("seat.someone");

/** Rounded to what the clocks can tell. */
function closeness({ photoFinish }: TribulationView, own: SeatView): string | undefined {
  const placing = photoFinish?.order.find(({ seat }) => seat === own.seat);
  if (!placing || placing === photoFinish?.order[0]) return undefined;
  const { gapMs, precisionMs } = placing;
  if (gapMs <= precisionMs) return say("seat.just-behind");
  return say("seat.behind", { ms: Math.max(1, Math.round(gapMs)) });
}

function resultWords(view: TribulationView, own: SeatView, result: ResultView): Words {
  const { disk } = result;
  const line = result.lines[0];
  const detail = line && equations([line]);
  const mine = result.seats.includes(own.seat);
  const names = result.seats.map((seat) => nameOf(view, seat));
  switch (result.how) {
    case "won":
      if (mine) return { headline: say("seat.you-win", { disk }), detail, tone: "good" };
      return { headline: say("seat.goes-to", { disk, names }), detail };
    case "tied":
      return { headline: say("seat.tie"), detail: say("seat.tie.detail", { names, disk }) };
    case "hunted":
      if (mine) return { headline: say("seat.you-were-first"), detail, tone: "good" };
      return {
        headline: say(line?.finders ? "seat.class-found" : "seat.nobody-found", { disk }),
        detail,
      };
    default:
      return { headline: say("seat.nobody-gets", { disk }), detail };
  }
}

/** A table has no projector, so the device is where a child learns of today's rule. */
function task({ settings, hint }: TribulationView): string {
  const { focusTables = [], inOrder = false } = settings;
  if (hint) return say(hint.clue);
  if (focusTables.length > 0)
    return say("seat.task.table", { tables: listOf("or", focusTables), inOrder });
  if (inOrder) return say("seat.task.in-order");
  return say(wayOf({ settings }).seatEach ? "seat.task.tap" : "seat.task.buzz");
}

function raceWords(view: TribulationView, own: SeatView, miss: string | undefined): Words {
  switch (own.status) {
    case "found":
      return { headline: say("seat.found"), detail: say("seat.found.detail"), tone: "good" };
    case "locked":
      return wayOf(view).seatEach
        ? { headline: say("seat.not-that"), detail: miss, tone: "bad" }
        : { headline: say("seat.too-soon"), detail: say("seat.too-soon.detail"), tone: "bad" };
    case "out":
      return { headline: say("seat.sit-out"), detail: miss, tone: "bad" };
    case "waiting":
      return {
        headline: say("seat.make", { disk: view.disk ?? 0 }),
        detail: say("seat.head-start"),
      };
    case "watching":
      return { headline: say("seat.sudden-death"), detail: say("seat.sudden-death.detail") };
    case "agreed":
      return { headline: say("seat.agreed"), detail: say("seat.agreed.detail") };
    case "in":
      if (view.phase.name === "vote") {
        return { headline: say("seat.vote"), detail: say("seat.vote.detail") };
      }
      if (view.phase.name === "countdown" || view.disk === null) {
        return { headline: say("seat.get-ready"), detail: miss };
      }
      return { headline: say("seat.make", { disk: view.disk }), detail: task(view) };
  }
}

/** What this seat is told, above its grid. */
export function seatWords(view: TribulationView, own: SeatView): Words {
  const { phase } = view;
  const why = view.misses.filter(({ seat }) => seat === own.seat).pop()?.why;
  const miss = why && say(why);
  if (view.paused && phase.name !== "over") return { headline: say("seat.paused") };
  if (view.tally && phase.name !== "over") return { headline: say("stage.watch") };
  switch (phase.name) {
    case "ready":
      if (phase.result) {
        // A wrong line in a "prove it" tie is explained with the result.
        const proved = phase.result.how === "won" || phase.result.how === "tied";
        const words = resultWords(view, own, phase.result);
        return proved && miss ? { ...words, detail: miss } : words;
      }
      return {
        headline: say("seat.ready"),
        detail: phase.example ? equations([phase.example]) : undefined,
      };
    case "claim": {
      if (!mayClaim(view)) {
        const headline = say("seat.over-to", { name: nameOf(view, phase.seat) });
        return { headline, detail: miss ?? closeness(view, own) };
      }
      const which = { line: phase.lines.length + 1, count: phase.linesNeeded };
      return { headline: say("seat.show", which), detail: say("seat.show.detail"), tone: "good" };
    }
    case "over":
      if (phase.undecided) return { headline: say("stage.level") };
      if (own.place === 1 && own.score > 0) return { headline: say("seat.first"), tone: "good" };
      return { headline: say("seat.over"), detail: say("seat.scored", { score: own.score }) };
    default:
      return raceWords(view, own, miss);
  }
}

export const mayClaim = ({ actions }: TribulationView): boolean => actions.includes("play.claim");
