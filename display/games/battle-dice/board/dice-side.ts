import { html, LitElement, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type {
  DiceMove,
  DiceSeat,
  DiceSideView,
  DiceView,
  FighterView,
} from "../../../../host/protocol/index.ts";
import { listOf, say, written, sayName } from "../../../../host/words/page.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import { base } from "../../../ui/styles.ts";
import { sideStyles } from "./dice-side.styles.ts";
import { cardFace, die, drawing, pieceStyles } from "./pieces.ts";

/** One player's fighters and attack. A tap on a waiting fighter sends `dice-move`. */
class DiceSide extends LitElement {
  static override properties = {
    view: { attribute: false },
    seat: { type: Number, reflect: true },
    narrow: { type: Boolean, reflect: true },
  };
  static override styles = [base, pieceStyles, sideStyles];
  declare view: DiceView;
  declare seat: DiceSeat;
  declare narrow: boolean;

  private get side(): DiceSideView {
    return this.view.sides[this.seat];
  }

  private choose(fighter: number): void {
    const detail: DiceMove = { type: "choose", seat: this.seat, fighter };
    this.dispatchEvent(new CustomEvent("dice-move", { detail, bubbles: true, composed: true }));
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
      @click=${() => this.choose(place)}
    >
      <span class=${classMap({ body: true, rolling: view.step === 0 })}>
        ${!out || struck ? die(fighter, seatColour(side.team)) : nothing}
        ${out ? drawing(view.theme, "fallen") : nothing}
      </span>
      ${struck ? html`<span class="blow">−1</span>` : nothing}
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
        <span class="power vbox centred ${classMap({ won })}">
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
    return html`<section
      class=${classMap({ vbox: true, lit, winner: view.winner === seat })}
      style="--seat: ${seatColour(side.team)}"
      aria-label=${sayName(side.name)}
    >
      <h2 class="hbox">
        ${seatMark(side.team)}<bdi
          class=${sayName(side.name).length > (this.narrow ? 11 : 18) ? "clip long" : "clip"}
          >${sayName(side.name)}</bdi
        >
        <span class="life" role="img" aria-label=${say("dice.life", { points: hitPoints })}
          >♥ ${hitPoints}</span
        >
      </h2>
      <div class="fighters hbox centred">
        ${side.fighters.map((each, place) => this.fighter(each, place))}
      </div>
      ${this.attack()}
    </section>`;
  }
}

customElements.define("dice-side", DiceSide);
