import { DEFAULT_SETTINGS, pairsIn, productOf, setUp } from "../../host/rules/battle-dice/setup.ts";
import { battleDice } from "../../host/rules/battle-dice/rules.ts";
import { phaseOf } from "../../host/rules/battle-dice/state.ts";
import { pick } from "../../host/rules/random.ts";

/** A match of Battle Dice on a clock of its own, with the journal that it would leave. */
export class DiceMatch {
  journal = [];
  now = 0;

  constructor(settings = {}, seed = 1, fixed = {}) {
    this.setup = { ...setUp({ ...DEFAULT_SETTINGS, ...settings }, seed), ...fixed };
    this.state = battleDice.begin(this.setup);
  }

  get table() {
    return this.state.table;
  }

  get phase() {
    return phaseOf(this.table);
  }

  send(command) {
    for (const fact of battleDice.decide(this.state, command, this.now)) {
      this.journal.push({ fact, at: this.now });
      this.state = battleDice.evolve(this.state, fact, this.now);
    }
  }

  /** The reason why a command is refused, or null once it has been carried out. */
  refusalOf(command) {
    try {
      this.send(command);
      return null;
    } catch (error) {
      if (!error.reason) throw error;
      return error.reason;
    }
  }

  wait() {
    this.now = battleDice.wakeAt(this.state, this.now);
    this.send({ type: "tick" });
  }

  /** Does whatever comes next, with any two cards, and a slip in that share of the products. */
  playOn(random, slips = 0) {
    if (battleDice.wakeAt(this.state, this.now) !== null) return this.wait();
    this.now += 700;
    const { name, seat } = this.phase;
    if (seat === null) return this.send({ type: "reveal" });
    const { hand, attack } = this.table.sides[seat];
    if (name === "cards")
      return this.send({ type: "play", seat, cards: pick(random, pairsIn(hand)) });
    const product = productOf(attack.cards) + (random() < slips ? 1 : 0);
    return this.send({ type: "product", seat, product });
  }
}

/** A running match with only what its view asks of it. */
export const matchAt = (state) => ({
  id: "g",
  state,
  seatName: (seat) => "AB"[seat],
  teamAt: (seat) => seat,
  speakerAt: () => null,
});
