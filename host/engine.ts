// The only place where the parts of a running host are put together.
import { randomInt } from "node:crypto";
import { openKitDesk } from "./board/kit/desk.ts";
import { systemClock } from "./node/clock.ts";
import type { Clock } from "./ports/clock.ts";
import { openPrintDesk } from "./print/requests.ts";
import { openRoomDesk } from "./tablets/tablets.ts";
import { MAX_SEED } from "./rules/random.ts";
import { openSchoolDesk } from "./school/requests.ts";
import { openBattleDiceDesk } from "./show/battle-dice/requests.ts";
import { Controls } from "./show/controls.ts";
import { openHallDesk } from "./show/requests.ts";
import { GameRegistry } from "./show/game-registry.ts";
import { Seating } from "./show/seating.ts";
import { openTribulationDesk } from "./show/tribulation/requests.ts";
import type { ShowOptions, Venue } from "./show/venue.ts";
import { lockFolder } from "./node/folder-lock.ts";
import { teacherKey } from "./node/teacher-key.ts";
import { LOOPBACK, HttpServer } from "./node/http-server.ts";
import { ClientHub } from "./clients/client-hub.ts";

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
  const hub = new ClientHub(key, clock);
  let seeds = 0;
  const venue: Venue = {
    options,
    clock,
    hub,
    site: new HttpServer(options.port, key, hub, clock),
    registry: new GameRegistry(options.dataFolder, clock),
    seating: new Seating(),
    controls: new Controls(),
    nextSeed: () =>
      (options.seed === undefined ? randomInt(MAX_SEED) : options.seed + seeds++) >>> 0,
    atClose: (work) => void closers.push(work),
  };
  hub.on("close", (client) => venue.seating.seat(client, null));
  venue.atClose(() => {
    venue.registry.stop();
    venue.site.stop();
    hub.stop();
  });

  try {
    openHallDesk(venue);
    openTribulationDesk(venue);
    await venue.site.listen(LOOPBACK);
    origin = `http://localhost:${venue.site.port}`;
    venue.registry.reopenRecent();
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
