import { wayOf } from "../../../../host/protocol/index.ts";
import type {
  LineView,
  TribulationNotes,
  TribulationView,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import type { Action } from "../../../panels/playing/now-playing.ts";
import { hasGaps } from "./notes.ts";

type Answers = { disk: number; lines: LineView[] };
type Secret = ({ what: "answers" } & Answers) | { what: "scores" | "gaps" };
type Kind = Secret["what"];

interface Needs {
  redraw(): void;
  mayShow(what: string): Promise<boolean>;
  answers(game: string): Promise<Answers | undefined>;
}

/** The disk in play or, between disks, the last one. */
function diskOnShow({ paused, phase, disk }: TribulationView): number | null {
  return !paused && phase.name === "ready" ? (phase.result?.disk ?? null) : disk;
}

/** The one private thing that the teacher has asked to see, for as long as it is what she asked for. */
export class Secrets {
  private readonly needs: Needs;
  private asked: { secret: Secret; occasion?: string } | undefined;
  private occasions: Partial<Record<Kind, string>> = {};

  constructor(needs: Needs) {
    this.needs = needs;
  }

  get shown(): Secret | undefined {
    return this.asked?.secret;
  }

  /** Called before each drawing. `audience` changes whenever who can see the screen may have. */
  follow(
    view: TribulationView | null,
    notes: TribulationNotes | null | undefined,
    audience: string,
  ) {
    const during = (lasting: unknown) => JSON.stringify([view?.id, audience, lasting]);
    this.occasions = {
      answers: during(view && diskOnShow(view)),
      gaps: during(hasGaps(notes)),
      scores: during(null),
    };
    if (this.asked?.occasion !== (this.shown && this.occasions[this.shown.what])) {
      this.asked = undefined;
    }
  }

  actions(view: TribulationView, withGaps: boolean): (Action & { isOpen: boolean })[] {
    const action = (what: Kind, more: Partial<Action> = {}) => {
      const isOpen = this.shown?.what === what;
      const label = say(`playing.${what}.${isOpen ? "hide" : "show"}`);
      return { label, isOpen, run: () => this.flip(view.id, what), ...more };
    };
    const possible = view.actions.includes("tribulation.answers");
    const hasDisk = !view.chart && view.phase.name !== "over";
    return [
      ...(hasDisk ? [action("answers", { key: "L", possible })] : []),
      ...(wayOf(view).seatEach ? [action("scores")] : []),
      ...(withGaps ? [action("gaps")] : []),
    ];
  }

  private async flip(game: string, what: Kind): Promise<void> {
    // Taken now, as the next disk may be turned while she is being asked.
    const occasion = this.occasions[what];
    const secret = this.shown?.what === what ? undefined : await this.fetch(game, what);
    this.asked = secret && { secret, occasion };
    this.needs.redraw();
  }

  private async fetch(game: string, what: Kind): Promise<Secret | undefined> {
    if (!(await this.needs.mayShow(say(`playing.${what}.ask`)))) return undefined;
    if (what !== "answers") return { what };
    const answers = await this.needs.answers(game);
    return answers && { what, ...answers };
  }
}
