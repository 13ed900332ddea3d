// A model, not a measurement of children: eight teams play the usual 20-minute show through the
// engine, and then 30 disks that are worth one point each.
import { FINAL_WORTHS } from "../../host/rules/game-show/order.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { places, pointsOf } from "../../host/rules/tribulation/turns.ts";
import { memoryEngine } from "../support/memory-engine.ts";
import { PACES, playModel, startShow } from "../support/show-model.ts";
import { startSeats } from "../support/start.ts";

const TEAMS = 8;
const FLAT_DISKS = 30;
const TARGETS = { allAlive: 0.95, lastDiskMatters: 0.75, quickerHalfWins: 0.8 };

const pointsIn = ({ state }) => state.seats.map((_, seat) => pointsOf(state, seat));
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** One lesson, whose last five disks have those `worths`. */
async function play(seed, start, worths) {
  const engine = await memoryEngine({ seed: seed * 10 });
  await start(engine.teacher);
  const figures = {};
  function look() {
    const game = engine.registry.featured;
    if (game.kind !== "tribulation" || game.state.phase.name !== "ready") return;
    const { setup, done } = game.state;
    if (setup.show && !setup.show.final) return;
    const left = setup.disks.length - done.game;
    const [best, second, ...others] = pointsIn(game).toSorted((a, b) => b - a);
    if (left === worths.length) figures.allAlive = others.at(-1) + total(worths) > best;
    if (left === 1) figures.lastDiskMatters = best - second <= worths.at(-1);
  }
  await playModel(engine, { teams: TEAMS, pace: PACES.usual, random: seededRandom(seed), look });

  const { featured, running } = engine.registry;
  const winners = places(featured.state).flatMap((place, seat) => (place === 1 ? seat : []));
  const turnsIn = (round) => running[round]?.state.asked ?? running[round]?.state.done.game;
  Object.assign(figures, {
    quickerHalfWins: winners.filter((seat) => seat >= TEAMS / 2).length / winners.length,
    someTeamOnZero: pointsIn(featured).includes(0),
    ...(running.length > 1 && {
      questions: turnsIn(0),
      gridDisks: turnsIn(1),
      allPlayDisks: turnsIn(2),
      minutes: engine.clock.now() / 60_000,
    }),
  });
  engine.crash();
  return figures;
}

async function means(count, start, worths) {
  const all = [];
  for (let seed = 1; seed <= count; seed++) all.push(await play(seed, start, worths));
  const mean = (name) => Number((total(all.map((one) => Number(one[name]))) / count).toFixed(3));
  return Object.fromEntries(Object.keys(all[0]).map((name) => [name, mean(name)]));
}

export async function measure({ quick }) {
  const shows = quick ? 30 : 300;
  const flat = {
    seats: Array(TEAMS).fill({}),
    settings: { diskCount: FLAT_DISKS, claimSeconds: null },
  };
  const show = await means(shows, (teacher) => startShow(teacher, { teams: TEAMS }), FINAL_WORTHS);
  const flatDisks = await means(shows, (teacher) => startSeats(teacher, flat), [1, 1, 1, 1, 1]);
  const misses = Object.entries(TARGETS)
    .filter(([name, least]) => show[name] < least)
    .map(([name, least]) => `${name} is under ${least}`);
  return { figures: { ...show, flatDisks, teams: TEAMS, shows }, misses };
}
