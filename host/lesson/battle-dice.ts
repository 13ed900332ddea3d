// A round of Battle Dice: one match at the front, or a match for every two children.
import type { DiceSettings, LessonPlan } from "../protocol/index.ts";
import { bySeat, setUp } from "../rules/battle-dice/setup.ts";
import { presentOn } from "../rules/classes/school-class.ts";
import { balancedTeams } from "../rules/classes/teams.ts";
import { range } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { seededRandom, shuffled } from "../rules/random.ts";
import { pupilsIn } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import type { Game } from "../show/games.ts";
import { lessonTeam, teamsHere, withSpeakersHere, type Contestant } from "./line-up.ts";
import type { Deal, RoundStart, Way } from "./round.ts";

export const isOnTablets = ({ dice }: LessonPlan): boolean =>
  dice.mode === "tablets" || dice.mode === "shared-tablet";

export function diceDeal(
  start: RoundStart,
  settings: DiceSettings,
  contestants: Contestant[],
): Deal {
  return { kind: "battle-dice", setup: setUp(settings, start.nextSeed()), contestants };
}

const computerName = (strength: string) => phrase("games.computer", { strength });

/** Any number of teams but two stays as it is, and the class is halved for this lesson alone. */
async function twoTeams({ school, nextSeed }: RoundStart, classId: string): Promise<Contestant[]> {
  const teams = await teamsHere(school, classId);
  if (teams.length === 2) return teams;
  const { strengthOf } = await school.form(classId);
  const here = presentOn(school.classes.get(classId), school.today);
  const halves = balancedTeams(here, 2, strengthOf, seededRandom(nextSeed()));
  const made = halves.map((pupils, half) => ({ team: lessonTeam(half, "", pupils), pupils }));
  return withSpeakersHere(school, classId, made);
}

function typedSides({ dice, sides }: LessonPlan): Contestant[] {
  return bySeat((seat) => {
    const strength = dice.computers[seat];
    const team = lessonTeam(seat, sides[seat].name);
    return { team: strength ? { ...team, name: computerName(strength) } : team, pupils: [] };
  });
}

/** A paused match keeps its pair. Any other game lets its children go once it is paused. */
const holdsPlayers = (game: Game | undefined) =>
  game !== undefined && !game.isOver && (game.kind === "battle-dice" || !game.state.paused);

/** Draws opponents by chance. With a computer in the settings, each child plays that instead. */
function drawPairs<Who>({ plan, nextSeed }: RoundStart, children: Who[]): Who[][] {
  const size = plan.dice.computers[1] ? 1 : 2;
  const order = shuffled(seededRandom(nextSeed()), children);
  return range(0, Math.ceil(order.length / size) - 1).map((pair) =>
    order.slice(pair * size, (pair + 1) * size),
  );
}

/** Whoever is alone plays the computer. */
function pairDeal(start: RoundStart, pair: Contestant[]): Deal {
  const { dice } = start.plan;
  const strength = pair[1] ? null : (dice.computers[1] ?? "medium");
  const contestants = strength ? [...pair, { guest: computerName(strength) }] : pair;
  const deal = diceDeal(start, { ...dice, computers: [null, strength] }, contestants);
  return { ...deal, onTablets: true };
}

function pupilPairs(start: RoundStart, classId: string): Deal[] {
  const { registry } = start.school;
  const busy = registry.running.filter((game) => game.onTablets && holdsPlayers(game));
  const taken = new Set(busy.flatMap(pupilsIn));
  const free = registry.register.here(classId).filter(({ pupil }) => !taken.has(pupil));
  if (free.length === 0) refuse("nobody.in-class");
  return drawPairs(start, free).map((pair) =>
    pairDeal(
      start,
      pair.map(({ pupil }) => ({ pupil })),
    ),
  );
}

/** On a shared device, a partner sits beside its owner. */
function devicePairs(start: RoundStart): Deal[] {
  const { room, plan, school } = start;
  const free = room.present.filter(
    ({ place }) => !holdsPlayers(school.registry.find(place?.game ?? "")),
  );
  if (free.length === 0) refuse(room.present.length === 0 ? "nobody.to-pair" : "nobody.idle");
  const isShared = plan.dice.mode === "shared-tablet" && !plan.dice.computers[1];
  const partner = isShared ? [{ guest: phrase("tablets.partner") }] : [];
  const pairs = isShared ? free.map((one) => [one]) : drawPairs(start, free);
  return pairs.map((devices) => ({
    ...pairDeal(start, [...devices.map(room.childAt), ...partner]),
    devices,
  }));
}

export const battleDice: Way = async (start) => {
  const { classId, plan, school } = start;
  const { registry } = school;
  if (!isOnTablets(plan)) {
    const isClasses = classId !== null && plan.dice.mode === "show";
    const contestants = isClasses ? await twoTeams(start, classId) : typedSides(plan);
    const games = start.begin([diceDeal(start, plan.dice, contestants)]);
    registry.bringForward(games[0] ?? null);
    return games;
  }
  await start.openRoom();
  const games = start.begin(classId === null ? devicePairs(start) : pupilPairs(start, classId));
  // Latecomers must not take the projector from a match that the class is watching.
  const { featured } = registry;
  if (!featured?.onTablets || !holdsPlayers(featured)) registry.bringForward(games[0] ?? null);
  return games;
};
