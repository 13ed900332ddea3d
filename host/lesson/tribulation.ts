// The rounds that are played on a grid.
import { modeOf, PLAIN_SEAT, seatsIn, teamName } from "../protocol/index.ts";
import type { Activity, PlannedSeat, Settings } from "../protocol/index.ts";
import { itemAt, range } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { deal } from "../rules/tribulation/generator.ts";
import { checkGrid, editionOf, refuseConflict } from "../rules/tribulation/grid.ts";
import { searchGrid } from "../show/grid-search.ts";
import { dealTables } from "../tablets/seat-plan.ts";
import { teamsFor, type Contestant } from "./line-up.ts";
import type { Deal, RoundStart, Way } from "./round.ts";

const CHART_MINUTES = 10;

/** A plan may come with choices that were made for another way of playing. */
function settingsFor(activity: Activity, chosen: Settings): Settings {
  const settings = { ...chosen, mode: modeOf(activity), startingSeat: null };
  const { turning, timeLimitMinutes } = settings;
  if (activity === "whiteboards") return { ...settings, turning: "teacher" };
  if (activity === "tables" || activity === "round-table")
    return { ...settings, turning: "automatic" };
  if (activity === "everyone" && turning === "players") return { ...settings, turning: "teacher" };
  if (activity !== "chart") return settings;
  const minutes = timeLimitMinutes ?? CHART_MINUTES;
  return { ...settings, turning: "teacher", practice: false, timeLimitMinutes: minutes };
}

function ownGrid({ plan }: RoundStart): number[] | null {
  return plan.gridFrom === "fresh" ? null : (plan.grid ?? refuse("bad-plan.no-grid"));
}

async function isNewToGrids({ school, classId }: RoundStart): Promise<boolean> {
  if (classId === null) return false;
  return (await school.results.recent(classId)).every(({ kind }) => kind !== "tribulation");
}

/**
 * The slow part of starting a game: finds a grid that suits these seats. What it gives deals the
 * game at once, for whichever seats there are by then.
 */
export async function gridDealer(
  start: RoundStart,
  settings: Settings,
  suited: PlannedSeat[],
  own = ownGrid(start),
) {
  const handicaps = suited.map(({ handicap }) => handicap);
  refuseConflict(settings, handicaps);
  if (own) checkGrid(own, settings);
  const { lowestDisk, highestDisk } = editionOf(settings);
  if (settings.lowestDisk > settings.highestDisk) refuse("bad-plan.disks");
  if (settings.lowestDisk < lowestDisk || settings.highestDisk > highestDisk) {
    refuse("malformed.disks", { lowestDisk, highestDisk });
  }
  const seed = start.nextSeed();
  const disks = range(settings.lowestDisk, settings.highestDisk);
  const { clock } = start.school.registry;
  const grid = own ?? (await searchGrid(clock, { seed, variant: settings, handicaps, disks }));
  const isNew = await isNewToGrids(start);
  return (contestants: Contestant[]): Deal => {
    const seats = contestants.map((one, seat) => {
      const { handicap, claimSeconds, rival } = suited[seat] ?? PLAIN_SEAT;
      const carried = "team" in one ? start.points.get(one.team.id) : undefined;
      return { handicap, claimSeconds, rival, carried };
    });
    const setup = {
      ...deal(seed, grid, settings, seats, isNew),
      worth: start.round.worth,
      show: start.show,
    };
    return { kind: "tribulation", setup, contestants };
  };
}

async function playAtFront(
  start: RoundStart,
  settings: Settings,
  contestants: Contestant[],
  seats: PlannedSeat[],
) {
  const games = start.begin([(await gridDealer(start, settings, seats))(contestants)]);
  start.school.registry.bringForward(games[0] ?? null);
  return games;
}

/** Buzzers, Whiteboards and Chart. */
export const inTeams =
  (activity: Activity): Way =>
  async (start) => {
    const { school, classId, plan } = start;
    const isRace = activity === "buzzer";
    const hasTeams = isRace || (activity === "whiteboards" && plan.inTeams);
    const { teams, isNew } = hasTeams
      ? await teamsFor(school, classId, plan)
      : { teams: [], isNew: false };
    const seats = teams.map(({ team }) => {
      const planned = (isRace && plan.teams[team.number]) || PLAIN_SEAT;
      return classId === null ? planned : { ...planned, rival: null };
    });
    // The plan names the starting team by its number. If that team is away, one is drawn.
    const starter = teams.findIndex(({ team }) => team.number === start.settings.startingSeat);
    const startingSeat = isRace && starter >= 0 ? starter : null;
    const settings = { ...settingsFor(activity, start.settings), startingSeat };
    const games = await playAtFront(start, settings, teams, seats);
    if (isNew && classId !== null) school.projected = { classId };
    return games;
  };

/** Solo, and against the computer. */
export const alone =
  (activity: Activity): Way =>
  (start) => {
    const { school, classId, plan } = start;
    const pupil =
      classId === null ? undefined : school.registry.register.find(plan.pupilId ?? "", classId);
    if (classId !== null && plan.pupilId !== null && !pupil) refuse("not-found.pupil");
    if (pupil && !pupil.isHere) refuse("absent.pupil", { name: pupil.name });
    const contestants: Contestant[] = [
      pupil ? { pupil: pupil.pupil } : { guest: plan.player.name.trim() || teamName(0) },
      { guest: plan.computer.name.trim() || phrase("lesson.computer") },
    ];
    const count = activity === "solo" ? 1 : 2;
    const { startingSeat } = start.settings;
    const settings = {
      ...settingsFor(activity, start.settings),
      startingSeat: (startingSeat ?? count) < count ? startingSeat : null,
    };
    return playAtFront(
      start,
      settings,
      contestants.slice(0, count),
      [plan.player, plan.computer].slice(0, count),
    );
  };

/** Guests at one touch screen. */
export const roundTable: Way = (start) => {
  const seats = seatsIn({ ...start.plan, activity: "round-table" });
  const guests = seats.map(({ name }, seat) => ({ guest: name.trim() || teamName(seat) }));
  return playAtFront(start, settingsFor("round-table", start.settings), guests, seats);
};

export const everyone: Way = async (start) => {
  const { room, classId } = start;
  await start.openRoom();
  const dealFor = await gridDealer(start, settingsFor("everyone", start.settings), [PLAIN_SEAT]);
  const devices = room.present;
  // A class's children can pick their names once it has begun.
  if (devices.length === 0 && classId === null) refuse("nobody.joined");
  const games = start.begin([{ ...dealFor(devices.map(room.childAt)), devices }]);
  start.school.registry.bringForward(games[0] ?? null);
  return games;
};

export const tables: Way = async (start) => {
  const { room, plan, school } = start;
  await start.openRoom();
  const groups = () => {
    const all = dealTables(room.present, plan.tableSize);
    const [wanted, free] = [all.length, school.registry.vacancies];
    if (wanted > free) refuse("too-many-games.tables", { wanted, free });
    return wanted > 0 ? all : refuse("nobody.joined");
  };
  // Each table has its own disks, so that nothing is gained by listening to the next.
  const dealers: Awaited<ReturnType<typeof gridDealer>>[] = [];
  while (dealers.length < groups().length) {
    dealers.push(await gridDealer(start, settingsFor("tables", start.settings), [PLAIN_SEAT]));
  }
  const games = start.begin(
    groups().map((devices, table) => ({
      ...itemAt(dealers, table)(devices.map(room.childAt)),
      devices,
      onTablets: true,
    })),
  );
  school.registry.bringForward(null);
  for (const game of games) if (game.kind === "tribulation") game.act({ type: "turn" });
  return games;
};
