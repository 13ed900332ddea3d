import { css, html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { DiceView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { onWindow, whileConnected } from "../../../ui/window.ts";
import "./dice-side.ts";
import "./dice-tray.ts";
import { drawing, pieceStyles } from "./pieces.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { seatTune, TUNES, sound, type Tune } from "../../../ui/sounds.ts";

function blow({ sides, hit, theme }: DiceView): string {
  const [loser, winner] = hit?.seat === 0 ? sides : [sides[1], sides[0]];
  const [high, low] = [winner.attack?.power ?? 0, loser.attack?.power ?? 0];
  if (!hit) return say("dice.level", { power: high });
  return hit.hitPointsLeft > 0
    ? say("dice.hit", { high, low, name: loser.name })
    : say("dice.knock-out", { high, low, theme });
}

/** What is happening, in a sentence for the top of the screen and for screen readers. */
function commentary(view: DiceView): string {
  if (view.paused) return say("dice.paused");
  if (view.endedEarly) return say("dice.time-up");
  if (view.phase === "settled" || view.phase === "over") return blow(view);
  if (view.turn === null) return say("dice.showdown");
  const { name, speaker, computer, attack, yours } = view.sides[view.turn];
  if (computer) return say("dice.thinking", { name });
  const own = yours && !speaker && !view.sides.every((side) => side.yours);
  const who = { own, name: speaker ?? name };
  if (attack) {
    const [a = 0, b = 0] = attack.cards.map(({ value }) => value);
    return say(attack.slips.length > 0 ? "dice.again" : "dice.product", { ...who, a, b });
  }
  const toBeat = view.sides[view.leader].attack;
  return toBeat ? say("dice.beat", { ...who, power: toBeat.power ?? 0 }) : say("dice.lead", who);
}

/** The room that each layout needs, in ems. Every length on the board is in ems too. */
const WIDE = { width: 64, height: 40 };
const NARROW = { width: 24, height: 38 };

/** After a tap on the board, Enter must make the move, and not press some button again. */
function dropFocus(event: Event): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** A whole match, scaled to fill the box that it is given. Its children stand under the hands. */
@customElement("dice-board")
export class DiceBoard extends LitElement {
  static override styles = [
    pieceStyles,
    css`
      :host {
        position: relative;
        overflow: hidden;
        -webkit-user-select: none;
        user-select: none;
      }
      .board {
        background: radial-gradient(at 50% 30%, var(--glow), var(--page) 80%);
      }
      .zombie {
        background: radial-gradient(
          at 50% 100%,
          rgba(110, 190, 60, 0.55),
          rgba(90, 40, 140, 0.4) 80%
        );
        --raised: rgba(122, 74, 168, 0.45);
      }
      header {
        flex: none;
        height: 5.4em;
        padding: 0 1em;
      }
      .badge,
      .battle {
        flex: none;
        width: 4.8em;
        text-align: center;
      }
      .badge {
        height: 4.8em;
        padding: 0.4em;
        border-radius: 50%;
        background: var(--tile);
      }
      .battle b {
        display: block;
        font-size: 2.4em;
        line-height: 1;
      }
      p {
        margin: 0 0.4em;
        font-size: 2.5em;
        font-weight: 700;
        line-height: 1.05;
        text-align: center;
        word-break: break-word;
      }
      p.long {
        font-size: 1.8em;
      }
      .sides {
        display: flex;
        flex: 1;
        max-height: 27em;
        padding: 0 0.5em;
      }
      dice-side {
        flex: 1;
        margin: 0 0.5em;
      }
      dice-tray {
        flex: none;
        height: 13.2em;
      }
      .watched dice-tray {
        height: 8.6em;
      }
      .watched:not(.narrow) {
        --fighter: 8.4em;
      }
      .low .sides {
        font-size: 0.84em;
      }
      .low dice-tray {
        font-size: 1.25em;
      }
      .paused .sides {
        opacity: 0.5;
      }
      .narrow header,
      .narrow .sides {
        padding: 0 0.1em;
      }
      .narrow header {
        font-size: 0.55em;
        height: 8.5em;
      }
      .narrow .sides {
        max-height: 22em;
      }
      .narrow dice-side {
        margin: 0 0.1em;
      }
    `,
  ];
  @property({ attribute: false }) declare view: DiceView;
  @state() declare private box: { width: number; height: number } | undefined;

  private readonly measure = (): void => {
    const { clientWidth: width, clientHeight: height, box } = this;
    if (width !== box?.width || height !== box.height) this.box = { width, height };
  };

  constructor() {
    super();
    onWindow(this, "resize", this.measure);
    // Safari 12 has none; there the board fills the window, whose resizing is enough.
    const observer = "ResizeObserver" in window ? new ResizeObserver(this.measure) : null;
    whileConnected(this, () => {
      observer?.observe(this);
      requestAnimationFrame(this.measure);
      return () => observer?.disconnect();
    });
  }

  override render() {
    const { view, box = { width: this.clientWidth, height: this.clientHeight } } = this;
    const narrow = box.width < box.height;
    const needs = narrow ? NARROW : WIDE;
    const em = Math.min(box.width / needs.width, box.height / needs.height);
    const words = commentary(view);
    const watched = !view.sides.some(({ yours }) => yours);
    const looks = {
      watched,
      narrow,
      // A phone on its side has width to spare, and keys too small for a thumb.
      low: em < 11 && box.width > 76 * em,
      paused: view.paused,
      zombie: view.theme === "zombie",
    };
    return keyed(
      view.gameId,
      html`<div
        class="board fill vbox centred ${classMap(looks)}"
        style="font-size: ${em}px"
        @mousedown=${dropFocus}
      >
        <header class="hbox">
          <span class="badge" title=${say(`name.theme.${view.theme}`)}
            >${drawing(view.theme, "mascot")}</span
          >
          <p role="status" class="grow ${words.length > 40 ? "long" : ""}">${words}</p>
          <span class="battle">${say("dice.battle")} <b>${view.battle}</b></span>
        </header>
        <div class="sides">
          <dice-side .view=${view} .seat=${0} .narrow=${narrow}></dice-side>
          <dice-side .view=${view} .seat=${1} .narrow=${narrow}></dice-side>
        </div>
        <dice-tray .view=${view} .narrow=${narrow}><slot></slot></dice-tray>
      </div>`,
    );
  }
}

export const onTablets = ({ mode }: Pick<DiceView, "mode">) =>
  mode === "tablets" || mode === "shared-tablet";

const slipsIn = ({ sides }: DiceView) =>
  sides.reduce((count, { attack }) => count + (attack?.slips.length ?? 0), 0);

function tuneFor(before: DiceView, now: DiceView): Tune | null {
  if (now.gameId !== before.gameId || now.step === before.step) return null;
  if (now.phase === "over") return TUNES.fanfare;
  if (now.phase === "settled") return now.hit ? seatTune(1 - now.hit.seat) : TUNES.removed;
  return slipsIn(now) > slipsIn(before) ? TUNES.wrong : TUNES.tick;
}

/** A screen that the room watches, which asks its page to sound each step of the match. */
export class MatchScreen extends ConnectedElement {
  private sounded: DiceView | null = null;

  protected override updated(): void {
    const view = this.parts.dice ?? null;
    const tune = view && this.sounded && tuneFor(this.sounded, view);
    if (tune) sound(tune);
    this.sounded = view;
  }
}
