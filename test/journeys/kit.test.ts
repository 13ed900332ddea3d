import { describe, expect, test } from "vitest";
import { bootloadersAvailable, plugInWithBootloader } from "../support/bootloaders.ts";
import { burst } from "../support/contacts.ts";
import { goTo, openBuzzers } from "../support/console.ts";
import { pretendGamepads } from "../support/gamepads.ts";
import { makeMove } from "../support/dice-table.ts";
import { EDITIONS, useConsoles } from "../support/pages.ts";
import { releasedFlash } from "../support/released-firmware.ts";
import { boardIs, playRound } from "../support/round.ts";
import { phaseIs, quickGame, raceIsLive } from "../support/show.ts";
import { startLesson } from "../support/start.ts";
import { stockFlash } from "../support/stock-firmata.ts";
import { arduinoForTest } from "../support/wired-kit.ts";

/** Wide, so that a busy computer cannot give the verdict between two presses on their way. */
const PATIENT = { tieWindowMs: 200 };

describe.each(EDITIONS)("%s", (edition) => {
  const openHost = useConsoles(edition);

  async function openConsole(options) {
    const prepare = ({ context }) => context.addInitScript(pretendGamepads);
    const viewport = { width: 1280, height: 800 };
    const { teacher, desk: page } = await openHost({ prepare, viewport, ...options });
    const button = (name) => page.getByRole("button", { name, exact: true });
    const tile = (name) => page.getByRole("listitem", { name, exact: true });
    const sees = (text) => page.getByText(text).first().waitFor();
    return {
      teacher,
      page,
      button,
      tile,
      sees,
      startGame: async (settings) => {
        const game = await quickGame(teacher, { settings, seats: [{}, {}, {}, {}, {}, {}] });
        await page.locator("game-stage").waitFor();
        return game;
      },
      offerTo: async (name) => {
        await tile(name).getByRole("button", { name: "Give it a button" }).click();
        await sees(`button for ${name} now`);
      },
      claimant: async () => (await teacher.until(phaseIs("claim"))).phase.seat,
    };
  }

  test("Space turns the disk, and each seat has its key, with or without Shift", async () => {
    const { teacher, page, startGame, claimant } = await openConsole();
    const game = await startGame({ penalty: "none" });
    await page.keyboard.press("Space");
    for (const [seat, key] of ["q", "p", "z", "Shift+M", "t", "n"].entries()) {
      await raceIsLive(teacher);
      await page.keyboard.press(key);
      expect(await claimant()).toBe(seat);
      await teacher.request("tribulation.reject", { game });
    }
  });

  test("a held key never counts, and keys are ordered by their own times", async () => {
    const { teacher, page, startGame } = await openConsole();
    await startGame(PATIENT);
    await page.keyboard.down("q");
    await page.keyboard.press("Space");
    await raceIsLive(teacher);
    await page.keyboard.down("q");
    await page.evaluate(() => {
      const keyDown = (key) =>
        new KeyboardEvent("keydown", { key, code: `Key${key.toUpperCase()}` });
      const earlier = keyDown("z");
      while (performance.now() < earlier.timeStamp + 4);
      const later = keyDown("p");
      window.dispatchEvent(later);
      window.dispatchEvent(earlier);
    });
    const { order } = (await teacher.until(phaseIs("ready"))).photoFinish;
    expect(order.map(({ seat }) => seat)).toEqual([2, 1]);
  });

  test("the virtual board's buttons play, and it shows the disk and the lamp", async () => {
    const { teacher, page, button, startGame, claimant } = await openConsole({ board: "virtual" });
    await teacher.until(boardIs("virtual"));
    await startGame();
    await button("Reveal button").click();
    const { disk } = await raceIsLive(teacher);
    await page.getByRole("img", { name: `LED digits: ${disk}`, exact: true }).waitFor();
    await button("Green's buzzer").click();
    expect(await claimant()).toBe(2);
    await page.getByRole("img", { name: "Green's lamp: on" }).waitFor();
  });

  test("the check shows the virtual board, whose buttons and lights it tries", async () => {
    const { page, button, tile } = await openConsole({ board: "virtual" });
    await openBuzzers(page);
    await button("Start the check").click();
    await tile("Blue").getByText("not tried").waitFor();
    await button("Blue's buzzer").click();
    await tile("Blue").getByText("Virtual D3: ✓ 1 press").waitFor();
    // It shows only briefly, so it is looked for in every frame, from before the click.
    const digits = await page.getByRole("img", { name: "LED digits" }).elementHandle();
    await Promise.all([
      page.waitForFunction((shown) => shown.ariaLabel === "LED digits: 88", digits),
      button("Test lamps and digits").click(),
    ]);
    await expect(button("Go back to the usual buttons").count()).resolves.toBe(0);
  });

  test("the press that wakes a gamepad counts, and one made long before does not", async () => {
    const { teacher, page, startGame, claimant } = await openConsole();
    await teacher.request("buzzers.give", { input: "pad:0:0:Old", owner: 1 });
    await teacher.request("buzzers.give", { input: "pad:0:0:Fresh", owner: 4 });
    await startGame({ tieWindowMs: 0 });
    await page.keyboard.press("Space");
    await raceIsLive(teacher);
    await page.waitForTimeout(400);
    await page.evaluate(() => {
      const pad = (id, age) => ({
        id,
        buttons: [{ pressed: true }],
        timestamp: performance.now() - age,
      });
      const pads = [pad("Old", 300), pad("Fresh", 0)];
      navigator.getGamepads = () => pads;
      window.dispatchEvent(new Event("gamepadconnected"));
    });
    expect(await claimant()).toBe(4);
  });

  test("a clicker is given to the reveal, and a gamepad's buttons to teams", async () => {
    const { teacher, page, tile, sees, offerTo, startGame, claimant } = await openConsole();
    await page.evaluate(() => gamepads.plugIn("Quiz Pad (Vendor: 1234 Product: 0001)", 4));
    const hold = (...held) => page.evaluate((buttons) => gamepads.hold(0, buttons), held);
    await openBuzzers(page);
    await offerTo("Red");
    await page.keyboard.press("Escape");
    await sees("Press each button");
    await page.keyboard.press("PageDown");
    await sees("Page down belongs to nobody yet");
    await offerTo("Reveal");
    await page.keyboard.press("Shift");
    await page.keyboard.press("PageDown");
    await tile("Reveal").getByText("Page down").waitFor();
    for (const [index, team] of ["Yellow", "Blue"].entries()) {
      await offerTo(team);
      await hold(index);
      await tile(team)
        .getByText(`Quiz Pad, button ${index + 1}`)
        .waitFor();
      await hold();
    }

    const game = await startGame(PATIENT);
    await sees("Gamepads and keys");
    await page.keyboard.press("PageDown");
    await raceIsLive(teacher);
    await hold(0, 1);
    const { phase, photoFinish } = await teacher.until(phaseIs("ready"));
    expect(phase.result).toMatchObject({ how: "tied", seats: expect.arrayContaining([1, 3]) });
    expect(photoFinish.order[1].gapMs).toBeLessThan(1);

    await hold(1);
    await teacher.request("tribulation.turn", { game });
    await raceIsLive(teacher);
    await hold(0, 1);
    expect(await claimant()).toBe(3);
  });

  test("the reveal key settles a battle in a Battle Dice show", async () => {
    const { teacher, page } = await openConsole();
    await startLesson(teacher, "battle-dice", { dice: { mode: "show", dice: [20, 20] }, seed: 7 });
    await teacher.until(({ dice }) => dice);
    while (teacher.parts.dice.phase !== "showdown") await makeMove(teacher);
    await page.locator("dice-console").waitFor();
    await page.keyboard.press("Space");
    expect(await teacher.until(({ dice }) => dice.hit)).toMatchObject({ seat: 1 });
  });

  test("the check lights a pressed seat, names faults, and tests the lights", async () => {
    const arduino = await arduinoForTest();
    arduino.press(4);
    arduino.chip.backpack.rewire("loose");
    const { teacher, page, button, tile, sees } = await openConsole({ arduino });
    await teacher.until(boardIs("live"));
    await openBuzzers(page);
    await button("Start the check").click();
    await sees("not tried");
    arduino.press(1);
    await expect.poll(() => tile("Blue").getAttribute("class")).toContain("lit");
    arduino.release(1);
    await tile("Blue").getByText("Pin D3: ✓ 1 press").waitFor();

    await tile("Purple").getByText("Pin D6 is stuck").waitFor();
    await sees("Purple's button, on pin D6, is stuck. It is down all the time");
    arduino.move([
      [4, false, 0],
      [4, true, 200],
    ]);
    await tile("Purple").getByText("Pin D6 is normally closed").waitFor();
    await arduino.race(
      [0, 50, 100, 150].map((at) => [0, at]),
      10,
    );
    await tile("Red").getByText("Pin D2 is chattering").waitFor();

    await button("Test lamps and digits").click();
    await expect.poll(() => arduino.leds.lamps.every(Boolean)).toBe(true);
    await sees("The digits do not answer");
    await goTo(page, "Today");
    await expect.poll(() => teacher.parts.buzzers.check).toBeNull();
  });

  test.runIf(bootloadersAvailable)(
    "stock Firmata is upgraded when asked, at a second try",
    async () => {
      const uno = await plugInWithBootloader("optiboot", stockFlash());
      const written = [];
      uno.onPage = (address) => written.push(address) && address === 0 && (uno.flash[9] ^= 1);
      const { teacher, page, button, sees } = await openConsole({ arduino: uno });
      await openBuzzers(page);
      await sees("Its timing is coarser");
      await button("Upgrade the firmware").click();
      await sees("This replaces whatever program");
      expect(written).toEqual([]);
      await button("Flash it").click();
      await sees("not what was written");

      uno.onPage = () => {};
      await button("Try flashing again").click();
      await button("Flash it").click();
      await sees("read back correctly");
      expect((await teacher.until(boardIs("live"))).firmware.kind).toBe("tribulation");
      const shown = teacher.received.flatMap(
        ({ value }) => value?.connected?.[0].flash?.percent ?? [],
      );
      expect(shown).toEqual(expect.arrayContaining([0, 50, 100]));
      expect(await playRound(teacher, (index) => uno.tap(index), 2)).toEqual([0, 0, 1]);
    },
  );

  test.runIf(bootloadersAvailable)(
    "firmware 1.0 is offered an upgrade with the reason, after which a noisy cable is named",
    async () => {
      const uno = await plugInWithBootloader("optiboot", releasedFlash());
      const { teacher, page, button, tile, sees } = await openConsole({ arduino: uno });
      await openBuzzers(page);
      await sees("The old one can take a spike of noise on a cable for a press");
      await button("Upgrade the firmware").click();
      await button("Flash it").click();
      await sees("read back correctly");
      expect((await teacher.until(boardIs("live"))).firmware.outdated).toBe(false);

      await button("Start the check").click();
      await sees("not tried");
      uno.pacer.act((chip) => burst(chip, 0, chip.now));
      await sees("Red's cable is noisy");
      await sees("Move the cable away from mains leads");
      uno.press(0);
      await tile("Red").getByText("Pin D2: ✓ 1 press").waitFor();
      expect(await tile("Red").getAttribute("class")).toContain("lit");
    },
  );
});
