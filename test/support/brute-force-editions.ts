// Every edition and table worked out again the slow way. Nothing here comes from the product.
import { brokenGuarantees, linesOn } from "./brute-force.ts";

const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

const BOXES = {
  classic: { size: 7, lowest: 1, highest: 9, disks: span(1, 50), lines: 4, tiles: "566666554" },
  junior: { size: 5, lowest: 1, highest: 5, disks: span(1, 20), lines: 4, tiles: "55555" },
  twelve: { size: 7, lowest: 1, highest: 12, disks: span(1, 100), lines: 3 },
  negatives: {
    size: 7,
    lowest: -4,
    highest: 4,
    disks: span(-15, 15),
    lines: 4,
    tiles: "566666554",
  },
};

export const boxOf = ({ edition = "classic", focusTables = [] }) =>
  BOXES[focusTables.length > 0 ? "twelve" : edition];

/** Each way to use a line, as its value and the two numbers multiplied. */
function waysOf(held, { edition, brackets, four, inOrder, focusTables = [] }) {
  const pairs = (p, q) => [p + q, p - q, q - p].filter((n) => edition === "negatives" || n > 0);
  const ways = [];
  if (four) {
    for (const partner of [1, 2, 3]) {
      const [p, q] = [held[0], held[partner]];
      const [r, s] = held.filter((_, at) => at !== 0 && at !== partner);
      ways.push([p * q + r * s], [p * q - r * s], [r * s - p * q]);
      for (const left of brackets ? pairs(p, q) : []) {
        for (const right of pairs(r, s)) ways.push([left * right]);
      }
    }
    return ways;
  }
  for (const odd of [0, 1, 2]) {
    const [p, q] = held.filter((_, at) => at !== odd);
    if (!inOrder || odd !== 1) ways.push([p * q + held[odd], p, q], [p * q - held[odd], p, q]);
    if (brackets && (!inOrder || odd === 1)) {
      for (const both of pairs(p, q)) ways.push([held[odd] * both, held[odd], both]);
    }
  }
  const counts = ([, p, q]) => focusTables.includes(p) || focusTables.includes(q);
  return focusTables.length > 0 ? ways.filter(counts) : ways;
}

/** For each value, the lines that make it: their cells' names, their numbers, and the facts used. */
export function linesByDisk(grid, variant) {
  const found = new Map();
  for (const { name, places } of linesOn(Math.sqrt(grid.length), variant.four ? 4 : 3)) {
    const held = places.map((place) => grid[place]);
    for (const [value, p, q] of waysOf(held, variant)) {
      if (!found.has(value)) found.set(value, []);
      const lines = found.get(value);
      if (lines.at(-1)?.name !== name) lines.push({ name, held, facts: [] });
      lines.at(-1).facts.push([p, q]);
    }
  }
  return found;
}

/** What a generated grid and its disks should keep, and do not. */
export function brokenPromises(grid, disks, maths) {
  const box = boxOf(maths);
  const { edition = "classic", focusTables = [] } = maths;
  const found = linesByDisk(grid, maths);
  const count = (tile) => grid.filter((each) => each === tile).length;
  const counts = span(box.lowest, box.highest).map(count);
  const least = maths.inOrder && focusTables.length === 0 ? 2 : box.lines;
  const kept = {
    size: grid.length === box.size ** 2 && counts.reduce((a, b) => a + b) === grid.length,
    lines: disks.every((disk) => found.get(disk)?.length >= least),
  };
  if (focusTables.length === 0) {
    kept.tiles = box.tiles ? counts.join("") === box.tiles : Math.min(...counts) >= 4;
    kept.disks = String(disks.toSorted((a, b) => a - b)) === String(box.disks);
    kept.boxed = edition !== "classic" || brokenGuarantees(grid).length === 0;
  } else {
    const others = span(1, 12).filter((tile) => !focusTables.includes(tile));
    kept.tiles = Math.min(...counts) > 0;
    kept.rich = Math.min(...focusTables.map(count)) > Math.max(...others.map(count));
    kept.disks = disks.length >= 20 && new Set(disks).size === disks.length;
    const opening = disks.slice(0, 11).flatMap((disk) => found.get(disk) ?? []);
    const used = opening
      .flatMap(({ facts }) => facts)
      .flatMap(([p, q]) => [`${p} ${q}`, `${q} ${p}`]);
    kept.facts =
      focusTables.length > 1 ||
      span(2, 12).every((times) => used.includes(`${focusTables[0]} ${times}`));
  }
  return Object.keys(kept).filter((name) => !kept[name]);
}
