import type { ResultView, SeatView, TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { spaced } from "../grid/cells.ts";

export interface Words {
  headline: string;
  detail?: string;
  tone?: "good" | "bad";
}

/** Keeps a right-to-left name from rearranging the sentence around it. */
const nameOf = (view: TribulationView, seat: number) =>
  `\u2068${view.seats.find((other) => other.seat === seat)?.name ?? "Someone"}\u2069`;

/** Rounded to what the clocks can tell. */
function closeness({ photoFinish }: TribulationView, own: SeatView): string | undefined {
  const placing = photoFinish?.order.find(({ seat }) => seat === own.seat);
  if (!placing || placing === photoFinish?.order[0]) return undefined;
  const { gapMs, precisionMs } = placing;
  if (gapMs <= precisionMs) return "You were only just behind.";
  return `You were about ${Math.max(1, Math.round(gapMs))} ms behind.`;
}

function resultWords(view: TribulationView, own: SeatView, result: ResultView): Words {
  const line = result.lines[0];
  const detail = line && `${spaced(line.sum)} = ${result.disk}`;
  const mine = result.seats.includes(own.seat);
  const names = result.seats.map((seat) => nameOf(view, seat)).join(" and ");
  switch (result.how) {
    case "won":
      if (mine) return { headline: `You win ${result.disk}!`, detail, tone: "good" };
      return { headline: `${result.disk} goes to ${names}`, detail };
    case "tied":
      return { headline: "A tie!", detail: `${names}. Nobody gets ${result.disk}.` };
    case "hunted":
      if (mine) return { headline: "You were first!", detail, tone: "good" };
      return { headline: `${line?.finders ? "The class" : "Nobody"} found ${result.disk}`, detail };
    default:
      return { headline: `Nobody gets ${result.disk}`, detail };
  }
}

function raceWords(view: TribulationView, own: SeatView, miss: string | undefined): Words {
  const hunting = view.settings.mode === "everyone";
  switch (own.status) {
    case "found":
      return { headline: "You found it!", detail: "Wait for the others.", tone: "good" };
    case "locked":
      if (hunting) return { headline: "Not that one", detail: miss, tone: "bad" };
      return { headline: "Too soon!", detail: "Wait a moment.", tone: "bad" };
    case "out":
      return { headline: "Sit this one out", detail: miss, tone: "bad" };
    case "watching":
      return { headline: "Sudden death", detail: "Watch the leaders." };
    case "agreed":
      return { headline: "You say there is no line", detail: "Do the others agree?" };
    case "in":
      if (view.phase.name === "countdown") return { headline: "Get ready…", detail: miss };
      if (view.phase.name === "vote") return { headline: "No line?", detail: "Buzz to agree." };
      return {
        headline: `Make ${view.disk}`,
        detail: view.hint?.text ?? (hunting ? "Tap or swipe a line." : "Buzz when you see a line."),
      };
  }
}

/** What this seat is told, above its grid. */
export function seatWords(view: TribulationView, own: SeatView): Words {
  const { phase } = view;
  const miss = view.misses.filter(({ seat }) => seat === own.seat).pop()?.message;
  if (view.paused && phase.name !== "over") return { headline: "Paused" };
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
        headline: "Ready to play",
        detail: phase.example ? `${spaced(phase.example.sum)} = ${phase.example.disk}` : undefined,
      };
    case "claim": {
      if (!mayClaim(view)) {
        return {
          headline: `Over to ${nameOf(view, phase.seat)}`,
          detail: miss ?? closeness(view, own),
        };
      }
      const which =
        phase.linesNeeded > 1 ? ` ${phase.lines.length + 1} of ${phase.linesNeeded}` : "";
      return { headline: `Show your line${which}`, detail: "Tap or swipe it.", tone: "good" };
    }
    case "over":
      if (own.place === 1 && own.score > 0) return { headline: "First place!", tone: "good" };
      return { headline: "Game over", detail: `You scored ${own.score}.` };
    default:
      return raceWords(view, own, miss);
  }
}

export const mayClaim = ({ actions }: TribulationView): boolean => actions.includes("play.claim");
