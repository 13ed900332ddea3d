import { expect, test } from "vitest";
import { cueFor } from "../../../../display/games/tribulation/stage/cues.ts";
import { headlineOf } from "../../../../display/games/tribulation/stage/headlines.ts";
import { raceCues } from "../../../../display/panels/race/cues.ts";
import { gapWords } from "../../../../display/panels/race/teams.ts";
import { seatTune, TUNES } from "../../../../display/ui/sounds.ts";
import common from "../../../../host/words/en/common.json";
import steps from "../../../../host/words/en/common-working.json";
import rulings from "../../../../host/words/en/stage-rulings.json";
import stage from "../../../../host/words/en/stage-tribulation.json";
import { setWords } from "../../../../host/words/page.ts";
import { VIEWS } from "../../../support/stage-views.ts";

setWords({ common, steps, rulings, stage });

test.each([
  [0.0423, 0.005, "+0.04 ms"],
  [0.012, 0.0005, "+0.012 ms"],
  [0.002, 0.005, "<0.01 ms"],
  [3.456, 0.005, "+3.5 ms"],
  [62.4, 0, "+62 ms"],
  [3.456, 1, "+3 ms"],
  [0.4, 1, "<1 ms"],
  [31.7, 11.2, "+32 ±12 ms"],
])("a gap of %d ms, known to %d ms, reads %s", (gapMs, precisionMs, words) => {
  expect(gapWords({ seat: 1, gapMs, precisionMs })).toBe(words);
});

test.each([
  ["countdown", "race", TUNES.reveal],
  ["race", "claim", seatTune(0)],
  ["claim", "proving", seatTune(2)],
  ["claim", "wrong", TUNES.wrong],
  ["claim", "won", TUNES.right],
  ["proving", "proved", TUNES.right],
  ["soloClaim", "soloRace", null],
  ["race", "tied", TUNES.removed],
  ["hunt", "hunted", TUNES.right],
  ["suddenDeath", "race", TUNES.falseStart],
  ["won", "standings", TUNES.fanfare],
  ["race", "race", null],
  ["paused", "claim", null],
  ["standings", "won", null],
])("from %s to %s has its sound", (before, after, tune) => {
  const listen = raceCues("tribulation", cueFor);
  const hear = (view) => listen({ type: "part", name: "tribulation", value: VIEWS[view] });
  hear(before);
  expect(hear(after)).toBe(tune);
});

test("a disk that is turned with no countdown is heard", () => {
  expect(cueFor(VIEWS.won, VIEWS.race)).toBe(TUNES.reveal);
});

test("the disk that decides a show has a sound of its own", () => {
  expect(cueFor(VIEWS.countdown, { ...VIEWS.race, show: { isDecider: true } })).toBe(
    TUNES.lastDisk,
  );
});

test("each seat has a sound of its own", () => {
  const tunes = Array.from({ length: 12 }, (_, seat) => seatTune(seat).notes.join());
  expect(new Set(tunes).size).toBe(12);
});

test.each([
  [[3, 3, 1], [1, 2, 3], "Winner, by sudden death!"],
  [[3, 2, 2], [1, 2, 2], "Winner!"],
  [[2, 2, 2], [1, 1, 1], "Shared by 3"],
  [[0, 0, 0], [1, 1, 1], "Nobody scored"],
])("scores of %j, placed %j, end with %s", (scores, places, words) => {
  const seats = scores.map((score, seat) => ({ seat, name: "Owls", score, place: places[seat] }));
  const winners = seats.filter(({ place, score }) => place === 1 && score > 0).length;
  const phase = { ...VIEWS.standings.phase, winners };
  expect(headlineOf({ ...VIEWS.standings, seats, phase }).detail).toBe(words);
});

test("a first finder who is not among the leaders goes unnamed", () => {
  const view = { ...VIEWS.hunted, seats: VIEWS.hunted.seats.slice(0, 2) };
  expect(headlineOf(view).detail).toBe("The class found 9 lines");
});

test("joint winners who are too many to name are still told that they won", () => {
  const phase = { ...VIEWS.standings.phase, winners: 11 };
  expect(headlineOf({ ...VIEWS.classStandings, seats: [], phase }).detail).toBe("Shared by 11");
});

test.each([
  ["proved", 1],
  ["unproved", 2],
])('the end of a "prove it" tie explains every wrong line: %s', (name, count) => {
  expect(headlineOf(VIEWS[name]).detail.match(/do not make 32/g)).toHaveLength(count);
});
