import { itemAt } from "../lists.ts";
import { below, pick, type Random } from "../random.ts";
import type { Cell, Grid, Line } from "./grid.ts";
import type { Variant } from "./sums.ts";
import { LineCounts, type Lack, type Need } from "./line-counts.ts";

/** A swap that costs one more missing line is kept with a chance of e^(−1/WARMTH). */
const WARMTH = 0.3;
const AIMED_SHARE = 0.9;
const AIMING_TRIES = 40;

/** A walk through grids of the same tiles, which keeps the swaps that help and a few that do not. */
export class Swaps {
  readonly #counts: LineCounts;
  readonly #admitted: Map<Need, readonly Line[]>;
  readonly #random: Random;
  #cost: number;
  #lacks: Lack[];

  constructor(grid: Grid, variant: Variant, needs: readonly Need[], random: Random) {
    this.#counts = new LineCounts(grid, variant, needs);
    this.#admitted = new Map(needs.map((need) => [need, this.#counts.lines.filter(need.admits)]));
    this.#random = random;
    this.#cost = this.#counts.cost();
    this.#lacks = this.#counts.lacks();
  }

  get grid(): Grid {
    return [...this.#counts.grid];
  }

  get lacks(): readonly Lack[] {
    return this.#lacks;
  }

  /** Tries one swap, and says whether it was kept. */
  step(): boolean {
    const random = this.#random;
    const { grid } = this.#counts;
    const [one, other] = (random() < AIMED_SHARE ? this.#aim() : null) ?? [
      below(random, grid.length),
      below(random, grid.length),
    ];
    if (grid[one] === grid[other]) return false;
    const ceiling = this.#cost - WARMTH * Math.log(1 - random());
    this.#counts.swap(one, other);
    const cost = this.#counts.cost(ceiling);
    if (cost > ceiling) {
      this.#counts.takeBack();
      return false;
    }
    this.#cost = cost;
    this.#lacks = this.#counts.lacks();
    return true;
  }

  /** Looks for a swap that supplies a missing line. Few blind swaps do. */
  #aim(): [Cell, Cell] | null {
    const random = this.#random;
    const { grid } = this.#counts;
    const { need, disk } = pick(random, this.#lacks);
    const lines = this.#admitted.get(need) ?? [];
    for (let tries = 0; tries < AIMING_TRIES; tries++) {
      const line = pick(random, lines);
      const cell = pick(random, line);
      const other = below(random, grid.length);
      const digit = itemAt(grid, other);
      if (digit === need.bannedDigit || digit === grid[cell]) continue;
      if (this.#counts.wouldMake(line, cell, digit, disk)) return [cell, other];
    }
    return null;
  }
}
