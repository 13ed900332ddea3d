// A corrected date is no new day, so the register that was taken moves to the right one.
import { absentOn, isTaught, type SchoolClass } from "../rules/classes/school-class.ts";
import { dayOf } from "../rules/day.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import { inBatches } from "../store/files.ts";
import type { School } from "./school.ts";

/** The day whose register says who was away from a round. */
export const registerDayOf = (
  group: SchoolClass,
  { id, startedAt }: Pick<GameResult, "id" | "startedAt">,
): string => group.redated?.[id] ?? dayOf(new Date(startedAt));

async function moveRegisters({ classes, registry, results, today: from }: School): Promise<void> {
  const to = dayOf(registry.clock.date());
  if (to === from) return;
  const recent = await inBatches(classes.list().filter(isTaught), ({ id }) => results.recent(id));
  const rounds = recent.flat().filter(({ kind, finished }) => kind === "quick-facts" && !finished);
  await classes.rewrite((group) => {
    const open = rounds.filter(
      (round) => round.classId === group.id && registerDayOf(group, round) === from,
    );
    const away = new Set([...absentOn(group, to), ...absentOn(group, from)]);
    if (away.size + open.length === 0) return group;
    const redated = { ...group.redated, ...Object.fromEntries(open.map(({ id }) => [id, to])) };
    return { ...group, absent: { ...group.absent, [to]: [...away] }, redated };
  });
  // Both dates have the absences as the day changes, so a game in play never sees them lapse.
  registry.register.redate(to);
  await classes.rewrite((group) => {
    const { [from]: moved, ...absent } = group.absent;
    return moved ? { ...group, absent } : group;
  });
}

export function followCorrectedDates(school: School): void {
  school.registry.register.on("corrected", () => {
    // If a class cannot be saved, the day keeps its old date, under which the absences still hold.
    const moving = school.inTurn(() => moveRegisters(school)).catch(() => undefined);
    void moving.then(() => school.publish());
  });
}
