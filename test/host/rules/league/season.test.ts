import fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureId } from "../../../../host/rules/league/competition.ts";
import {
  drawFor,
  forgetting,
  isOpen,
  joinedLate,
  seasonOf,
  withResult,
} from "../../../../host/rules/league/season.ts";
import { range } from "../../../../host/rules/lists.ts";
import { pick, seededRandom } from "../../../../host/rules/random.ts";

const entrant = (number) => ({ team: null, pupils: [`p${number}`], withdrawn: false });
const competition = (type, count) => ({
  id: "cup",
  entrants: range(0, count - 1).map(entrant),
  draw: drawFor(type, count),
  entered: {},
  struck: [],
});
const enter = (cup, pair, winner, scores = null) =>
  withResult(cup, [], fixtureId({ id: "cup", entrants: [] }, pair), {
    winner,
    scores,
    source: "entered",
  });
const game = (id, pair, places, finished = true) => ({
  id,
  startedAt: id,
  fixture: { id: fixtureId({ id: "cup", entrants: [] }, pair), attempt: 1 },
  finished,
  seats: places.map((place) => ({ place, score: 5 - place })),
});
const open = (cup) =>
  seasonOf(cup, [])
    .rounds.flat()
    .filter((match) => isOpen(match, cup.draw.type));

function play(cup, random, most = Infinity) {
  for (let played = 0; played < most && open(cup).length > 0; played++) {
    const { sides } = open(cup)[0];
    cup = enter(cup, sides, pick(random, sides));
  }
  return cup;
}

function expectEveryPairOnce({ draw, entrants }) {
  const pairs = draw.rounds.flat();
  expect(pairs.every(([a, b]) => a < b && b < entrants.length)).toBe(true);
  expect(new Set(pairs.map(String)).size).toBe(pairs.length);
  expect(pairs).toHaveLength((entrants.length * (entrants.length - 1)) / 2);
  for (const round of draw.rounds) expect(new Set(round.flat()).size).toBe(round.length * 2);
}

function expectOneWinner(cup) {
  const { rounds, winners } = seasonOf(cup, []);
  const losers = rounds
    .flat()
    .flatMap(({ sides, result }) => (result ? sides.filter((side) => side !== result.winner) : []));
  expect(winners).toHaveLength(1);
  expect([...losers, ...winners].sort((a, b) => a - b)).toEqual(range(0, cup.entrants.length - 1));
}

test.each(range(2, 64))("a league of %i pairs everyone once, with fair byes", (count) => {
  const league = competition("league", count);
  expectEveryPairOnce(league);
  const rests = (one) => league.draw.rounds.filter((round) => !round.flat().includes(one)).length;
  expect(range(0, count - 1).map(rests)).toEqual(Array(count).fill(count % 2));
});

test.each(range(2, 64))("a knock-out of %i ends with one winner", (count) => {
  const cup = play(competition("knock-out", count), seededRandom(count));
  expectOneWinner(cup);
  const [first, ...later] = seasonOf(cup, []).rounds;
  const byes = first.filter(({ bye }) => bye).map(({ sides }) => sides[0] ?? sides[1]);
  expect(byes.sort((a, b) => a - b)).toEqual(range(0, first.length * 2 - count - 1));
  expect(later.flat().some(({ bye }) => bye)).toBe(false);
});

test("late joiners lose nobody a result, and the competition still ends properly", () => {
  const steps = fc.array(fc.nat(4), { minLength: 1, maxLength: 3 });
  const formats = fc.constantFrom("league", "knock-out");
  fc.assert(
    fc.property(formats, fc.integer({ min: 2, max: 10 }), steps, (type, count, gaps) => {
      const random = seededRandom(count);
      let cup = competition(type, count);
      const results = () =>
        seasonOf(cup, [])
          .rounds.flat()
          .filter(({ result }) => result).length;
      for (const gap of gaps) {
        cup = play(cup, random, gap);
        const before = results();
        try {
          cup = joinedLate(cup, [], entrant(cup.entrants.length));
        } catch (error) {
          expect([type, error.reason]).toEqual(["knock-out", "too-late"]);
        }
        expect(results()).toBe(before);
      }
      if (type === "league") expectEveryPairOnce(cup);
      else expectOneWinner(play(cup, random));
    }),
  );
});

test("a late joiner takes the league's byes, adding no round", () => {
  const league = joinedLate(enter(competition("league", 5), [1, 4], 1), [], entrant(5));
  expect(league.draw.rounds.map((round) => round.length)).toEqual([3, 3, 3, 3, 3]);
});

test("the match between two who are level counts before score difference", () => {
  let league = enter(competition("league", 4), [0, 1], 1, [1, 2]);
  league = enter(league, [0, 2], 0, [9, 0]);
  const { table } = seasonOf(enter(league, [2, 3], null), []);
  expect(table.map((line) => [line.entrant, line.points, line.difference])).toEqual([
    [1, 3, 1],
    [0, 3, 8],
    [3, 1, 0],
    [2, 1, -9],
  ]);
});

test("a title that no tie-break settles is shared", () => {
  expect(seasonOf(enter(competition("league", 2), [0, 1], null), []).winners).toEqual([0, 1]);
});

test("a game reports itself, the teacher outranks it, and clearing strikes it", () => {
  const cup = competition("knock-out", 2);
  const games = [game("1", [0, 1], [2, 1])];
  expect(seasonOf(cup, [game("1", [0, 1], [2, 1], false)]).winners).toEqual([]);
  expect(seasonOf(cup, games).winners).toEqual([1]);
  expect(seasonOf(enter(cup, [0, 1], 0), games).winners).toEqual([0]);
  const cleared = withResult(cup, games, "cup-0-1", null);
  expect(seasonOf(cleared, games).winners).toEqual([]);
  expect(seasonOf(cleared, [...games, game("2", [0, 1], [1, 2])]).winners).toEqual([0]);
});

test("a level knock-out game is played again", () => {
  const { rounds, winners } = seasonOf(competition("knock-out", 2), [game("1", [0, 1], [1, 1])]);
  expect([isOpen(rounds[0][0], "knock-out"), winners]).toEqual([true, []]);
});

test("correcting a semi-final reopens the final", () => {
  const cup = enter(enter(enter(competition("knock-out", 4), [0, 3], 0), [1, 2], 1), [0, 1], 0);
  expect(seasonOf(cup, []).winners).toEqual([0]);
  expect(open(enter(cup, [0, 3], 3)).map(({ sides }) => sides)).toEqual([[3, 1]]);
});

test("a deleted pupil's results stand, and the rest are walkovers", () => {
  const league = forgetting(enter(competition("league", 3), [0, 1], 0), "p0");
  expect(JSON.stringify(league)).not.toContain("p0");
  const { table } = seasonOf(league, []);
  expect(Object.fromEntries(table.map((line) => [line.entrant, line.points]))).toEqual({
    0: 3,
    1: 0,
    2: 3,
  });
});

test("impossible results and sizes are refused", () => {
  const cup = competition("knock-out", 4);
  expect(() => enter(cup, [0, 3], null)).toThrow(/needs a winner/);
  expect(() => enter(cup, [0, 3], 1)).toThrow(/one of the two/);
  expect(() => enter(cup, [0, 3], 0, [1, 2])).toThrow(/higher score/);
  expect(() => enter(cup, [0, 1], 0)).toThrow(/not in the draw/);
  for (const count of [1, 65]) expect(() => drawFor("league", count)).toThrow(/2 to 64/);
});
