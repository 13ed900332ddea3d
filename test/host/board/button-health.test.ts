import { expect, test } from "vitest";
import { ButtonHealth } from "../../../host/board/status.ts";
import { range } from "../../../host/rules/lists.ts";
import { burst, spike } from "../../support/contacts.ts";
import { Workbench } from "../../support/workbench.ts";

async function watched() {
  const bench = new Workbench();
  const { kit, presses, losses } = await bench.openKit();
  const each = (field) => kit.view.buttons.map((button) => Number(button[field]));
  return { bench, presses, losses, each };
}

test("a cable is noisy from its tenth spike, until it has been quiet for 20 seconds", async () => {
  const { bench, presses, losses, each } = await watched();
  for (const count of range(1, 10)) {
    expect(each("noisy")).toEqual([0, 0, 0, 0, 0, 0, 0]);
    spike(bench.chip, 2, bench.chip.now + 1, 0.1);
    await bench.run(300);
    expect(each("rejected")).toEqual([0, 0, count, 0, 0, 0, 0]);
  }
  await bench.run(19_000);
  expect(each("noisy")).toEqual([0, 0, 1, 0, 0, 0, 0]);
  await bench.run(1000);
  expect(each("noisy")).toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect([presses, losses, each("rejected")[2]]).toEqual([[], [], 10]);
});

test("a burst names its own cables, whose buttons go on working", async () => {
  const { bench, presses, losses, each } = await watched();
  for (const button of [0, 6]) burst(bench.chip, button, bench.chip.now + 1);
  await bench.run(300);
  await bench.tap(0);
  expect(each("noisy")).toEqual([1, 0, 0, 0, 0, 0, 1]);
  expect([presses.map(({ button }) => button), losses]).toEqual([[0], []]);
});

test("a garbled count is not believed", async () => {
  const { bench, losses, each } = await watched();
  bench.wire.onBytes(Uint8Array.of(0xf0, 0x05, 99, 0, 0, 0, 0, 0, 0, 0, 0, 0xf7));
  await bench.run(300);
  expect(each("rejected")).toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect(losses).toEqual([expect.stringContaining("garbled")]);
});

test.each([1, 2, 3])(
  "a worn switch, pressed %d times a heartbeat, is no noisy cable",
  (presses) => {
    const health = new ButtonHealth({ now: () => 0, after: () => () => {} }, () => {});
    for (const beat of range(1, 200)) {
      for (const press of range(1, presses)) health.pressed(250 * beat + 80 * press);
      health.rejected(3 * presses);
    }
    expect(health.view).toMatchObject({ noisy: false, rejected: 600 * presses });
  },
);
