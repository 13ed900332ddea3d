import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type {
  DiceSeat,
  DiceSideView,
  DiceView,
  FighterView,
} from "../../../../host/protocol/index.ts";
import { listOf, say, written, sayName } from "../../../../host/words/page.ts";
import { sendMove, cardFace, die, drawing, pieceStyles } from "./pieces.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";

const sideStyles = css`
  :host {
    min-width: 0;
    --forward: 1;
  }
  :host([seat="1"]) {
    --forward: -1;
  }
  section {
    justify-content: space-between;
    height: 100%;
    padding: 0.5em 0.8em 0.8em;
    border: 0.3em solid var(--raised);
    border-radius: 1.2em;
    background: var(--panel);
  }
  section.lit {
    border-color: var(--seat);
    box-shadow: 0 0 1em var(--seat);
  }
  h2 {
    height: 1.5em;
    margin: 0;
    font-size: 2em;
  }
  bdi {
    margin: 0 0.3em;
    text-align: left;
  }
  bdi.long {
    max-height: 2.4em;
    font-size: 0.62em;
    line-height: 1.2;
    white-space: normal;
    word-break: break-word;
  }
  .life {
    white-space: nowrap;
  }
  .fighter {
    position: relative;
    width: var(--fighter, 7.4em);
    height: var(--fighter, 7.4em);
    margin: 0 0.5em;
    transform: scale(0.78);
    transition: transform 0.25s;
  }
  .fighter.front {
    z-index: 1;
    transform: none;
  }
  .fighter.front::before {
    content: "";
    position: absolute;
    right: -10%;
    bottom: -8%;
    left: -10%;
    height: 30%;
    border-radius: 50%;
    background: var(--accent);
  }
  .body .piece {
    position: absolute;
    top: 0;
    left: 0;
  }
  .rolling {
    animation: roll 1.1s ease-out;
  }
  .fighter:nth-child(2) .rolling {
    animation-duration: 1.5s;
  }
  .striking .body {
    animation: lunge 0.7s ease-in-out;
  }
  .struck .body {
    animation: reel 0.6s 0.35s;
  }
  .struck.out .die {
    opacity: 0;
    animation: topple 1s 0.35s backwards;
  }
  .struck .fallen {
    animation: dealt 0.5s 1s backwards;
  }
  .winner .fighter:not(.out) .die {
    animation: cheer 0.6s 1s 5;
  }
  .blow {
    position: absolute;
    top: -0.2em;
    right: -0.5em;
    padding: 0 0.3em;
    border: 0.08em solid var(--light-ink);
    border-radius: 1em;
    font-size: 2em;
    font-weight: 700;
    animation: dealt 0.3s 0.35s backwards;
  }
  .slot {
    flex: none;
    width: 5.5em;
    height: 7.7em;
    border-radius: 0.65em;
    box-shadow: inset 0 0 0 0.15em var(--edge);
  }
  .slot .face {
    animation: dealt 0.35s;
  }
  .sign {
    width: 1em;
    font-size: 2.8em;
    text-align: center;
  }
  .power {
    align-items: center;
    width: 9em;
    height: 7.7em;
    border-radius: 0.65em;
    line-height: 1.1;
  }
  .power:not(.gold) {
    background: var(--raised);
  }
  .power b {
    font-size: 4.4em;
  }
  .power small {
    font-size: 1.2em;
  }

  :host([narrow]) section {
    padding: 0.2em 0 0.5em;
  }
  :host([narrow]) h2 {
    flex-wrap: wrap;
    justify-content: center;
    height: 3em;
    padding: 0 0.3em;
    font-size: 1.25em;
  }
  :host([narrow]) bdi {
    flex-basis: 70%;
  }
  :host([narrow]) .fighter {
    width: 3.6em;
    height: 3.6em;
    margin: 0;
    transform: none;
  }
  :host([narrow]) .fighter:not(.front) .body {
    transform: scale(0.75);
  }
  :host([narrow]) .attack {
    flex-wrap: wrap;
    font-size: 0.68em;
  }
  :host([narrow]) .fighter.front::before {
    right: 0;
    left: 0;
  }
  :host([narrow]) .total {
    margin-top: 0.8em;
  }
  :host([narrow]) .blow {
    right: 0;
    font-size: 1.1em;
  }

  @keyframes roll {
    from {
      opacity: 0;
      transform: translate(calc(var(--forward) * -200%), -80%) rotate(-720deg);
    }
  }
  @keyframes lunge {
    20% {
      transform: translateX(calc(var(--forward) * -25%));
    }
    55% {
      transform: translateX(calc(var(--forward) * 220%)) rotate(calc(var(--forward) * 40deg));
    }
  }
  @keyframes reel {
    20%,
    60% {
      transform: translateX(calc(var(--forward) * -18%)) rotate(-14deg);
    }
    40%,
    80% {
      transform: rotate(10deg);
    }
  }
  @keyframes topple {
    from {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--forward) * -160%), -90%) rotate(540deg) scale(0.3);
    }
  }
  @keyframes cheer {
    50% {
      transform: translateY(-22%);
    }
  }
`;

/** One player's fighters and attack. A tap on a waiting fighter sends `dice-move`. */
@customElement("dice-side")
export class DiceSide extends LitElement {
  static override styles = [pieceStyles, sideStyles];
  @property({ attribute: false }) declare view: DiceView;
  @property({ type: Number, reflect: true }) declare seat: DiceSeat;
  @property({ type: Boolean, reflect: true }) declare narrow: boolean;

  private get side(): DiceSideView {
    return this.view.sides[this.seat];
  }

  private fighter(fighter: FighterView, place: number) {
    const { side, seat, view } = this;
    const struck = view.hit?.seat === seat && view.hit.fighter === place;
    const front = side.fighter === place;
    const out = fighter.hitPoints === 0;
    const striking = front && view.hit !== null && view.hit.seat !== seat;
    return html`<button
      class=${classMap({ fighter: true, front, out, struck, striking })}
      aria-label=${say("dice.fighter", { number: place + 1, points: fighter.hitPoints })}
      aria-pressed=${front}
      ?disabled=${!fighter.choosable}
      @click=${() => sendMove(this, { type: "choose", seat, fighter: place })}
    >
      <span class=${classMap({ body: true, fill: true, rolling: view.step === 0 })}>
        ${!out || struck ? die(fighter, seatColour(side.team)) : nothing}
        ${out ? drawing(view.theme, "fallen") : nothing}
      </span>
      ${struck ? html`<span class="blow alarm">−1</span>` : nothing}
    </button>`;
  }

  private attack() {
    // A pause stops the clock, so it must not give time to think.
    const attack = this.view.paused ? null : this.side.attack;
    const { hit, deck } = this.view;
    const slot = (place: number) => {
      const card = attack?.cards[place];
      return html`<span class="slot">${card ? cardFace(card, deck) : nothing}</span>`;
    };
    const won = hit !== null && hit.seat !== this.seat;
    const slips = [...new Set(attack?.slips)];
    const note = slips.length > 0 ? say("dice.slips", { slips: listOf("or", slips) }) : "";
    // After a forfeit the attack is not the product, and the screen must not say that it is.
    const forfeit = attack?.forfeit;
    return html`<div class="attack hbox centred">
      ${slot(0)}<span class="sign">${written("×")}</span>${slot(1)}
      <span class="total hbox centred">
        <span class="sign">${forfeit ? "" : "="}</span>
        <span class="power vbox centred ${classMap({ won, gold: won })}">
          <b>${attack ? (attack.power ?? "?") : ""}</b>
          <small>${forfeit ? say("dice.forfeit") : note}</small>
        </span>
      </span>
    </div>`;
  }

  override render() {
    const { side, seat, view } = this;
    const hitPoints = side.fighters.reduce((sum, fighter) => sum + fighter.hitPoints, 0);
    const lit = view.turn === seat || view.winner === seat;
    const name = sayName(side.name);
    const long = name.length > (this.narrow ? 11 : 18);
    const life = say("dice.life", { points: hitPoints });
    return html`<section
      class=${classMap({ vbox: true, lit, winner: view.winner === seat })}
      style="--seat: ${seatColour(side.team)}"
      aria-label=${name}
    >
      <h2 class="hbox">
        ${seatMark(side.team)}<bdi class="clip grow ${classMap({ long })}">${name}</bdi>
        <span class="life" role="img" aria-label=${life}>♥ ${hitPoints}</span>
      </h2>
      <div class="fighters hbox centred">
        ${side.fighters.map((each, place) => this.fighter(each, place))}
      </div>
      ${this.attack()}
    </section>`;
  }
}
