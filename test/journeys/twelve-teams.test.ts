// Two simulated Unos, each behind a pseudo-terminal that serialport opens. The browser reaches them
// through a stand-in for Web Serial, which gives no serial numbers.
import { describe, expect, test } from "vitest";
import { goTo, openBuzzers } from "../support/console.ts";
import {
  button,
  EDITIONS,
  ends,
  linesFor,
  liveRace,
  phase,
  scores,
  seen,
  typeClaim,
  useConsoles,
} from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { canPretendUsb, pretendUsb, USB } from "../support/usb.ts";
import { usbSockets } from "../support/web-serial.ts";
import { arduinoForTest } from "../support/wired-kit.ts";

const lampsOf = (...unos) =>
  expect.poll(() => unos.map(({ leds }) => leds.lamps.map(Number).join("")).join(" "), {
    interval: 20,
  });
const boardsAre = (count, isSo) => (parts) => parts.boards.connected.filter(isSo).length === count;
const isPlaying = ({ state, number }) => state === "live" && number !== null;

describe.runIf(canPretendUsb).each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("twelve teams play on two Unos, through a tie, a pulled cable and a swap of ports", async () => {
    const a = await arduinoForTest({ drift: 0.005 });
    const b = await arduinoForTest({ drift: -0.005, seed: 2 });
    const usb = pretendUsb();
    const list = (...unos) =>
      usb.plug(...unos.map((uno) => [uno.path, USB.uno, uno === a ? "A1" : "B2"]));
    list(a, b);
    const prepare = async ({ context }) => {
      const sockets = edition === "one-file" && (await usbSockets(context));
      if (sockets) for (const uno of [a, b]) sockets.plug(uno);
    };
    const { desk, teacher } = await openConsole({ board: "auto", through: usb.through, prepare });
    await openBuzzers(desk);
    await button(desk, "Use them all").click();
    await teacher.until(boardsAre(2, isPlaying));
    await seen(desk, "buzzers-panel h2").toContain("Buzzers connected");

    // The window is wide, so that a busy computer cannot part two presses that are meant to tie.
    const seats = Array.from({ length: 12 }, () => ({}));
    await quickGame(teacher, { seats, settings: { tieWindowMs: 300 } });
    await goTo(desk, "Now playing");
    const won = seats.map(() => 0);
    async function win(uno, pin, seat, lamps) {
      const race = await liveRace(desk);
      await uno.tap(pin);
      await desk.locator(`[data-phase="claim"] [data-seat="${seat}"].lit`).waitFor();
      await lampsOf(a, b).toBe(lamps);
      expect([a.leds.digits, b.leds.digits]).toEqual([`${race.disk}`, `${race.disk}`]);
      await typeClaim(desk, ends(linesFor(race)[0]));
      won[seat]++;
      await scores(desk).toEqual(won);
    }
    await b.tap(6);
    await win(b, 5, 11, "000000 000001");

    await a.tap(6);
    await liveRace(desk);
    await Promise.all([a.tap(1), b.tap(2)]);
    await seen(desk, ".banner [role=status]").toMatch(/(Blue and Brown|Brown and Blue) tied/);
    await lampsOf(a).toBe("010000");
    await lampsOf(b).toBe("001000");

    await a.tap(6);
    await phase(desk, "race");
    await b.unplug();
    list(a);
    await desk.getByText("Pink, Teal, Brown, Silver, Lime and Indigo have no buzzer").waitFor();
    expect(teacher.parts.tribulation.paused).toBe(true);

    await a.unplug();
    list();
    // A real cable changes /dev, which makes the host list its ports again. Here that takes time.
    await teacher.until(
      ({ boards }) =>
        boards.connected[0].candidates.length === 0 && !boards.connected.some(isPlaying),
    );
    [a.path, b.path] = [b.path, a.path];
    list(b, a);
    if (edition === "node")
      await teacher.until(({ boards }) => boards.connected[0].candidates.length === 2);
    for (const uno of [b, a]) await uno.replug();
    if (edition === "one-file") {
      await teacher.until(boardsAre(2, ({ isUnknown }) => isUnknown));
      await button(desk, "Which board is which?").click();
      await b.tap(0);
      await desk.locator("board-card .pressed").getByRole("button", { name: /^Pink/ }).click();
      await goTo(desk, "Now playing");
    }
    await teacher.until(boardsAre(2, isPlaying));
    await b.settle(100);
    await b.tap(6);
    await win(a, 3, 3, "000100 000000");
    await a.tap(6);
    await win(b, 0, 6, "000000 100000");
  }, 120_000);
});
