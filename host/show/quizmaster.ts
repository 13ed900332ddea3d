// The quizmaster's three moves. A clicker, the reveal button and her phone all come here.
import { explain, type ClientHub } from "../clients/client-hub.ts";
import { soon, type Clock } from "../ports/clock.ts";
import type { QuizmasterMove } from "../protocol/index.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import type { GameKind } from "../rules/record.ts";
import { TIMES } from "../rules/tribulation/settings.ts";
import type { Controls } from "./controls.ts";
import type { GameRegistry } from "./game-registry.ts";
import type { Game, GameOf } from "./games.ts";

export interface Step {
  /** The class may see it. */
  label: Phrase;
  run(): unknown;
  /** It does not count before this time on the host's clock. */
  from?: number;
}

/** What each move does at the moment. */
export interface Moves extends Partial<Record<QuizmasterMove, Step>> {
  /** Changes whenever a move that was meant for earlier must no longer act. */
  occasion: string;
  /** For a tap of the reveal button, in place of `forward`. */
  tapped?: Step;
  /** For the reveal button held down. A tap then counts only once the button is let go. */
  held?: Step;
}

export const undoStep = (game: Pick<Game, "act">): Step => ({
  label: phrase("playing.undo"),
  run: () => game.act({ type: "undo" }),
});

export const resumeStep = (game: Pick<Game, "act">): Step => ({
  label: phrase("playing.resume"),
  run: () => game.act({ type: "resume" }),
});

/** Right and Wrong, for a team that has had the floor `since` a time on the host's clock. */
export function rulings(since: number, rule: (right: boolean) => unknown) {
  // A press that was meant for the race must not rule on a team that has yet to speak.
  const from = since + TIMES.rulingGuard;
  const wrong = { label: phrase("playing.wrong"), run: () => rule(false), from };
  const right = { label: phrase("playing.right"), run: () => rule(true), from };
  return { forward: right, blank: wrong, held: wrong };
}

/** What the moves do is sent after the step that changed it, so that it delays no verdict. */
const PUBLISH_MS = 30;

export class Quizmaster {
  /** Screens that stand in front of any game. The first that is up takes every move. */
  readonly covers: (() => Moves | null)[] = [];
  /** The way forward from a game that has none of its own. */
  afterwards: (game: Game) => Step | undefined = () => undefined;
  /** To be called when the moves may have changed, other than by a game's step. */
  readonly changed: () => void;

  private readonly kinds = new Map<GameKind, (game: never) => Moves>();
  private readonly clock: Clock;
  /** The reveal button is down, and has yet to prove a tap or a hold. */
  private holding: { pressed: Moves; cancel(): void } | null = null;
  private cancelWake = () => {};

  constructor(
    private readonly hub: ClientHub,
    private readonly registry: GameRegistry,
    controls: Controls,
  ) {
    this.clock = registry.clock;
    this.changed = soon(this.clock, PUBLISH_MS, () => this.publish());
    registry.on("games", this.changed);
    registry.on("change", (game) => game === registry.featured && this.changed());
    controls.on("reveal", ({ down }) => (down ? this.revealDown() : this.revealUp()));
    controls.on("lost", () => this.endHold());
    hub.answer("quizmaster.move", ({ move, occasion }) => this.move(move, occasion));
    this.publish();
  }

  /** One that was meant for an `occasion` that has passed does nothing. */
  async move(move: QuizmasterMove, occasion?: string): Promise<void> {
    const moves = this.ready();
    if ((occasion ?? moves.occasion) === moves.occasion) await moves[move]?.run();
  }

  /** Says what the moves do while a game of this kind is featured. */
  runs<Kind extends GameKind>(kind: Kind, movesIn: (game: GameOf<Kind>) => Moves): void {
    this.kinds.set(kind, movesIn);
  }

  get occasion(): string {
    return this.offered().occasion;
  }

  private offered(): Moves {
    const cover = this.covers.map((moves) => moves()).find(Boolean);
    const game = this.registry.featured;
    if (cover || !game) return cover ?? { occasion: "" };
    const own = this.kinds.get(game.kind)?.(game as never);
    const forward = own?.forward ?? this.afterwards(game);
    return { ...own, forward, occasion: `${game.id} ${own?.occasion}` };
  }

  private counts({ from = -Infinity }: Step): boolean {
    return from <= this.clock.now();
  }

  /** The moves that count at this moment. */
  private ready(): Moves {
    const { occasion, forward, back, blank, held, tapped = forward } = this.offered();
    const steps = Object.entries({ forward, back, blank, held, tapped });
    const counting = steps.filter(([, step]) => step && this.counts(step));
    return { occasion, ...Object.fromEntries(counting) };
  }

  private publish(): void {
    const { occasion, forward, back, blank } = this.offered();
    const now = this.clock.now();
    const waits = [forward, back, blank].map((step) => (step?.from ?? now) - now);
    const wait = Math.min(...waits.filter((ms) => ms > 0));
    this.cancelWake();
    if (wait < Infinity) this.cancelWake = this.clock.after(wait + 1, () => this.publish());
    const view = (step?: Step) => (step ? { label: step.label, ready: this.counts(step) } : null);
    const steps = { forward: view(forward), back: view(back), blank: view(blank) };
    this.hub.publish("quizmaster", { occasion, ...steps });
  }

  private revealDown(): void {
    this.endHold();
    const pressed = this.ready();
    if (!pressed.held) return void this.take(pressed, "tapped");
    const cancel = this.clock.after(TIMES.revealHold, () => {
      this.endHold();
      void this.take(pressed, "held");
    });
    this.holding = { pressed, cancel };
  }

  private revealUp(): void {
    const pressed = this.holding?.pressed;
    this.endHold();
    if (pressed) void this.take(pressed, "tapped");
  }

  private endHold(): void {
    this.holding?.cancel();
    this.holding = null;
  }

  /** The step must have counted as the button went down, and must still. */
  private async take(pressed: Moves, how: "tapped" | "held"): Promise<void> {
    const moves = this.ready();
    try {
      if (pressed[how] && pressed.occasion === moves.occasion) await moves[how]?.run();
    } catch (error) {
      // A button has nobody to tell of a refusal. A fault goes to the log.
      explain(error);
    }
  }
}
