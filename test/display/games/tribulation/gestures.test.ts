import { expect, test } from "vitest";
import { feel, NO_POINTING, settle } from "../../../../display/games/tribulation/grid/gestures.ts";
import { CLASSIC } from "../../../../host/protocol/index.ts";
import { below, pick, seededRandom, shuffled } from "../../../../host/rules/random.ts";
import { bruteForce } from "../../../support/brute-force.ts";

const RULES = { edition: CLASSIC, lineLength: 3, shared: false };
const FRAME_MS = 16;
const FINGER = 0.3;

const middleOf = (cell) => ({ x: (cell % 7) + 0.5, y: Math.floor(cell / 7) + 0.5 });

/** One contact's life: it comes down at `at`, waits, travels and waits again. */
function contact(id, from, to, { at, before = 0, travel = 0, after = 50, size = FINGER }) {
  const frames = Math.ceil(travel / FRAME_MS);
  const moves = Array.from({ length: frames }, (_, frame) => {
    const share = (frame + 1) / frames;
    const [x, y] = ["x", "y"].map((axis) => from[axis] + (to[axis] - from[axis]) * share);
    return { edge: "move", x, y, at: at + before + travel * share };
  });
  const up = { edge: "up", ...to, at: at + before + travel + after };
  return [{ edge: "down", ...from, at }, ...moves, up].map((edge) => ({ id, size, ...edge }));
}

const swipe = (id, from, to, times) =>
  contact(id, middleOf(from), middleOf(to), { travel: 300, ...times });
const touch = (id, cell, times) => contact(id, middleOf(cell), middleOf(cell), times);

/** The lines and doubts that come of these contacts, with the grid's timer played as well. */
function read(contacts, rules = RULES) {
  const told = [];
  let reading = NO_POINTING;
  const take = (next) => told.push(...(reading = next).told);
  for (const finger of contacts.flat().toSorted((a, b) => a.at - b.at)) {
    if (reading.settleAt <= finger.at) take(settle(rules, reading, reading.settleAt));
    take(feel(rules, reading, finger));
  }
  expect(reading.contacts).toEqual([]);
  return told.flatMap(({ type, cells }) => ({ line: [cells], doubt: ["doubt"] })[type] ?? []);
}

/**
 * A swipe, and one to three strays that each share some of its time: blips, resting hands, smears,
 * and now and then a cuff that is dragged along beside it. Half of the screens report no sizes.
 */
function swipeAmongStrays(random, ends) {
  const between = (least, most) => least + (most - least) * random();
  const near = ({ x, y }, reach) => ({
    x: x + between(-reach, reach),
    y: y + between(-reach, reach),
  });
  const [from, to] = shuffled(random, ends).map((cell) => near(middleOf(cell), 0.4));
  const times = {
    at: 0,
    before: between(0, 200),
    travel: between(100, 800),
    after: between(0, 600),
  };
  const finger = contact(0, from, to, times);
  const hasSizes = random() < 0.5;
  const strays = Array.from({ length: 1 + below(random, 3) }, (_, count) => {
    const place = { x: between(0, 7), y: between(0, 7) };
    const size = hasSizes ? between(0.8, 2) : FINGER;
    const kind = random();
    if (kind < 0.03) {
      const end = { x: place.x + to.x - from.x, y: place.y + to.y - from.y };
      return contact(count + 1, place, end, { ...times, at: between(-50, 50), size });
    }
    const [reach, travel] = kind < 0.4 ? [0.05, 30] : kind < 0.7 ? [0.2, 4000] : [1.3, 600];
    const lasts = between(travel / 4, travel);
    const at = between(-lasts, finger.at(-1).at);
    return contact(count + 1, place, near(place, reach), { at, travel: lasts, after: 1, size });
  });
  return [finger, ...strays];
}

test("stray contacts over 1,000 right swipes and 1,000 wrong ones never change a ruling", () => {
  const random = seededRandom(22);
  const grid = shuffled(random, CLASSIC.tiles);
  const number = (name) => "ABCDEFG".indexOf(name[0]) + 7 * (name[1] - 1);
  const endsOf = (cells) => [Math.min(...cells), Math.max(...cells)].join();
  const making = bruteForce(grid, {}, {}).map((lines) =>
    lines.map((line) => endsOf(line.split(" ").map(number))),
  );
  const lines = [...new Set(making.flat())];
  const disks = making.filter((right) => right.length > 0);

  function rulings(isRight) {
    const count = { right: 0, wrong: 0 };
    for (let trial = 0; trial < 1000; trial++) {
      const right = pick(random, disks);
      const meant = pick(random, isRight ? right : lines.filter((line) => !right.includes(line)));
      const offered = read(swipeAmongStrays(random, meant.split(",").map(Number)));
      // Cells that are no line are refused, which costs nothing.
      for (const line of offered.filter((each) => each !== "doubt").map(endsOf)) {
        if (lines.includes(line)) count[right.includes(line) ? "right" : "wrong"]++;
      }
    }
    return count;
  }
  const [ofRight, ofWrong] = [rulings(true), rulings(false)];
  expect([ofRight.wrong, ofWrong.right]).toEqual([0, 0]);
  expect(ofRight.right).toBeGreaterThanOrEqual(950);
  expect(ofWrong.wrong).toBeGreaterThanOrEqual(950);
});

test("two lines at once are in doubt in a claim, and both count where they cost nothing", () => {
  const both = [swipe(1, 0, 2, { at: 0 }), swipe(2, 20, 34, { at: 100 })];
  expect(read(both)).toEqual(["doubt"]);
  expect(read(both, { ...RULES, shared: true })).toEqual([
    [0, 2],
    [20, 34],
  ]);
});

test("a broad cuff that is dragged along a line of its own gives way to the finger", () => {
  const cuff = swipe(2, 21, 23, { at: -20, size: 1.2 });
  expect(read([swipe(1, 0, 2, { at: 0 }), cuff])).toEqual([[0, 2]]);
});

test("a hand that rests through a swipe draws no line as it is taken away", () => {
  const hand = swipe(2, 21, 23, { at: -100, before: 2000 });
  expect(read([swipe(1, 0, 2, { at: 0 }), hand])).toEqual([[0, 2]]);
});

test("a line is tapped beside a hand that has only just come to rest", () => {
  const hand = touch(9, 16, { at: 0, after: 5000 });
  expect(read([hand, touch(1, 0, { at: 10 }), touch(2, 2, { at: 100 })])).toEqual([[0, 2]]);
});

test("a contact that comes and goes with a tap is not the line's other end", () => {
  expect(read([touch(1, 0, { at: 0, after: 100 }), touch(2, 2, { at: 20 })])).toEqual([]);
});

test("a swipe that the browser takes away leaves no cuff's line behind", () => {
  const finger = swipe(1, 0, 2, { at: 0, travel: 600 });
  finger.at(-1).edge = "lost";
  expect(read([finger, swipe(2, 21, 23, { at: 50 })])).toEqual([]);
});
