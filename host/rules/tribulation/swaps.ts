import { itemAt } from "../lists.ts";
import { below, pick, type Random } from "../random.ts";
import type { Cell, Grid, Line } from "./grid.ts";
import type { Variant } from "./sums.ts";
import { Tally, type Lack, type Need } from "./tally.ts";

/** A swap that costs one more missing line is kept with a chance of e^(−1/WARMTH). */
const WARMTH = 0.3;
const AIMED_SHARE = 0.9;
const AIMING_TRIES = 40;

/** A walk through grids of the same tiles, which keeps the swaps that help and a few that do not. */
export class Swaps {
  readonly #tally: Tally;
  readonly #admitted: Map<Need, readonly Line[]>;
  readonly #random: Random;
  #cost: number;
  #lacks: Lack[];

  constructor(grid: Grid, variant: Variant, needs: readonly Need[], random: Random) {
    this.#tally = new Tally(grid, variant, needs);
    this.#admitted = new Map(needs.map((need) => [need, this.#tally.lines.filter(need.admits)]));
    this.#random = random;
    this.#cost = this.#tally.cost();
    this.#lacks = this.#tally.lacks();
  }

  get grid(): Grid {
    return [...this.#tally.grid];
  }

  get lacks(): readonly Lack[] {
    return this.#lacks;
  }

  /** Tries one swap, and says whether it was kept. */
  step(): boolean {
    const random = this.#random;
    const { grid } = this.#tally;
    const [one, other] = (random() < AIMED_SHARE ? this.#aim() : null) ?? [
      below(random, grid.length),
      below(random, grid.length),
    ];
    if (grid[one] === grid[other]) return false;
    const ceiling = this.#cost - WARMTH * Math.log(1 - random());
    this.#tally.swap(one, other);
    const cost = this.#tally.cost(ceiling);
    if (cost > ceiling) {
      this.#tally.takeBack();
      return false;
    }
    this.#cost = cost;
    this.#lacks = this.#tally.lacks();
    return true;
  }

  /** Looks for a swap that supplies a missing line. Few blind swaps do. */
  #aim(): [Cell, Cell] | null {
    const random = this.#random;
    const { grid } = this.#tally;
    const { need, disk } = pick(random, this.#lacks);
    const lines = this.#admitted.get(need) ?? [];
    for (let tries = 0; tries < AIMING_TRIES; tries++) {
      const line = pick(random, lines);
      const cell = pick(random, line);
      const other = below(random, grid.length);
      const digit = itemAt(grid, other);
      if (digit === need.bannedDigit || digit === grid[cell]) continue;
      if (this.#tally.wouldMake(line, cell, digit, disk)) return [cell, other];
    }
    return null;
  }
}
