import fc from "fast-check";

// The rules worked out again the slow way. Nothing here comes from the product.

export const VARIANTS = [false, true].flatMap((four) =>
  [false, true].map((brackets) => ({ four, brackets })),
);
export const DISKS = Array.from({ length: 50 }, (_, at) => at + 1);
const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"];

export const digits = (rows) => Array.from(rows.replaceAll(/\D/g, ""), Number);
/** No line makes 49 here, so a test that wins whatever disk comes up needs a dealt grid. */
export const MIXED = digits("5731781 7128344 5645742 7713261 4987914 7128238 7972566");
export const FIVES = digits("5".repeat(49));

export const anyGrid = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 49, maxLength: 49 });
export const anyHandicap = fc.record({
  wrongSide: fc.boolean(),
  lines: fc.integer({ min: 1, max: 3 }),
  corner: fc.constantFrom(null, ...CORNERS),
  bannedDigit: fc.constantFrom(null, 1, 2, 3, 4, 5, 6, 7, 8, 9),
});

function values([a, b, c, d], { four, brackets }) {
  const splits = four
    ? [
        [a, b, c, d],
        [a, c, b, d],
        [a, d, b, c],
      ]
    : [
        [a, b, c],
        [a, c, b],
        [b, c, a],
      ];
  return splits.flatMap(([p, q, r, s]) => {
    const plain = four ? [p * q + r * s, Math.abs(p * q - r * s)] : [p * q + r, p * q - r];
    const others = four ? [r + s, Math.abs(r - s)] : [r];
    const bracketed = others.flatMap((other) => [(p + q) * other, Math.abs(p - q) * other]);
    return brackets ? [...plain, ...bracketed] : plain;
  });
}

const knownLines = new Map();

/** Every line of a square grid, sorted by name, which is its cells' names in sorted order. */
export function linesOn(size, length) {
  const key = `${size} ${length}`;
  if (knownLines.has(key)) return knownLines.get(key);
  const lines = new Map();
  for (let start = 0; start < size * size; start++) {
    for (let way = 0; way < 9; way++) {
      const [dx, dy] = [(way % 3) - 1, Math.floor(way / 3) - 1];
      const cells = Array.from({ length }, (_, step) => ({
        x: (start % size) + dx * step,
        y: Math.floor(start / size) + dy * step,
      }));
      const isOff = ({ x, y }) => x < 0 || y < 0 || x >= size || y >= size;
      if ((!dx && !dy) || cells.some(isOff)) continue;
      const names = cells.map(({ x, y }) => `${"ABCDEFG"[x]}${y + 1}`);
      const name = names.toSorted().join(" ");
      const places = cells.map(({ x, y }) => y * size + x);
      lines.set(name, { name, cells, places, isDiagonal: dx * dy !== 0 });
    }
  }
  knownLines.set(
    key,
    [...lines.values()].toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  return knownLines.get(key);
}

/** For each disk, the names of the lines that make it. */
export function bruteForce(grid, variant, { straight, corner, bannedDigit } = {}) {
  const [top, left] = [corner?.includes("bottom") ? 1 : 0, corner?.includes("right") ? 1 : 0];
  const side = corner ? 6 : 7;
  const isOutside = ({ x, y }) => x < left || y < top || x >= left + side || y >= top + side;
  const found = DISKS.map(() => new Set());
  for (const { name, cells, places, isDiagonal } of linesOn(7, variant.four ? 4 : 3)) {
    const held = places.map((place) => grid[place]);
    if ((straight && isDiagonal) || cells.some(isOutside) || held.includes(bannedDigit)) continue;
    for (const value of values(held, variant)) found[value - 1]?.add(name);
  }
  return found.map((lines) => [...lines]);
}

/** The value of a written sum such as `(6+2)×(7−3)`. */
export function workOut(sum) {
  const inner = /\(([^()]+)\)/;
  if (inner.test(sum)) return workOut(sum.replace(inner, (_, inside) => workOut(inside)));
  // A minus that belongs to a number is a hyphen here, and one between numbers is not.
  return sum
    .replace(/^−/, "-")
    .replaceAll("−", "+-1×")
    .split("+")
    .map((term) => term.split("×").reduce((product, factor) => product * Number(factor), 1))
    .reduce((total, term) => total + term, 0);
}

/** The sum that steps such as `6×2=12; 12+7=19` work out. It throws if a step is wrong. */
export function sumWorkedBy(working) {
  const steps = working
    .replaceAll(" ", "")
    .split(";")
    .map((step) => step.split("="));
  for (const [sum, value] of steps) {
    if (workOut(sum) !== workOut(value)) throw new Error(`${sum} is not ${value}`);
  }
  const [, left, sign, right] = /^(\(−\d+\)|\d+)(.)(.*)$/.exec(steps.pop()[0]);
  const [first, second] = [left, right].map((number) => {
    if (steps.length === 0 || workOut(steps[0][1]) !== workOut(number)) return number;
    return sign === "×" ? `(${steps.shift()[0]})` : steps.shift()[0];
  });
  if (steps.length > 0) throw new Error(`A step of ${working} leads nowhere`);
  return first + sign + second;
}

/** The examples on a printed page of rules, whose steps stand one under another. */
export function examplesIn(page, stepsEach) {
  const steps = page.match(/\S+ [×+−] \S+ = \S+/g);
  return Array.from({ length: steps.length / stepsEach }, () =>
    sumWorkedBy(steps.splice(0, stepsEach).join(";")),
  );
}

/** The guarantees of a generated grid that this one breaks. */
export function brokenGuarantees(grid) {
  const fewest = (options) =>
    Math.min(...bruteForce(grid, {}, options).map(({ length }) => length));
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => grid.filter((d) => d === digit).length);
  const kept = [
    ["the boxed tiles", tiles.join("") === "566666554"],
    ["rows and columns", fewest({ straight: true }) >= 1],
    ["four lines", fewest() >= 4],
    ...CORNERS.map((corner) => [corner, fewest({ corner }) >= 1]),
    ...tiles.map((_, at) => [`no ${at + 1}`, fewest({ bannedDigit: at + 1 }) >= 1]),
  ];
  return kept.filter(([, holds]) => !holds).map(([name]) => name);
}
