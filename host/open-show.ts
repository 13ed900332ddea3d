// The only place where the parts of a running host are put together.
import { randomInt } from "node:crypto";
import { systemClock, type Clock } from "./clock.ts";
import { MAX_SEED } from "./rules/random.ts";
import { Controls } from "./show/controls.ts";
import { openHallDesk } from "./show/hall-desk.ts";
import { Hall } from "./show/hall.ts";
import { Seating } from "./show/seating.ts";
import { openTribulationDesk } from "./show/tribulation/desk.ts";
import type { ShowOptions, Venue } from "./show/venue.ts";
import { lockFolder } from "./store/folder-lock.ts";
import { teacherKey } from "./store/teacher-key.ts";
import { LOOPBACK, Site } from "./web/site.ts";
import { Switchboard } from "./web/switchboard.ts";

type Desk = (venue: Venue) => Promise<string[] | void> | string[] | void;
const desks = import.meta.glob<{ openDesk?: Desk }>("./**/desk.ts", { eager: true });

export interface OpenShow {
  venue: Venue;
  addresses: { teacher: string; projector: string };
  /** More lines for the terminal. */
  remarks: string[];
  close(): Promise<void>;
}

export async function openShow(
  options: ShowOptions,
  clock: Clock = systemClock,
): Promise<OpenShow> {
  let origin = "";
  const closers: (() => Promise<void> | void)[] = [
    await lockFolder(options.dataFolder, () => origin),
  ];
  const close = async () => {
    for (const closer of closers.splice(0).toReversed()) await closer();
  };

  const key = teacherKey(options.dataFolder);
  const switchboard = new Switchboard(key, clock);
  let seeds = 0;
  const venue: Venue = {
    options,
    clock,
    switchboard,
    site: new Site(options.port, key, switchboard, clock),
    hall: new Hall(options.dataFolder, clock),
    seating: new Seating(),
    controls: new Controls(),
    nextSeed: () =>
      (options.seed === undefined ? randomInt(MAX_SEED) : options.seed + seeds++) >>> 0,
    atClose: (work) => void closers.push(work),
  };
  switchboard.on("close", (page) => venue.seating.seat(page, null));
  venue.atClose(() => {
    venue.hall.stop();
    venue.site.stop();
    switchboard.stop();
  });

  try {
    openHallDesk(venue);
    openTribulationDesk(venue);
    await venue.site.listen(LOOPBACK);
    origin = `http://localhost:${venue.site.port}`;
    venue.hall.reopenRecent();
    const opened = await Promise.all(
      Object.values(desks).map(async (desk) => desk.openDesk?.(venue)),
    );
    const addresses = { teacher: `${origin}/teacher/#key=${key}`, projector: `${origin}/` };
    return { venue, addresses, remarks: opened.flatMap((lines) => lines ?? []), close };
  } catch (error) {
    await close();
    throw error;
  }
}
