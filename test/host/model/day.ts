// What a teacher and her children believe about their day, kept beside a real engine.
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { seededRandom } from "../../../host/rules/random.ts";
import { isRacing } from "../../../host/show/games.ts";
import { textOf } from "../../../host/store/bytes.ts";
import { creditsIn, morning, ownSeat } from "../../support/classroom.ts";
import { addClass } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { pupilsIn } from "../../../host/rules/record.ts";

/** Every name is made once and is part of no other, so that a search for one cannot be misled. */
const nameNumber = (n) => `Zq${String(n).replace(/\d/g, (digit) => "abcdefghij"[digit])}x`;

export class Day {
  engine;
  /** `{id, classId, name, names, absent, deleted}`. `names` are all it has had. */
  pupils = [];
  /** `{page, pupil, name}`: the child who is really at it, or a guest's name. */
  devices = [];
  /** By id: `{credits, points, won}`, as they were acknowledged. `won` has each team's points, by its id. */
  games = new Map();
  /** By id: what a game had come to when it was first seen to be finished. */
  finished = new Map();
  /** Every page of this run of the engine, with how much of what it was sent has been searched. */
  pages = new Map();
  classId;
  date = 0;
  isFailing = false;
  backup = null;

  /** How often each thing has really happened. */
  counts = {};
  #names = 0;

  constructor(public seed) {
    this.random = seededRandom(seed);
  }

  async begin() {
    this.attach(await memoryEngine({ clock: morning(), seed: this.seed }));
    for (const title of ["6a", "5b"]) {
      const names = Array.from({ length: 7 }, () => this.newName());
      const { classId, pupils } = await addClass(this.engine, title, names);
      // Teams of one or two are often wholly absent.
      await this.teacher.ask("class.makeTeams", { classId, count: 4 });
      const league = { name: "League", format: "league", game: "tribulation", entrants: "teams" };
      await this.teacher.ask("league.create", { classId, ...league });
      this.pupils.push(...pupils.map((pupil) => ({ ...pupil, classId, names: [pupil.name] })));
      this.classId = classId;
    }
    await this.teacher.ask("lesson.choose", { classId: this.classId });
  }

  /** A class's teams as the console lists them. A team's place is the number on its buzzer. */
  teamsOf(classId) {
    return this.teacher.parts.school.classes.find(({ id }) => id === classId)?.teams ?? [];
  }

  attach(engine) {
    this.engine = engine;
    this.pages = new Map([[engine.teacher, 0]]);
  }

  get teacher() {
    return this.engine.teacher;
  }

  get enrolled() {
    return this.pupils.filter(({ classId, deleted }) => classId === this.classId && !deleted);
  }

  newName = () => nameNumber(++this.#names);
  below = (count) => Math.floor(this.random() * count);
  pick = (items) => items[this.below(items.length)];
  count = (what) => (this.counts[what] = (this.counts[what] ?? 0) + 1);

  /** Gives the reply, or null after a refusal that a teacher could meet. A fault fails the test. */
  async tries(page, type, body = {}) {
    try {
      return (await page.ask(type, body)) ?? {};
    } catch (error) {
      if (!error.reason || ["fault", "malformed", "unknown"].includes(error.reason)) throw error;
      if (error.reason === "not-saved") expect(this.isFailing, error.message).toBe(true);
      return null;
    }
  }

  /** Notes points that have just been acknowledged, and gives all that is known of their game. */
  scored(game, points, team) {
    const known = this.games.get(game) ?? { credits: [], points: 0, won: {} };
    known.points += points;
    if (team) known.won[team] = (known.won[team] ?? 0) + points;
    this.games.set(game, known);
    return known;
  }

  /** Notes an answer that has just been acknowledged. `pupil` gave it: null for nobody. */
  async answered(game, pupil, points = 0, { team = null, at = Infinity } = {}) {
    this.scored(game, points, team).credits.splice(at, 0, pupil);
    if (pupil) expect(pupil, "the pupil who answered").toMatchObject({ absent: false });
    expect(pupil?.deleted).toBeFalsy();
    this.count(pupil ? "pupils' answers" : "other answers");
  }

  async check() {
    await this.engine.clock.pass(300);
    this.#checkRegister();
    await this.#checkGames();
    await this.#checkFinished();
    this.#checkTeams();
    this.#checkScoreboards();
    this.#checkDevices();
    this.#checkErased();
  }

  #checkRegister() {
    const listed = this.teacher.parts.school.classes.flatMap(({ pupils }) => pupils);
    const byId = (pupils) =>
      Object.fromEntries(pupils.map((one) => [one.id, [one.name, one.absent]]));
    expect(byId(listed), "the register").toEqual(byId(this.pupils.filter((one) => !one.deleted)));
  }

  async #checkGames() {
    for (const [game, { credits, points, won }] of this.games) {
      const got = await creditsIn(this.engine, game);
      // An erased pupil's id stays in a stored game for as long as the disk refuses.
      const isErased = ({ deleted }, at) => deleted && (!this.isFailing || !got[at]);
      const wanted = credits.map((pupil, at) => (!pupil || isErased(pupil, at) ? null : pupil.id));
      expect(got, "who is credited").toEqual(wanted);
      const { kind, seats, sides } = await this.engine.registry.record(game);
      if (kind !== "tribulation" && kind !== "questions") continue;
      const total = seats.reduce((sum, { score }) => sum + score, 0);
      expect(total, "the points scored").toBe(points);
      for (const [seat, { team }] of sides.entries()) {
        if (team) expect(seats[seat].score, "a team's points").toBe(won[team] ?? 0);
      }
    }
  }

  async #checkFinished() {
    const { registry } = this.engine;
    for (const id of await registry.store.ids()) {
      const { finished, seats, sides, answers } = await registry.record(id);
      const result = {
        finished,
        seats,
        teams: sides.map(({ team }) => team),
        answers: answers.length,
      };
      if (this.finished.has(id)) expect(result, "a finished result").toEqual(this.finished.get(id));
      else if (finished) this.finished.set(id, result);
    }
    expect(await registry.store.ids()).toEqual(expect.arrayContaining([...this.finished.keys()]));
  }

  /** Whatever is on show, each buzzer's number leads to the team that the class has under it. */
  #checkTeams() {
    const game = this.engine.registry.featured;
    const { tribulation, questions, dice } = this.teacher.parts;
    for (const [number, { id, name }] of this.teamsOf(game?.classId).entries()) {
      const seat = game.sides.findIndex(({ team }) => team === id);
      if (seat < 0) continue;
      expect(game.seatOf(number), "a buzzer's seat").toBe(seat);
      const shown = ((tribulation ?? questions)?.seats ?? dice.sides)[seat];
      expect(shown, "a team on the screen").toMatchObject({ team: number, name });
      if (seat !== number) this.count("teams out of their own place");
    }
  }

  #checkScoreboards() {
    for (const { id, scoreboard } of this.teacher.parts.lessons) {
      const games = this.engine.registry.gamesOf(id);
      if (games.some(({ kind }) => kind === "battle-dice")) continue;
      const { rounds } = this.engine.registry.lesson(id);
      const totals = {};
      for (const { id: game, sides, round } of games) {
        for (const { team } of sides.filter((side) => side.team)) {
          totals[team] =
            (totals[team] ?? 0) + rounds[round].worth * (this.games.get(game)?.won[team] ?? 0);
        }
      }
      const bestFirst = Object.values(totals).sort((a, b) => b - a);
      const { featured } = this.engine.registry;
      const isCarried = featured?.lessonId === id && isRacing(featured) && !featured.fixture;
      for (const { seat, score } of isCarried ? this.teacher.parts[featured.kind].seats : []) {
        const { team } = featured.sides[seat];
        if (team) expect(score, "a team's points on the screen").toBe(totals[team]);
      }
      expect(
        scoreboard.map(({ points }) => points),
        "the scoreboard",
      ).toEqual(bestFirst);
      if (games.filter((game) => this.games.get(game.id)?.points).length > 1)
        this.count("points from two rounds");
    }
  }

  #checkDevices() {
    const taken = [];
    for (const device of this.devices) {
      const { page, pupil } = device;
      const { name, place, offers } = page.parts.player;
      if (pupil && (pupil.absent || pupil.deleted)) expect(name ?? null, "who has gone").toBeNull();
      if (!name) continue;
      const child = pupil?.name ?? device.name;
      expect(name, "a device's name").toBe(child);
      for (const { name: seat } of offers?.games.flatMap(({ seats }) => seats) ?? []) {
        expect(seat, "a seat on offer").not.toMatch(/Zq|Partner/);
      }
      const game = place && this.engine.registry.find(place.game);
      if (!game) continue;
      const isOwn = !game.sides[place.seat]?.team;
      if (isOwn) taken.push(`${place.game} ${place.seat}`);
      if (game.kind === "battle-dice") {
        const { sides, paused, mode } = page.parts.dice;
        const seen = sides.flatMap((side) => (side.hand ? side.name : []));
        const allowed = paused ? [] : mode === "tablets" ? [child] : [child, "Partner"];
        expect(allowed, "the hands on a device").toEqual(expect.arrayContaining(seen));
      } else if (game.kind === "quick-facts") {
        expect(game.pupilsAt(place.seat), "whose questions").toEqual([pupil.id]);
      } else if (isOwn) expect(ownSeat(page).name, "a device's own seat").toBe(child);
      else if (pupil && !game.isOver && pupilsIn(game).includes(pupil.id)) {
        expect(game.pupilsAt(place.seat), "a device's team").toContain(pupil.id);
      }
    }
    expect(taken, "seats with two devices").toEqual([...new Set(taken)]);
    this.devices = this.devices.filter(({ page }) => page.parts.player.name);
  }

  #checkErased() {
    const gone = this.pupils.flatMap(({ deleted, names }) => (deleted ? names : []));
    const found = (text) => gone.filter((name) => text.includes(name));
    for (const [page, searched] of this.pages) {
      const sent = JSON.stringify([page.received.slice(searched), page.parts]);
      expect(found(sent), "deleted names in messages").toEqual([]);
      this.pages.set(page, page.received.length);
    }
    // While the disk refuses, a deletion waits for it.
    if (this.isFailing) return;
    for (const [path, bytes] of this.engine.storage.files) {
      const files = path.endsWith(".zip") ? Object.values(unzipSync(bytes)) : [bytes];
      expect(found(files.map(textOf).join()), `deleted names in ${path}`).toEqual([]);
    }
  }

  /** What was sent before a deletion was acknowledged may still have held the name. */
  searchFromNow() {
    for (const page of this.pages.keys()) this.pages.set(page, page.received.length);
  }
}
