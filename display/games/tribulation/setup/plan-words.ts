import { editionOf, type Plan, type Settings } from "../../../../host/protocol/index.ts";
import { counted } from "../../../ui/counted.ts";

/** The game that Start will begin. The form opens as last time, so nothing must come as a surprise. */
export function planWords({ settings, grid }: Pick<Plan, "grid"> & { settings: Settings }): string {
  const { lowestDisk, highestDisk, tables, timeLimitMinutes, claimSeconds } = settings;
  const inRange = Math.max(highestDisk - lowestDisk + 1, 0);
  const disks = counted(Math.min(settings.diskCount, inRange), "disk");
  return [
    tables.length > 0 ? `Up to ${disks} for ×${tables.join(", ×")}` : disks,
    inRange < editionOf(settings).disks.length && `from ${lowestDisk} to ${highestDisk}`,
    settings.order === "easy-first" && "easy to hard",
    timeLimitMinutes !== null && counted(timeLimitMinutes, "minute"),
    settings.brackets && "brackets",
    settings.four && "four numbers",
    settings.practice && "practice first",
    grid && "your grid",
    claimSeconds === null ? "no claim clock" : `${claimSeconds} s to claim`,
  ]
    .filter(Boolean)
    .join(" · ");
}
