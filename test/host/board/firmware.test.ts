// The shipped image on the simulated chip, with no host: contacts and noise in, bytes out.
import { describe, expect, test } from "vitest";
import { Chip } from "../../../host/board/sim/chip.ts";
import { ourFlash } from "../../../host/board/sim/image.ts";
import { range } from "../../../host/rules/lists.ts";
import { seededRandom } from "../../../host/rules/random.ts";
import { bounce, burst, BURST, disturb, spike } from "../../support/contacts.ts";

const [DOWN, UP, CLOCK, REJECTED] = [1, 2, 3, 5];
const BUTTONS = range(0, 6);
/** By now the chip has booted, and has armed its buttons. */
const START = 100;
/** One interrupt may be running when an edge comes, and then its own has to begin. */
const STAMP_MS = 0.01;

function boot(flash = ourFlash()) {
  const chip = new Chip({ flash });
  chip.runUntil(START - 20);
  const messages = [];
  let body = [];
  chip.onByte = (byte) => {
    if (byte === 0xf7) messages.push({ body, sentBy: chip.now });
    body = byte >= 0x80 ? [] : [...body, byte];
  };
  const stampsBy = (time) => {
    chip.runUntil(time);
    return messages.flatMap(({ body: [kind, , detail, ...rest], sentBy }) => {
      const at = rest.slice(0, 4).reduceRight((sum, byte) => sum * 128 + byte, 0) / 2000;
      return kind === REJECTED ? [] : [{ kind, detail, at, sentBy }];
    });
  };
  const downsBy = (time) => stampsBy(time).filter(({ kind }) => kind === DOWN);
  const askRejected = () => {
    messages.length = 0;
    chip.receive([0xf0, REJECTED, 0xf7]);
    chip.runUntil(chip.now + 10);
    return messages[0]?.body.slice(1, 8);
  };
  return { chip, messages, stampsBy, downsBy, askRejected, random: seededRandom(9) };
}

function expectOnePress(downs, button, at, { early = 0, late = 0 } = {}) {
  expect(downs.map(({ detail }) => detail)).toEqual([1 << button]);
  // The chip starts its timer, after clearing its memory, a little later than the simulation's.
  const offset = downs[0].at - at + clockLag;
  expect(offset).toBeGreaterThan(-early - STAMP_MS);
  expect(offset).toBeLessThan(late + STAMP_MS);
}

const clockLag = (() => {
  const { chip, downsBy } = boot();
  chip.setContact(0, true, START);
  return START - downsBy(START + 10)[0].at;
})();

describe("noise is no press", () => {
  test.each([0.001, 0.002, 0.025, 0.05, 0.2, 0.35])("a spike of %d ms, on any pins", (ms) => {
    const { chip, stampsBy } = boot();
    for (const mask of range(1, 127)) {
      for (const n of BUTTONS) if (mask & (1 << n)) spike(chip, n, START + mask * 1.37, ms);
    }
    expect(stampsBy(START + 250)).toEqual([]);
  });

  // 50 µs is a spike of 25 that a long cable has stretched.
  test.each([0.025, 0.05, 0.15])("bursts of %d ms spikes, in step or not", (ms) => {
    const { chip, stampsBy } = boot();
    for (const button of BUTTONS) {
      burst(chip, button, START, ms);
      burst(chip, button, START + 50 + button * 0.029, ms);
    }
    expect(stampsBy(START + 120)).toEqual([]);
  });

  test("nor is a cable that swings too fast to follow, and another's press still counts", () => {
    const { chip, downsBy } = boot();
    for (const n of range(0, 9999)) spike(chip, 0, START + n * 0.006, 0.003);
    chip.setContact(4, true, START + 20);
    expectOnePress(downsBy(START + 100), 4, START + 20, { late: 5 });
  });
});

describe("a real press", () => {
  /** Plays each trial 80 ms after the last. `trial` returns what is expected of its one press. */
  function trials(count, trial) {
    const { chip, downsBy, messages, random } = boot();
    for (const n of range(0, count - 1)) {
      const [button, at] = [n % 7, START + 80 * n + 4 * random()];
      messages.length = 0;
      bounce(chip, random, button, true, at);
      const { heldMs = 20, ...slack } = trial({ chip, random, button, at }) ?? {};
      bounce(chip, random, button, false, at + heldMs);
      expectOnePress(downsBy(at + 55), button, at, slack);
    }
  }

  test("is stamped at its first edge, though it bounces and is over in 5 ms", () =>
    trials(300, () => ({ heldMs: 5 })));

  test("is not backdated by a spike 1 ms or more before it", () =>
    trials(100, ({ chip, random, button, at }) => spike(chip, button, at - 1 - 4 * random(), 0.2)));

  test("is backdated by under 1 ms by a spike that is as close as a bounce", () =>
    trials(50, ({ chip, random, button, at }) => {
      spike(chip, button, at - random(), 0.2);
      return { early: 0.95 };
    }));

  test("keeps its stamp in a burst on its own cable, but for a spike that it runs into", () =>
    trials(100, ({ chip, random, button, at }) => {
      burst(chip, button, at - BURST.ms * random());
      return { early: BURST.spikeMs };
    }));

  test("is out by 5 ms at most in a burst of spikes as long as bounces", () =>
    trials(50, ({ chip, random, button, at }) => {
      burst(chip, button, at - BURST.ms * random(), 0.1);
      return { early: 5, late: 5 };
    }));

  test("keeps its stamp whatever is on the other cables", () =>
    trials(100, ({ chip, random, button, at }) => {
      const buttons = BUTTONS.filter((other) => other !== button);
      disturb(chip, random, { at: at - random(), isBurst: random() < 0.7, buttons });
    }));

  test("is on the line within 0.7 ms of a clean edge", () => {
    const { chip, downsBy } = boot();
    chip.setContact(3, true, START);
    const stampMs = (11 * 10 * 1000) / chip.parts.uart.usart.baudRate;
    expect(downsBy(START + 10)[0].sentBy - stampMs - START).toBeLessThan(0.7);
  });

  test("is held through breaks, and released on time though spikes go on", () => {
    const { chip, stampsBy } = boot();
    chip.setContact(6, true, START);
    for (const n of range(1, 40)) {
      chip.setContact(6, false, START + n * 2);
      chip.setContact(6, true, START + n * 2 + 0.2);
    }
    chip.setContact(6, false, START + 100);
    for (const n of range(1, 50)) spike(chip, 6, START + 100 + n * 3, 0.2);
    const stamps = stampsBy(START + 300);
    expect(stamps.map(({ kind }) => kind)).toEqual([DOWN, UP]);
    expect(stamps[1].at - stamps[0].at).toBeGreaterThanOrEqual(120);
    expect(stamps[1].at - stamps[0].at).toBeLessThan(125);
  });
});

describe("order", () => {
  /** The slowest that a press can be to prove real. */
  function stutter(chip, button, at) {
    for (const n of range(0, 3)) spike(chip, button, at + n * 0.95, 0.35);
    chip.setContact(button, true, at + 3.8);
  }

  test("a press that is slow to prove real leaves before a later, cleaner one", () => {
    const { chip, downsBy } = boot();
    stutter(chip, 5, START);
    chip.setContact(1, true, START + 0.01);
    expect(downsBy(START + 20).map(({ detail }) => detail)).toEqual([32, 2]);
  });

  test("presses that begin together share a stamp, however they bounce", () => {
    const { chip, downsBy } = boot();
    stutter(chip, 5, START);
    chip.setContact(1, true, START);
    expect(downsBy(START + 20).map(({ detail }) => detail)).toEqual([34]);
  });

  test("a Clock answer waits for a press that began before the question", () => {
    const { chip, stampsBy } = boot();
    stutter(chip, 2, START);
    chip.runUntil(START);
    chip.receive([0xf0, CLOCK, 7, 0xf7]);
    expect(stampsBy(START + 20).map(({ kind }) => kind)).toEqual([DOWN, CLOCK]);
  });

  test("under endless noise, stamps never go backwards and the Clock is always answered", () => {
    const { chip, stampsBy, random } = boot();
    for (const n of range(0, 2999)) spike(chip, 0, START + n * 0.5, 0.2);
    const askedAt = range(0, 24).map((n) => {
      const at = START + n * 60;
      for (const button of [1, 2, 3]) {
        bounce(chip, random, button, true, at + 3 * random());
        bounce(chip, random, button, false, at + 20);
      }
      chip.runUntil(at + 3 * random());
      chip.receive([0xf0, CLOCK, n, 0xf7]);
      return chip.now;
    });
    const stamps = stampsBy(START + 1600);
    const times = stamps.map(({ at }) => at);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    const pressed = stamps.filter(({ kind }) => kind === DOWN).map(({ detail }) => detail);
    expect(pressed.reduce((sum, mask) => sum + mask)).toBe(25 * 0b1110);
    const answers = stamps.filter(({ kind }) => kind === CLOCK);
    expect(answers).toHaveLength(25);
    for (const { at, detail, sentBy } of answers) {
      expect(at + clockLag).toBeGreaterThan(askedAt[detail]);
      expect(sentBy - askedAt[detail]).toBeLessThan(16);
    }
  });
});

test("spikes are counted for each button and told only when asked; bounces are not counted", () => {
  const { chip, messages, askRejected, random } = boot();
  for (const n of range(0, 2)) spike(chip, 0, START + 5 * n, 0.2);
  burst(chip, 2, START);
  for (const n of range(0, 2)) burst(chip, 6, START + 20 * n, 0.1);
  chip.runUntil(START + 100);
  expect(messages).toEqual([]);
  expect(askRejected()).toEqual([3, 0, BURST.spikes, 0, 0, 0, 127]);
  for (const button of BUTTONS) {
    bounce(chip, random, button, true, chip.now);
    bounce(chip, random, button, false, chip.now + 30);
  }
  chip.runUntil(chip.now + 100);
  expect(askRejected()).toBeUndefined();
});

describe("the baud rate", () => {
  // What each runs at when it is asked for 57,600. A genuine Uno's is set in Arduino-usbserial.c.
  const ADAPTERS = {
    "ATmega16U2, on a genuine Uno": 16e6 / 16 / 17,
    CH340: 12e6 / 208,
    FT232R: 3e6 / 52.125,
  };
  const apart = (flash, rate) => Math.abs(boot(flash).chip.parts.uart.usart.baudRate / rate - 1);

  test("is exactly a genuine Uno's", () => {
    const genuine = ADAPTERS["ATmega16U2, on a genuine Uno"];
    expect(apart(ourFlash(), genuine)).toBeLessThan(0.0001);
  });

  // Half of the 4.58% that the ATmega328P's data sheet allows the two ends together, at single speed.
  test.each(Object.entries(ADAPTERS))("is within 2.29 per cent of the %s", (_, rate) => {
    expect(apart(ourFlash(), rate)).toBeLessThan(0.0229);
  });
});
