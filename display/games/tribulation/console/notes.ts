// What the console tells the teacher: how a round goes, what each button does, and what she asked.
import { html, nothing } from "lit";
import { editionOf, wayOf } from "../../../../host/protocol/index.ts";
import type {
  Parts,
  Settings,
  TribulationView,
  LineView,
  TribulationNotes,
} from "../../../../host/protocol/index.ts";
import { say, listOf, sayName } from "../../../../host/words/page.ts";
import { seatKeys } from "../../../panels/race/race-playing.ts";
import { seatMark } from "../../../ui/seats.ts";
import { equations, lineName } from "../grid/words.ts";
import { namesOf, teamAt } from "../../../panels/race/teams.ts";
import type { Action } from "../../../panels/playing/now-playing.ts";

/** A line down column B, such as `b3b5`, moved up where the grid is too small for it. */
export function endsFor(settings: Settings): string {
  const span = settings.four ? 3 : 2;
  const last = Math.min(3 + span, editionOf(settings).size);
  return `b${last - span}b${last}`;
}

function steps(parts: Partial<Parts>, people: number[], settings: Settings): unknown[] {
  const ends = endsFor(settings);
  if (wayOf({ settings }).chart)
    return [say("guide.chart.start"), say("guide.chart.line", { ends })];
  if (wayOf({ settings }).showMe) {
    return [say("guide.boards.think"), say("guide.boards.show"), say("guide.boards.clicker")];
  }
  const race = html`${say("guide.race")}<br />${seatKeys(parts, people)}`;
  return [
    say("guide.turn"),
    people.length === 1 ? say("guide.alone") : race,
    say("guide.line", { ends }),
  ];
}

/** `people` are the teams that the computer does not play. */
export function roundGuide(parts: Partial<Parts>, people: number[], settings: Settings) {
  return html`<section class="guide">
    <h2>${say("guide.heading")}</h2>
    <ol>
      ${steps(parts, people, settings).map((step) => html`<li>${step}</li>`)}
    </ol>
  </section>`;
}

export function claimGuide(settings: Settings) {
  return html`<p>
    ${say("guide.line", { ends: endsFor(settings) })}
    ${settings.four ? nothing : say("guide.spoken")}
    ${settings.claimSeconds === null ? nothing : say("guide.clock")} ${say("guide.rule")}
  </p>`;
}

/** Stands in for the next action while the game needs nothing from the teacher. */
export function waitingFor({ phase, settings, claimant }: TribulationView): string {
  if (claimant !== null) return say("waiting.line");
  if (phase.name === "countdown") return say("waiting.countdown");
  if (phase.name === "vote") return say("waiting.vote");
  if (phase.name === "claim") return say("waiting.computer");
  if (phase.name === "chart") return say("waiting.chart");
  return say(wayOf({ settings }).seatEach ? "waiting.hunt" : "waiting.buzz");
}

export const hasGaps = (notes?: TribulationNotes | null): boolean =>
  notes?.gaps.some(({ disks }) => disks.length > 0) ?? false;

export function gapNote({ gaps, seats }: TribulationNotes) {
  const short = gaps.filter(({ disks }) => disks.length > 0);
  const same = new Set(short.map(({ disks }) => disks.join())).size === 1;
  const rows =
    same && short.length === seats.length && seats.length > 1
      ? html`<p>${say("notes.gaps.all", { disks: listOf("comma", short[0]?.disks ?? []) })}</p>`
      : short.map(({ seat, disks }) => {
          const values = { name: namesOf({ seats }, seat), disks: listOf("comma", disks) };
          return html`<p>
            ${seatMark(teamAt({ seats }, seat))} ${say("notes.gaps.team", values)}
          </p>`;
        });
  return html`<section class="note gaps">
    <h2>${say("notes.gaps")}</h2>
    ${rows}
    <p class="soft">${say("notes.gaps.advice")}</p>
  </section>`;
}

export function wrongSideNote({ undo, seats }: TribulationNotes) {
  if (undo !== null || !seats.some(({ handicap }) => handicap.wrongSide)) return nothing;
  return html`<p class="aside">${say("notes.wrong-side")}</p>`;
}

export function answerNote({ settings }: TribulationView, disk: number, lines: LineView[]) {
  const edition = editionOf(settings);
  return html`<section class="note answers" aria-live="polite">
    <h2>${say(lines.length === 0 ? "stage.no-line" : "notes.answers", { disk })}</h2>
    <div>
      ${lines.map(({ cells, sum }) => html`<p><b>${lineName(edition, cells)}</b> ${equations([{ sum }])}</p>`)}
    </div>
  </section>`;
}

export function missNote({ misses, seats, settings }: TribulationView) {
  if (misses.length === 0 || !wayOf({ settings }).race) return nothing;
  return html`<section class="note misses">
    ${misses.map(({ seat, why }) => {
      const told = say("stage.told", { name: namesOf({ seats }, seat), what: why });
      return html`<p>${seatMark(teamAt({ seats }, seat))} ${told}</p>`;
    })}
  </section>`;
}

/** The projector names only the leaders of "Everyone plays". */
export function scoresNote({ seats }: TribulationNotes) {
  const ranked = [...seats].sort((a, b) => b.score - a.score);
  return html`<section class="note answers every-score">
    <h2>${say("console.every-score")}</h2>
    <div>
      ${ranked.map(({ name, score }) => html`<p><b>${score}</b> <bdi>${sayName(name)}</bdi></p>`)}
    </div>
  </section>`;
}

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
