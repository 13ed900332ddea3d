import { itemAt, range } from "../lists.ts";
import type { Variant } from "../variant.ts";
import { editionOf, type Cell, type Grid, type Line } from "./grid.ts";
import { countingSums, linesOf, variantKey } from "./sums.ts";

/** Each of these disks must be made by `count` of the admitted lines. */
export interface Need {
  admits: (line: Line) => boolean;
  bannedDigit: number | null;
  count: number;
  disks: readonly number[];
}

interface Lack {
  need: Need;
  disk: number;
}

/** A set of lines is four 32-bit words, with a bit for each of up to 120 lines. */
const WORDS = 4;

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The sets that a line is in: one for each digit that it holds, and each disk that it makes. */
type Makings = number[];

/** The product of a line's primes names its digits, in whatever order they lie. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/** The set after the digits' stays empty, for a need that bans none. The disks' follow it. */
const NO_DIGIT = PRIMES.length;
const makingsByVariant = new Map<string, Map<number, Makings>>();

/**
 * Which lines make which disks, kept up to date as tiles are swapped. A search prices a hundred
 * thousand swaps, so this works on bits; the solver is the plain account of the same thing.
 */
export class LineCounts {
  readonly grid: number[];
  readonly lines: readonly Line[];
  readonly needs: readonly Need[];
  readonly #variant: Variant;
  readonly #known: Map<number, Makings>;
  readonly #linesThrough: number[][];
  readonly #lowestDigit: number;
  /** Added to a disk, it gives that disk's set. */
  readonly #diskOffset: number;
  readonly #sets: Int32Array;
  readonly #setsBefore: Int32Array;
  readonly #byNeed: Int32Array;
  readonly #makings: Makings[];
  /** For the lines that the swap on trial has changed. */
  readonly #pending: Makings[];

  constructor(grid: Grid, variant: Variant, needs: readonly Need[]) {
    const { name, digits, disks, lowestDisk } = editionOf(variant);
    if (digits.length > PRIMES.length) throw new RangeError(`Too many digits in ${name}`);
    this.#diskOffset = NO_DIGIT + 1 - lowestDisk;
    this.#lowestDigit = itemAt(digits, 0);
    this.#sets = new Int32Array((NO_DIGIT + 1 + disks.length) * WORDS);
    this.#setsBefore = this.#sets.slice();
    const key = variantKey(variant);
    this.#known = makingsByVariant.get(key) ?? new Map<number, Makings>();
    makingsByVariant.set(key, this.#known);
    this.grid = [...grid];
    this.lines = linesOf(variant);
    this.#variant = variant;
    this.needs = needs;
    this.#byNeed = new Int32Array(needs.length * WORDS);
    this.#linesThrough = grid.map(() => []);
    this.#makings = this.lines.map((line, index) => {
      for (const cell of line) itemAt(this.#linesThrough, cell).push(index);
      const admitting = range(0, needs.length - 1).filter((at) => itemAt(needs, at).admits(line));
      flip(this.#byNeed, admitting, index);
      const makings = this.#makingsOf(line);
      flip(this.#sets, makings, index);
      return makings;
    });
    this.#pending = [...this.#makings];
  }

  /** Swaps two tiles and gives the new cost, unless that is above `ceiling`. */
  trySwap(one: Cell, other: Cell, ceiling: number): number | null {
    // Most are taken back, and copying is quicker than counting again.
    this.#setsBefore.set(this.#sets);
    this.#exchange(one, other);
    const [ones = [], others = []] = [this.#linesThrough[one], this.#linesThrough[other]];
    for (const index of ones) this.#recount(index);
    for (const index of others) if (!this.lines[index]?.includes(one)) this.#recount(index);
    const cost = this.cost(ceiling);
    if (cost <= ceiling) {
      for (const index of [...ones, ...others]) this.#makings[index] = this.#pending[index] ?? [];
      return cost;
    }
    this.#exchange(one, other);
    this.#sets.set(this.#setsBefore);
    return null;
  }

  #exchange(one: Cell, other: Cell): void {
    const digit = this.grid[one] ?? 0;
    this.grid[one] = this.grid[other] ?? 0;
    this.grid[other] = digit;
  }

  /** How many lines are missing in all. It stops counting once it is past `ceiling`. */
  cost(ceiling = Infinity): number {
    let total = 0;
    for (let index = 0; index < this.needs.length && total <= ceiling; index++) {
      total += this.#shortfall(index);
    }
    return total;
  }

  /** One entry for each disk of each need that is not met. */
  lacks(): Lack[] {
    const lacks: Lack[] = [];
    for (let index = 0; index < this.needs.length; index++) this.#shortfall(index, lacks);
    return lacks;
  }

  /** How many lines one need lacks. The disks that lack them are added to `lacks`. */
  #shortfall(index: number, lacks?: Lack[]): number {
    const need = itemAt(this.needs, index);
    const { bannedDigit, count, disks } = need;
    const made = this.#sets;
    const banned = (bannedDigit === null ? NO_DIGIT : bannedDigit - this.#lowestDigit) * WORDS;
    const offset = this.#diskOffset;
    const open0 = (this.#byNeed[index * WORDS] ?? 0) & ~(made[banned] ?? 0);
    const open1 = (this.#byNeed[index * WORDS + 1] ?? 0) & ~(made[banned + 1] ?? 0);
    const open2 = (this.#byNeed[index * WORDS + 2] ?? 0) & ~(made[banned + 2] ?? 0);
    const open3 = (this.#byNeed[index * WORDS + 3] ?? 0) & ~(made[banned + 3] ?? 0);
    let missing = 0;
    for (let place = 0; place < disks.length; place++) {
      const disk = disks[place] ?? 0;
      const set = (disk + offset) * WORDS;
      const a = (made[set] ?? 0) & open0;
      const b = (made[set + 1] ?? 0) & open1;
      const c = (made[set + 2] ?? 0) & open2;
      const d = (made[set + 3] ?? 0) & open3;
      if (count === 1 && (a | b | c | d) !== 0) continue;
      const short = count - bitCount(a) - bitCount(b) - bitCount(c) - bitCount(d);
      if (short <= 0) continue;
      missing += short;
      lacks?.push({ need, disk });
    }
    return missing;
  }

  /** Whether the line would make the disk with another digit in one of its cells. */
  wouldMake(line: Line, cell: Cell, digit: number, disk: number): boolean {
    const before = this.grid[cell] ?? 0;
    this.grid[cell] = digit;
    const makings = this.#makingsOf(line);
    this.grid[cell] = before;
    return makings.includes(disk + this.#diskOffset);
  }

  #makingsOf(line: Line): Makings {
    let key = 1;
    for (const cell of line) key *= PRIMES[(this.grid[cell] ?? 0) - this.#lowestDigit] ?? 1;
    if (this.#variant.inOrder) {
      key = key * PRIMES.length + (this.grid[line[1] ?? 0] ?? 0) - this.#lowestDigit;
    }
    return this.#known.get(key) ?? this.#learn(key, line);
  }

  #learn(key: number, line: Line): Makings {
    const digits = line.map((cell) => itemAt(this.grid, cell));
    const values = new Set(countingSums(digits, this.#variant).map(({ value }) => value));
    const { lowestDisk, highestDisk } = editionOf(this.#variant);
    const disks = [...values].filter((value) => value >= lowestDisk && value <= highestDisk);
    const held = [...new Set(digits)].map((digit) => digit - this.#lowestDigit);
    const makings = [...held, ...disks.map((disk) => disk + this.#diskOffset)];
    this.#known.set(key, makings);
    return makings;
  }

  #recount(index: number): void {
    const after = (this.#pending[index] = this.#makingsOf(this.lines[index] ?? []));
    if (after === this.#makings[index]) return;
    flip(this.#sets, this.#makings[index] ?? [], index);
    flip(this.#sets, after, index);
  }
}

/** Puts a line into each of the chosen sets, or takes it out again. */
function flip(sets: Int32Array, chosen: readonly number[], line: number): void {
  for (let place = 0; place < chosen.length; place++) {
    const word = (chosen[place] ?? 0) * WORDS + (line >>> 5);
    sets[word] = (sets[word] ?? 0) ^ (1 << line);
  }
}
