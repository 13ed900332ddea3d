import { itemAt, range } from "../lists.ts";
import type { Variant } from "../variant.ts";
import { editionOf } from "./edition.ts";
import type { Cell, Grid, Line } from "./grid.ts";
import { countingSums, linesOf, variantKey } from "./sums.ts";

/** Each of these disks must be made by `count` of the admitted lines. */
export interface Need {
  admits: (line: Line) => boolean;
  bannedDigit: number | null;
  count: number;
  disks: readonly number[];
}

export interface Lack {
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

/** What a line makes and holds, each counted from the lowest of its kind. */
interface Makings {
  disks: number[];
  digits: number[];
}

/** The product of a line's primes names its digits, in whatever order they lie. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
const makingsByVariant = new Map<string, Map<number, Makings>>();

/**
 * Which lines make which disks, kept up to date as tiles are swapped. A search prices a hundred
 * thousand swaps, so this works on bits; the solver is the plain account of the same thing.
 */
export class LineCounts {
  readonly grid: number[];
  readonly lines: readonly Line[];
  readonly #variant: Variant;
  readonly #needs: readonly Need[];
  readonly #known: Map<number, Makings>;
  readonly #linesThrough: number[][];
  readonly #makings: Makings[];
  readonly #lowestDisk: number;
  readonly #lowestDigit: number;
  readonly #byDisk: Int32Array;
  /** The last set stays empty, for a need that bans no digit. */
  readonly #byDigit = new Int32Array((PRIMES.length + 1) * WORDS);
  readonly #byNeed: Int32Array;
  /** How things stood before the last swap. */
  readonly #before: { byDisk: Int32Array; byDigit: Int32Array; one: Cell; other: Cell };
  readonly #replaced: Makings[] = [];
  readonly #changedLines: number[] = [];
  #changes = 0;

  constructor(grid: Grid, variant: Variant, needs: readonly Need[]) {
    const { name, digits, disks, lowestDisk } = editionOf(variant);
    if (digits.length > PRIMES.length) throw new RangeError(`Too many digits in ${name}`);
    this.#lowestDisk = lowestDisk;
    this.#lowestDigit = itemAt(digits, 0);
    this.#byDisk = new Int32Array(disks.length * WORDS);
    const key = variantKey(variant);
    this.#known = makingsByVariant.get(key) ?? new Map<number, Makings>();
    makingsByVariant.set(key, this.#known);
    this.grid = [...grid];
    this.lines = linesOf(variant);
    this.#variant = variant;
    this.#needs = needs;
    this.#byNeed = new Int32Array(needs.length * WORDS);
    this.#before = {
      byDisk: this.#byDisk.slice(),
      byDigit: this.#byDigit.slice(),
      one: 0,
      other: 0,
    };
    this.#linesThrough = grid.map(() => []);
    this.#makings = this.lines.map((line, index) => {
      for (const cell of line) itemAt(this.#linesThrough, cell).push(index);
      const admitting = range(0, needs.length - 1).filter((at) => itemAt(needs, at).admits(line));
      flip(this.#byNeed, admitting, index);
      const makings = this.#makingsOf(line);
      this.#flipLine(index, makings);
      return makings;
    });
  }

  swap(one: Cell, other: Cell): void {
    const before = this.#before;
    before.byDisk.set(this.#byDisk);
    before.byDigit.set(this.#byDigit);
    before.one = one;
    before.other = other;
    this.#changes = 0;
    this.#exchange(one, other);
    this.#recount(one);
    this.#recount(other);
  }

  /** Takes back the last swap. Most are taken back, and copying is quicker than counting again. */
  takeBack(): void {
    const { byDisk, byDigit, one, other } = this.#before;
    this.#byDisk.set(byDisk);
    this.#byDigit.set(byDigit);
    this.#exchange(one, other);
    for (let change = this.#changes - 1; change >= 0; change--) {
      const makings = this.#replaced[change];
      if (makings) this.#makings[this.#changedLines[change] ?? 0] = makings;
    }
  }

  #exchange(one: Cell, other: Cell): void {
    const digit = this.grid[one] ?? 0;
    this.grid[one] = this.grid[other] ?? 0;
    this.grid[other] = digit;
  }

  /** How many lines are missing in all. It stops counting once it is past `ceiling`. */
  cost(ceiling = Infinity): number {
    let total = 0;
    for (let index = 0; index < this.#needs.length && total <= ceiling; index++) {
      total += this.#shortfall(index);
    }
    return total;
  }

  /** One entry for each disk of each need that is not met. */
  lacks(): Lack[] {
    const lacks: Lack[] = [];
    for (let index = 0; index < this.#needs.length; index++) this.#shortfall(index, lacks);
    return lacks;
  }

  /** How many lines one need lacks. The disks that lack them are added to `lacks`. */
  #shortfall(index: number, lacks?: Lack[]): number {
    const need = itemAt(this.#needs, index);
    const { bannedDigit, count, disks } = need;
    const made = this.#byDisk;
    const banned = (bannedDigit === null ? PRIMES.length : bannedDigit - this.#lowestDigit) * WORDS;
    const lowest = this.#lowestDisk;
    const open0 = (this.#byNeed[index * WORDS] ?? 0) & ~(this.#byDigit[banned] ?? 0);
    const open1 = (this.#byNeed[index * WORDS + 1] ?? 0) & ~(this.#byDigit[banned + 1] ?? 0);
    const open2 = (this.#byNeed[index * WORDS + 2] ?? 0) & ~(this.#byDigit[banned + 2] ?? 0);
    const open3 = (this.#byNeed[index * WORDS + 3] ?? 0) & ~(this.#byDigit[banned + 3] ?? 0);
    let missing = 0;
    for (let place = 0; place < disks.length; place++) {
      const disk = disks[place] ?? 0;
      const set = (disk - lowest) * WORDS;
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
    const { disks } = this.#makingsOf(line);
    this.grid[cell] = before;
    return disks.includes(disk - this.#lowestDisk);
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
    const makings = {
      disks: disks.map((disk) => disk - lowestDisk),
      digits: [...new Set(digits)].map((digit) => digit - this.#lowestDigit),
    };
    this.#known.set(key, makings);
    return makings;
  }

  #recount(cell: Cell): void {
    for (const index of this.#linesThrough[cell] ?? []) {
      const before = this.#makings[index];
      const after = this.#makingsOf(this.lines[index] ?? []);
      if (!before || before === after) continue;
      this.#flipLine(index, before);
      this.#flipLine(index, after);
      this.#makings[index] = after;
      this.#changedLines[this.#changes] = index;
      this.#replaced[this.#changes++] = before;
    }
  }

  #flipLine(line: number, { disks, digits }: Makings): void {
    flip(this.#byDisk, disks, line);
    flip(this.#byDigit, digits, line);
  }
}

/** Puts a line into each of the chosen sets, or takes it out again. */
function flip(sets: Int32Array, chosen: readonly number[], line: number): void {
  for (let place = 0; place < chosen.length; place++) {
    const word = (chosen[place] ?? 0) * WORDS + (line >>> 5);
    sets[word] = (sets[word] ?? 0) ^ (1 << line);
  }
}
