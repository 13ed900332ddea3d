import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../host/rules/lists.ts";
import { below, pick } from "../../../host/rules/random.ts";

const junk = (random) => range(0, below(random, 40)).map(() => below(random, 256));

/** Changes the next bytes that the chip sends, and resolves when it has. */
const spoilNext = (arduino, spoil) =>
  new Promise((resolve) => {
    arduino.tamper = (bytes) => {
      arduino.tamper = (later) => later;
      resolve();
      return spoil([...bytes]);
    };
  });

/**
 * What can befall a board. Each resolves when the board is back. `noticed` resolves when the host
 * has given the board up; `share` is how many of every 25 faults are of that kind.
 */
export const MISHAPS = {
  unplugged: {
    share: 8,
    async befall(arduino, random, noticed) {
      await arduino.unplug();
      await noticed();
      await sleep(200 * random());
      await arduino.replug();
    },
  },
  reset: {
    share: 7,
    befall: (arduino, random) => arduino.reset(pick(random, ["external", "brown-out"])),
  },
  "noise to the host": { share: 3, befall: (arduino, random) => arduino.noise(junk(random)) },
  "noise to the chip": {
    share: 2,
    befall: (arduino, random) => arduino.pacer.act((chip) => chip.receive(junk(random))),
  },
  "flipped bit": {
    share: 2,
    befall: (arduino, random) =>
      spoilNext(arduino, (bytes) => {
        const place = below(random, bytes.length);
        return bytes.with(place, bytes[place] ^ (1 << below(random, 8)));
      }),
  },
  "half a message": {
    share: 2,
    befall: (arduino) => spoilNext(arduino, (bytes) => bytes.slice(0, bytes.length >> 1)),
  },
  silent: {
    share: 1,
    async befall(arduino, _, noticed) {
      arduino.silent = true;
      await noticed();
      arduino.silent = false;
    },
  },
};
