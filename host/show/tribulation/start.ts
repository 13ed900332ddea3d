import type { Clock } from "../../ports/clock.ts";
import { teamName, type Plan } from "../../protocol/index.ts";
import { range } from "../../rules/lists.ts";
import { refuse } from "../../rules/refusal.ts";
import { deal } from "../../rules/tribulation/deal.ts";
import { editionOf } from "../../rules/tribulation/edition.ts";
import { NO_HANDICAP } from "../../rules/tribulation/handicap.ts";
import { homeworkDisks } from "../../rules/tribulation/homework.ts";
import { checkGrid, everyDisk, refuseConflict, withMaths } from "../../rules/tribulation/maths.ts";
import { WAYS } from "../../rules/tribulation/ways.ts";
import { readSheetCode } from "../../rules/tribulation/sheet-code.ts";
import { sheetGrid, sheetVariant } from "../../rules/tribulation/sheet-grid.ts";
import { say } from "../../words/english.ts";
import type { TribulationGame } from "../games.ts";
import { inSlices, searchGrid } from "../grid-search.ts";
import type { GameRegistry } from "../game-registry.ts";

function checkPieces({ settings, seats, grid }: Plan): void {
  refuseConflict(
    settings,
    seats.map(({ handicap }) => handicap),
  );
  if (grid) checkGrid(grid, settings);
  const { lowestDisk, highestDisk } = editionOf(settings);
  if (settings.lowestDisk < lowestDisk || settings.highestDisk > highestDisk) {
    refuse("malformed.disks", { lowestDisk, highestDisk });
  }
}

function check({ settings, seats }: Plan): void {
  const { least, most } = WAYS[settings.mode].seats;
  if (seats.length < least || seats.length > most) {
    refuse("bad-plan.teams", { least, most });
  }
  if (settings.mode !== "buzzer" && seats.some(({ rival }) => rival)) {
    refuse("bad-plan.rivals");
  }
  if (settings.mode === "everyone" && settings.turning === "players") {
    refuse("bad-plan.turning");
  }
  if (settings.lowestDisk > settings.highestDisk) {
    refuse("bad-plan.disks");
  }
  if (settings.startingSeat !== null && settings.startingSeat >= seats.length) {
    refuse("bad-plan.starter");
  }
}

const CHART_MINUTES = 10;

/** A lesson may come with choices that were made for a race. With no race, they mean nothing. */
function withoutRace(plan: Plan): Plan {
  const { mode, timeLimitMinutes, practice } = plan.settings;
  if (mode !== "whiteboards" && mode !== "chart") return plan;
  return {
    ...plan,
    seats: plan.seats.map((seat) => ({ ...seat, handicap: NO_HANDICAP })),
    settings: {
      ...plan.settings,
      turning: "teacher",
      startingSeat: null,
      practice: practice && mode !== "chart",
      timeLimitMinutes: timeLimitMinutes ?? (mode === "chart" ? CHART_MINUTES : null),
    },
  };
}

/** A printed code settles the grid and the rules, and for homework the disks too. */
async function withSheet(clock: Clock, plan: Plan): Promise<[Plan, disks?: number[]]> {
  if (plan.code === undefined) return [plan];
  if (plan.grid) refuse("bad-plan.grid-twice");
  const id = readSheetCode(plan.code);
  const variant = sheetVariant(id, plan.settings.brackets);
  const settings = { ...withMaths(plan.settings, variant), ...variant };
  const grid = [...(await inSlices(clock, sheetGrid(id)))];
  if (!id.level) return [{ ...plan, settings, grid }];
  const disks = homeworkDisks(grid, id, id.level);
  const whole = { ...everyDisk(variant), diskCount: disks.length, practice: false };
  return [{ ...plan, settings: { ...settings, ...whole }, grid }, disks];
}

export async function startTribulation(
  registry: GameRegistry,
  wish: Plan,
  onTablets = false,
): Promise<TribulationGame> {
  const [plan, printedDisks] = await withSheet(registry.clock, withoutRace(wish));
  check(plan);
  checkPieces(plan);
  const { settings, seats, billing, feature } = plan;
  const seed = plan.seed ?? registry.nextSeed();
  const handicaps = seats.map(({ handicap }) => handicap);
  const disks = range(settings.lowestDisk, settings.highestDisk);
  const grid =
    plan.grid ??
    (await searchGrid(registry.clock, { seed, variant: settings, handicaps, disks })).grid;
  const rules = seats.map(({ handicap, claimSeconds, rival }) => ({
    handicap,
    claimSeconds,
    rival,
  }));
  const names = {
    title: plan.title,
    seats: seats.map(({ name }, seat) => name || say(teamName(seat))),
    pupils: plan.pupilNames,
  };
  const dealt = deal(seed, grid, settings, rules);
  const setup = { ...dealt, disks: printedDisks ?? dealt.disks };
  return registry.start("tribulation", setup, {
    names,
    billing,
    feature,
    onTablets,
  });
}
