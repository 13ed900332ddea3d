import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type {
  CardView,
  DiceSeat,
  DiceSideView,
  DiceView,
} from "../../../../host/protocol/index.ts";
import { say, written } from "../../../../host/words/page.ts";
import { sendMove, cardBack, cardFace, pieceStyles } from "./pieces.ts";
import { onShortcut } from "../../../ui/shortcuts.ts";

const trayStyles = css`
  .tray {
    justify-content: space-evenly;
    height: 100%;
  }
  .hands,
  .hand,
  .keys {
    display: flex;
    justify-content: center;
  }
  .hands.two {
    justify-content: space-around;
  }
  .two .hand {
    width: 30.8em;
  }
  .held {
    display: block;
    width: 4.2em;
    height: 5.9em;
    margin: 0 0.1em;
    border-radius: 0.45em;
    transition: transform 0.12s;
    animation: dealt 0.35s;
  }
  .one .held {
    font-size: 1.15em;
  }
  .held[aria-pressed="true"] {
    box-shadow: 0 0 0 0.3em var(--accent-ink);
    transform: translateY(-0.6em);
  }
  .next {
    min-height: 4.4em;
  }
  .next p {
    margin: 0 0.5em;
    color: var(--soft-ink);
    font-size: 1.5em;
    text-align: center;
  }
  .verdict {
    align-self: center;
    max-width: 96%;
    margin: 0;
    padding: 0.15em 0.8em;
    border-radius: 0.5em;
    font-size: 3.2em;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    word-break: break-word;
    animation: dealt 0.5s 1s backwards;
  }
  .verdict.long {
    font-size: 2.2em;
  }
  output {
    font-size: 4em;
    text-align: center;
  }
  output b {
    color: var(--accent-ink);
  }
  .key {
    width: 2.3em;
    height: 2.2em;
    margin: 0.1em;
    border: 1px solid var(--edge);
    border-radius: 0.4em;
    background: var(--raised);
    font-size: 2em;
    font-weight: 700;
  }
  .next .key {
    width: 11em;
    margin: 0;
  }
  .go {
    background: var(--accent);
    color: var(--dark-ink);
  }
  .go:disabled {
    opacity: 0.4;
  }

  :host([narrow]) .hands {
    font-size: 0.38em;
  }
  :host([narrow]) .one .held {
    font-size: 2em;
  }
  :host([narrow]) .next p {
    font-size: 1.1em;
  }
  :host([narrow]) .verdict {
    font-size: 1.8em;
  }
  :host([narrow]) output {
    font-size: 2.4em;
  }
  :host([narrow]) .keys {
    flex-wrap: wrap;
    width: 23em;
    margin: 0 auto;
  }
  :host([narrow]) .key {
    font-size: 1.5em;
  }
`;

const SEATS = [0, 1] as const;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const LONGEST_PRODUCT = 3;
const ECHO_MS = 700;

function verdict({ sides, winner, endedEarly }: DiceView): string {
  if (winner === null) return say("dice.nobody-wins");
  return say(endedEarly ? "dice.winner.early" : "dice.winner", { name: sides[winner].name });
}

/** The hands, and the keys for a product. Sends `dice-move`; a keyboard can do all that a tap can. */
@customElement("dice-tray")
export class DiceTray extends LitElement {
  static override styles = [pieceStyles, trayStyles];
  @property({ attribute: false }) declare view: DiceView;
  @property({ type: Boolean, reflect: true }) declare narrow: boolean;
  @state() declare private picked: number[];
  @state() declare private typed: string;
  @state() declare private uncovered: boolean;
  private confirmedAt = -Infinity;

  constructor() {
    super();
    onShortcut(this, this.onKey);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("view") || changed.get("view")?.step === this.view.step) return;
    this.picked = [];
    this.typed = "";
    this.uncovered = false;
  }

  /** The side whose move it is, if it is made here. */
  private get mover(): DiceSideView | null {
    const { mover, sides } = this.view;
    return mover === null ? null : sides[mover];
  }

  /** At a shared screen the hand stays face down until the other player has looked away. */
  private get covered(): boolean {
    return this.view.coverHand && !this.uncovered;
  }

  private readonly onKey = (key: string, event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    const focus = target instanceof HTMLElement ? target : null;
    if (!this.mover || this.offsetWidth === 0) return;
    const isEnter = key === "enter" && !focus?.matches("button, a, summary");
    // At a shared screen, a second Enter would turn the rival's hand over before they had it.
    const isEcho = this.covered && event.timeStamp - this.confirmedAt < ECHO_MS;
    if (isEnter && isEcho) return;
    if (isEnter) this.confirm();
    else if (key === "backspace") this.rubOut();
    else if (key === "c") this.changeFighter(this.mover);
    else if (/^\d$/.test(key)) {
      // Otherwise the Enter that follows would press whichever button was clicked last.
      focus?.blur();
      this.enterDigit(Number(key));
    } else return;
    event.preventDefault();
  };

  private changeFighter({ nextFighter: fighter }: DiceSideView): void {
    const seat = this.view.mover;
    if (seat !== null && fighter !== null) sendMove(this, { type: "choose", seat, fighter });
  }

  private enterDigit(digit: number): void {
    if (this.view.phase === "product") {
      this.typed = `${this.typed}${digit}`.slice(0, LONGEST_PRODUCT);
    } else if (!this.covered) {
      // Playing cards have no 1 and no 0, so typing "10" picks one ten.
      const value = digit === 1 && this.view.deck === "playing" ? 10 : digit;
      const card = this.mover?.hand?.find(
        (each) => each.value === value && !this.picked.includes(each.id),
      );
      if (card) this.toggle(card.id);
    }
  }

  private toggle(card: number): void {
    const others = this.picked.filter((each) => each !== card);
    this.picked = others.length < this.picked.length ? others : [...others.slice(-1), card];
  }

  private rubOut(): void {
    this.typed = this.typed.slice(0, -1);
    this.picked = this.picked.slice(0, -1);
  }

  private confirm(): void {
    const { mover: seat, step } = this.view;
    const [first, second] = this.picked;
    if (seat === null) return;
    this.confirmedAt = performance.now();
    if (this.covered) this.uncovered = true;
    else if (this.typed)
      sendMove(this, { type: "product", seat, step, product: Number(this.typed) });
    else if (first === undefined || second === undefined) return;
    else sendMove(this, { type: "play", seat, step, cards: [first, second] });
    this.picked = [];
    this.typed = "";
  }

  private hand(seat: DiceSeat) {
    const { sides, deck, theme, phase, paused } = this.view;
    const side = sides[seat];
    const live = side === this.mover && phase === "cards";
    const held = (card: CardView) =>
      html`<button
        class="held"
        aria-pressed=${this.picked.includes(card.id)}
        ?disabled=${!live}
        @click=${() => this.toggle(card.id)}
      >
        ${cardFace(card, deck)}
      </button>`;
    const back = () => html`<span class="held">${cardBack(theme)}</span>`;
    const cards =
      side.hand && !this.covered && !paused
        ? repeat(side.hand, ({ id }) => id, held)
        : Array.from({ length: side.cardsHeld }, back);
    return html`<div class="hand" role="group" aria-label=${say("dice.hand", { name: side.name })}>
      ${cards}
    </div>`;
  }

  private keypad({ attack }: DiceSideView) {
    const sum = attack?.cards.map(({ value }) => value).join(written(" × "));
    const tap = (digit: number) => (event: MouseEvent) => {
      // The second half of a double tap on "Attack!" lands on the key that has taken its place.
      if (this.typed || event.detail < 2) this.enterDigit(digit);
    };
    return html`<output>${sum} = <b>${this.typed || "?"}</b></output>
      <div class="keys">
        ${DIGITS.map((digit) => html`<button class="key" @click=${tap(digit)}>${digit}</button>`)}
        <button class="key" aria-label=${say("dice.rub-out")} @click=${() => this.rubOut()}>
          ←
        </button>
        <button class="key go" ?disabled=${!this.typed} @click=${() => this.confirm()}>
          ${say("dice.ok")}
        </button>
      </div>`;
  }

  private prompt({ fighters }: DiceSideView) {
    const { covered, picked } = this;
    if (covered || picked.length === 2) {
      // The second half of a double tap on "OK" must not uncover the next player's hand.
      const go = ({ detail: clicks }: MouseEvent) => (!covered || clicks < 2) && this.confirm();
      return html`<button class="key go" @click=${go}>
        ${say(covered ? "dice.show-cards" : "dice.attack")}
      </button>`;
    }
    const canSwap = fighters.filter(({ choosable }) => choosable).length > 1;
    return html`<p>${say(canSwap ? "dice.pick-or-swap" : "dice.pick")}</p>`;
  }

  private contents() {
    const { mover, view } = this;
    if (view.phase === "over") {
      const words = verdict(view);
      return html`<p class="verdict gold  ${words.length > 32 ? "long" : ""}" role="status">
        ${words}
      </p>`;
    }
    if (mover && view.phase === "product") return this.keypad(mover);
    const own = SEATS.filter((seat) => view.sides[seat].hand);
    const shown = own.length === 1 ? own : SEATS;
    return html`<div class="hands ${shown.length === 1 ? "one" : "two"}">
        ${shown.map((seat) => this.hand(seat))}
      </div>
      <div class="next hbox centred" ?hidden=${!view.sides.some(({ yours }) => yours)}>
        ${mover ? this.prompt(mover) : nothing}
        <slot></slot>
      </div>`;
  }

  override render() {
    return html`<div class="tray vbox">${this.contents()}</div>`;
  }
}
