// Three computers with wrong dates share a class. `HISTORIES=200` runs more of them.
import { afterAll, expect, test } from "vitest";
import { dayOf } from "../../../host/rules/day.ts";
import { range } from "../../../host/rules/lists.ts";
import { seededRandom } from "../../../host/rules/random.ts";
import { creditsIn } from "../../support/classroom.ts";
import { backupOf, classesOn, computer, restore } from "../../support/copies.ts";
import { addClass, startGame, winDisks } from "../../support/lesson.ts";
import { boardRound } from "../../support/quick-facts.ts";
import { lessonIdOf, reopen } from "../../support/stored.ts";

const HISTORIES = Number(process.env.HISTORIES ?? 6);
const STEPS_EACH = 50;
const counts = {};
const byText = (a, b) => (a < b ? -1 : 1);

/** What was acknowledged on any computer, worked out without the engine's own stamps. */
class History {
  /** By fact: every `{value, stamp}` that it was given. */
  edits = new Map();
  /** By game: who was credited, in every state that a computer has had it in. */
  plays = new Map();
  /** By pupil: every name. Each is made once, and is part of no other. */
  names = new Map();
  deleted = new Set();
  /** `{file, stamps}` */
  backups = [];
  made = 0;

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  below = (count) => Math.floor(this.random() * count);
  pick = (items) => items[this.below(items.length)];
  newName = () => `Zq${String(++this.made).replace(/\d/g, (digit) => "abcdefghij"[digit])}x`;

  edited(one, fact, value) {
    const stamp = Math.max(+one.clock.date(), (one.stamps.get(fact) ?? 0) + 1);
    one.stamps.set(fact, stamp);
    this.edits.set(fact, [...(this.edits.get(fact) ?? []), { value, stamp }]);
  }

  named(one, id, name) {
    this.names.set(id, [...(this.names.get(id) ?? []), name]);
    this.edited(one, `name ${id}`, name);
  }

  /** The values of a fact that no edit outranks. */
  standing(fact, unedited) {
    const edits = this.edits.get(fact) ?? [{ value: unedited, stamp: 0 }];
    const highest = Math.max(...edits.map(({ stamp }) => stamp));
    return edits.filter(({ stamp }) => stamp === highest).map(({ value }) => value);
  }

  async save(one) {
    this.backups.push({ file: await backupOf(one), stamps: new Map(one.stamps) });
    return this.backups.at(-1);
  }

  async merge(one, { file, stamps }) {
    const report = await restore(one, file);
    expect(report.leftOut).toEqual([]);
    for (const [fact, stamp] of stamps)
      one.stamps.set(fact, Math.max(stamp, one.stamps.get(fact) ?? 0));
    if (report.games.parted > 0) counts["games that parted"] = 1;
    return report;
  }
}

const pupilsOn = (one) => classesOn(one)[0].pupils;
const gamesOn = async (one, ids) =>
  (await one.registry.store.ids()).filter((id) => ids.includes(id));
const putAway = async (one, game) =>
  one.teacher.ask("lesson.close", { lesson: await lessonIdOf(one, game) });

async function matchesOn(one, cup) {
  const { rounds, entrants } = await one.teacher.ask("league.get", cup);
  const pupilOf = ({ entrant }) => entrants[entrant].pupils[0];
  return rounds
    .flatMap(({ matches }) => matches)
    .map((match) => ({ ...match, pupils: match.sides.map(pupilOf) }))
    .filter(({ pupils }) => pupils.every(Boolean));
}

async function play(history, one, game) {
  await winDisks(one, history.below(2));
  history.plays.set(game, [...(history.plays.get(game) ?? []), await creditsIn(one, game)]);
  await putAway(one, game);
}

/** Each gives false if it could not be done. */
const STEPS = {
  async "adds a pupil, who joins the league"(history, one, { classId, cup }) {
    const name = history.newName();
    await one.teacher.ask("class.add", { classId, name: "", names: [name] });
    const { id } = pupilsOn(one).find((pupil) => pupil.name === name);
    history.named(one, id, name);
    await one.teacher.ask("league.join", { ...cup, who: id });
  },
  async "renames a pupil"(history, one, { classId }) {
    const [{ id: pupilId }, name] = [history.pick(pupilsOn(one)), history.newName()];
    await one.teacher.ask("pupil.rename", { classId, pupilId, name });
    history.named(one, pupilId, name);
  },
  async "takes the register"(history, one, { classId }) {
    const { id: pupilId, absent } = history.pick(pupilsOn(one).slice(0, 2));
    await one.teacher.ask("pupil.absent", { classId, pupilId, absent: !absent });
    history.edited(one, `absent ${dayOf(one.clock.date())} ${pupilId}`, !absent);
  },
  async "deletes a pupil, after naming a team for her"(history, one, { classId }) {
    if (history.deleted.size > 3) return false;
    const { id: pupilId, name } = history.pick(pupilsOn(one));
    await one.teacher.ask("class.renameTeam", { classId, team: 0, name: `${name}'s team` });
    await history.save(one);
    await one.teacher.ask("pupil.delete", { classId, pupilId });
    history.deleted.add(pupilId);
  },
  async "makes teams"(_, one, { classId }) {
    await one.teacher.ask("class.makeTeams", { classId, count: 2 });
  },
  async "enters a result"(history, one, { cup }) {
    const { fixtureId, pupils, sides } = history.pick((await matchesOn(one, cup)).slice(-8));
    const [side, score] = [history.below(2), ++history.made];
    const winner = sides[side].entrant;
    const scores = winner < sides[1 - side].entrant ? [score, 0] : [0, score];
    await one.teacher.ask("league.result", {
      ...cup,
      fixtureId,
      result: { winner, scores, walkover: false },
    });
    history.edited(one, `match ${pupils.toSorted()}`, `${pupils[side]} ${score}`);
  },
  async "starts a game"(history, one, { classId }) {
    const here = new Set(pupilsOn(one).flatMap(({ id, absent }) => (absent ? [] : id)));
    if (!classesOn(one)[0].teams.every(({ pupils }) => pupils.some((id) => here.has(id))))
      return false;
    await play(history, one, await startGame(one, classId));
  },
  async "carries a game on"(history, one) {
    const game = history.pick((await gamesOn(one, [...history.plays.keys()])).slice(0, 2));
    if (!game) return false;
    await reopen(one, game);
    await play(history, one, game);
  },
  async "deletes a lesson"(history, one) {
    const game = (await gamesOn(one, [...history.plays.keys()]))[2];
    if (!game) return false;
    await one.teacher.ask("lesson.delete", { lesson: await lessonIdOf(one, game) });
    history.deleted.add(game);
  },
  async "corrects a slip"(history, one, { round: game }) {
    const { pupils } = await one.teacher.ask("facts.sheet", { game });
    const { id, marks: old, absent } = history.pick(pupils);
    if (absent) return false;
    const missed = [((old?.[0] ?? 0) + 1 + history.below(3)) % 5];
    const marks = Object.fromEntries(
      pupils.map((line) => [line.id, line.id === id ? missed : line.marks]),
    );
    await one.teacher.ask("facts.mark", { game, marks });
    history.edited(one, `marks ${id}`, missed);
  },
  "saves a backup": (history, one) => history.save(one),
  "restores any backup": (history, one) => history.merge(one, history.pick(history.backups)),
  "restores the latest backup": (history, one) => history.merge(one, history.backups.at(-1)),
  async "tries a damaged backup"(history, one) {
    const { file } = history.pick(history.backups);
    const at = 100 + history.below(100);
    const damaged = history.below(2)
      ? file.slice(0, file.length - at)
      : file.map((byte, place) => (place >= at && place < at + 50 ? ~byte : byte));
    const before = one.storage.everything();
    expect((await one.post("/api/restore", damaged)).json.reason).toBe("not-a-backup");
    expect(one.storage.everything()).toBe(before);
  },
};

async function expectNothingLost(history, one, { cup, round }) {
  const living = [...history.names.keys()].filter((id) => !history.deleted.has(id));
  expect(
    pupilsOn(one)
      .map(({ id }) => id)
      .sort(byText),
  ).toEqual(living.sort(byText));
  for (const { id, name, absent } of pupilsOn(one)) {
    expect(history.standing(`name ${id}`)).toContain(name);
    expect(history.standing(`absent ${dayOf(one.clock.date())} ${id}`, false)).toContain(absent);
  }
  for (const { id, marks } of (await one.teacher.ask("facts.sheet", { game: round })).pupils) {
    expect(history.standing(`marks ${id}`, [])).toContainEqual(marks);
  }
  const matches = await matchesOn(one, cup);
  expect(matches).toHaveLength((living.length * (living.length - 1)) / 2);
  for (const { pupils, sides } of matches) {
    const side = sides.findIndex(({ won }) => won);
    const result = side < 0 ? null : `${pupils[side]} ${sides[side].score}`;
    expect(history.standing(`match ${pupils.toSorted()}`, null)).toContain(result);
  }
  const games = [...history.plays].filter(([game]) => !history.deleted.has(game));
  expect(await one.registry.store.ids()).toEqual(
    [round, ...games.map(([game]) => game)].sort(byText),
  );
  for (const [game, states] of games) {
    const most = Math.max(...states.map(({ length }) => length));
    const longest = states.filter(({ length }) => length === most);
    const erased = longest.map((credits) =>
      credits.map((id) => (history.deleted.has(id) ? null : id)),
    );
    expect(erased).toContainEqual(await creditsIn(one, game));
  }
  const bytes = [...one.storage.files.keys()].join() + one.storage.everything();
  const traces = [...history.names].flatMap(([id, names]) =>
    history.deleted.has(id) ? [id, ...names] : [],
  );
  expect(traces.filter((trace) => bytes.includes(trace))).toEqual([]);
}

async function allThatShows(one, { classId, cup, round }) {
  const { rounds, table } = await one.teacher.ask("league.get", cup);
  const { absent, pupils, teams } = one.registry.register.classWith(classId);
  const away = Object.entries(absent).flatMap(([day, ids]) => ids.map((id) => day + id));
  const games = await one.registry.store.ids();
  return {
    group: { pupils, teams, away: away.sort(byText) },
    league: [table, rounds.map(({ matches }) => matches.map(({ fixtureId }) => fixtureId))],
    marks: (await one.teacher.ask("facts.sheet", { game: round })).pupils.map(({ marks }) => marks),
    games: await Promise.all(games.map(async (id) => (await one.registry.record(id)).answers)),
  };
}

test.each(range(1, HISTORIES))(
  "history %i",
  async (seed) => {
    const history = new History(seed);
    const all = [];
    for (const at of range(0, 2)) {
      const daysOut = history.pick([0, 0, 0, 1, 365, -3650]);
      all.push({ ...(await computer({ daysOut, seed: seed + 1000 * at })), stamps: new Map() });
    }
    const [first] = all;
    const { classId, pupils } = await addClass(first, "5B", range(1, 8).map(history.newName));
    for (const { id, name } of pupils) history.named(first, id, name);
    const league = {
      classId,
      name: "Cup",
      format: "league",
      game: "battle-dice",
      entrants: "pupils",
    };
    const cup = await first.teacher.ask("league.create", league);
    const { game: round } = await boardRound(
      first.teacher,
      { classId, pupils: pupils.map(({ id }) => id) },
      [7],
    );
    const shared = { classId, cup, round };
    await play(history, first, await startGame(first, classId));
    await history.save(first);
    for (const one of all) await history.merge(one, history.backups[0]);

    for (const _ of range(1, STEPS_EACH)) {
      const [name, one] = [history.pick(Object.keys(STEPS)), history.pick(all)];
      await one.clock.pass(1 + history.below(3000));
      if ((await STEPS[name](history, one, shared)) !== false) counts[name] = 1;
    }

    for (let changes = 1, passes = 0; changes > 0; passes++) {
      expect(passes, "swaps before the copies agree").toBeLessThan(5);
      changes = 0;
      for (const [at, one] of all.entries()) {
        changes += (await history.merge(all[(at + 1) % 3], await history.save(one))).files;
      }
    }
    // An old copy that turns up late undoes nothing.
    await history.merge(history.pick(all), history.pick(history.backups));
    for (const one of all) {
      await expectNothingLost(history, one, shared);
      expect(await allThatShows(one, shared)).toEqual(await allThatShows(first, shared));
    }
    for (const one of all) one.crash();
    counts.histories = (counts.histories ?? 0) + 1;
  },
  120_000,
);

afterAll(() => {
  if (counts.histories !== HISTORIES) return;
  const wanted = [...Object.keys(STEPS), "games that parted"];
  expect(
    wanted.filter((name) => !counts[name]),
    "never happened",
  ).toEqual([]);
});
