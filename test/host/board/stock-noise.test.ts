import { describe, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { burst, spike } from "../../support/contacts.ts";
import { countPhantoms } from "../../support/races.ts";
import { stockFlash } from "../../support/stock-firmata.ts";
import { Workbench } from "../../support/workbench.ts";

/** Stock Firmata blinks its version for this long before it listens. */
const BOOT_MS = 2000;

describe.each([
  ["a quick adapter", { batchMs: 1, shortestTapMs: 15, forgottenAfterMs: 10 }],
  ["one that holds bytes for 16 ms", { batchMs: 16, shortestTapMs: 30, forgottenAfterMs: 50 }],
])("stock Firmata through %s", (_, { batchMs, shortestTapMs, forgottenAfterMs }) => {
  async function open() {
    const bench = new Workbench({ flash: stockFlash(), ageMs: BOOT_MS, batchMs });
    return { bench, ...(await bench.openKit()) };
  }

  test("takes neither spikes nor bursts for presses, and counts them", async () => {
    const { bench, kit, ...told } = await open();
    const noise = { loneSpikes: 20, bursts: 12 };
    expect(await countPhantoms(bench, told, noise)).toMatchObject({ phantoms: 0, deafButtons: 0 });
    expect(told.losses).toEqual([]);
    expect(kit.view.buttons.every(({ rejected }) => rejected > 0)).toBe(true);
  });

  test(`counts a tap of ${shortestTapMs} ms, and does not backdate it to an old spike`, async () => {
    const { bench, presses } = await open();
    for (const n of range(0, 11)) {
      spike(bench.chip, n % 6, bench.chip.now, 0.2);
      const pressedAt = bench.press(n % 6, forgottenAfterMs);
      bench.release(n % 6, forgottenAfterMs + shortestTapMs);
      await bench.run(forgottenAfterMs + 80 + 16 * bench.random());
      const [press, ...others] = presses.splice(0);
      expect([press?.button, others]).toEqual([n % 6, []]);
      expect(press.at).toBeGreaterThan(pressedAt);
    }
  });

  test("counts a press in a burst once, and frees the reveal though spikes go on", async () => {
    const { bench, reveals } = await open();
    const { now } = bench.chip;
    burst(bench.chip, 6, now);
    bench.press(6, 7);
    bench.release(6, 100);
    for (const n of range(0, 40)) spike(bench.chip, 6, now + 110 + n * 7, 0.2);
    await bench.run(250);
    expect(reveals).toEqual([true, false]);
  });
});
