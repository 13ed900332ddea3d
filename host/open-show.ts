// The only place where the parts of a running host are put together.
import { randomInt } from "node:crypto";
import { openKitDesk } from "./board/kit/desk.ts";
import { systemClock, type Clock } from "./clock.ts";
import { openPrintDesk } from "./print/desk.ts";
import { openRoomDesk } from "./room/desk.ts";
import { MAX_SEED } from "./rules/random.ts";
import { openSchoolDesk } from "./school/desk.ts";
import { openBattleDiceDesk } from "./show/battle-dice/desk.ts";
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
    openKitDesk(venue);
    openBattleDiceDesk(venue);
    openSchoolDesk(venue);
    openPrintDesk(venue);
    const remarks = await openRoomDesk(venue);
    const addresses = { teacher: `${origin}/teacher/#key=${key}`, projector: `${origin}/` };
    return { venue, addresses, remarks, close };
  } catch (error) {
    await close();
    throw error;
  }
}
