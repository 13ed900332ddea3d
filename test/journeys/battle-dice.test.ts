import { describe, expect, test } from "vitest";
import { changeLesson, goTo, start } from "../support/console.ts";
import { button, seen, texts, EDITIONS, useConsoles } from "../support/pages.ts";
import { tapAttack } from "../support/dice-page.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  async function consoleOn(way, fields) {
    const { host, laptop, newLaptop, desk } = await openConsole({ seed: 4 });
    const projector = await laptop.open(host.projectorUrl);
    await desk.bringToFront();
    await changeLesson(desk, "Battle Dice", way);
    for (const [label, value] of Object.entries(fields)) {
      const field = desk
        .locator("dice-setup label")
        .filter({ hasText: new RegExp(`^\\W*${label}`) });
      if (/^(First|Second)/.test(label)) await field.locator("input").fill(value);
      else await field.locator("select").selectOption(value);
    }
    return { host, newLaptop, desk, projector };
  }

  const headline = (page) => seen(page, "dice-board header p");
  const faceUp = (page) => page.locator(".held .face");
  const handOf = async (page) => (await texts(page, "button.held:enabled")).map(Number);
  const life = async (page) => (await texts(page, ".life")).map((text) => Number(text.slice(1)));

  async function typeIn(page, text) {
    await page.keyboard.type(String(text));
    await page.keyboard.press("Enter");
  }

  /** Types the two highest or the two lowest cards of the side to play, and gives their product. */
  async function typeCards(page, end) {
    await expect.poll(() => handOf(page)).toHaveLength(7);
    const hand = await handOf(page);
    const [a, b] = end === "high" ? hand.slice(-2) : hand;
    await typeIn(page, `${a}${b}`);
    await page.locator("output").waitFor();
    return a * b;
  }

  test("two teams play a show from the keyboard, with a slip, a swap and an undo", async () => {
    const { desk, projector } = await consoleOn("Two teams", { First: "<b>Owls", Second: "狐狸" });
    await start(desk);
    await expect.poll(() => faceUp(projector).count()).toBe(14);
    expect(await texts(projector, "dice-side bdi")).toEqual(["<b>Owls", "狐狸"]);
    const before = await life(projector);
    const leader = before[0] < before[1] ? 0 : 1;

    const high = await typeCards(desk, "high");
    await typeIn(desk, high + 1);
    await headline(projector).toContain("Not quite");
    await headline(desk).toContain("Not quite");
    await typeIn(desk, high);
    await headline(desk).toContain(`can you beat ${high}?`);
    await desk.keyboard.press("c");
    await projector.locator(".lit .fighter:nth-child(2).front").waitFor();
    const low = await typeCards(desk, "low");
    await typeIn(desk, low);
    await headline(desk).toContain("Both attacks are in");
    await desk.keyboard.press("Space");
    await headline(projector).toContain(`${high} beats ${low}.`);
    expect(await life(projector)).toEqual(before.with(1 - leader, before[1 - leader] - 1));
    expect(await projector.locator(".fighter:nth-child(2).struck").count()).toBe(1);

    await desk.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => life(projector)).toEqual(before);
    await desk.getByRole("button", { name: "Settle the battle" }).dblclick();
    await desk.getByRole("button", { name: "Next battle" }).waitFor();
    await desk.getByRole("button", { name: "Undo" }).click();
    await desk.getByRole("button", { name: "Settle the battle" }).waitFor();
    await desk.locator("dice-board header").click();
    await desk.keyboard.press("Enter");
    await desk.getByRole("button", { name: "Next battle" }).waitFor();
    await desk.keyboard.press("Enter");
    await desk.waitForTimeout(1100);
    expect(await texts(projector, ".battle")).toEqual(["Battle 1"]);
    await desk.keyboard.press("Enter");
    await seen(projector, ".battle").toBe("Battle 2");
    expect(await faceUp(projector).count()).toBe(14);
  });

  test("on one screen a hand stays face down until its owner asks for it", async () => {
    const { desk, projector } = await consoleOn("One screen", {
      Products: "Typed; a slip counts as 0",
    });
    await start(desk);
    await expect.poll(() => life(projector)).toHaveLength(2);
    const before = await life(projector);
    const leader = before[0] < before[1] ? 0 : 1;
    for (const slip of [1, 0]) {
      await button(desk, "Show my cards").waitFor();
      expect(await faceUp(desk).count()).toBe(0);
      await button(desk, "Show my cards").click();
      const product = await typeCards(desk, slip ? "high" : "low");
      expect(await faceUp(projector).count()).toBe(0);
      await typeIn(desk, product + slip);
    }
    await seen(projector, ".battle").toBe("Battle 2");
    expect(await life(projector)).toEqual(before.with(leader, before[leader] - 1));
  });

  /** Each page attacks whenever it is its turn, until the first one shows a winner. */
  async function tapToTheEnd(pages) {
    while ((await pages[0].locator(".verdict").count()) === 0) {
      for (const [place, page] of pages.entries()) await tapAttack(page, place === 0);
      await pages[0].waitForTimeout(50);
    }
    return (await texts(pages[0], ".verdict"))[0];
  }

  test("a child plays the computer to the end", async () => {
    const { desk } = await consoleOn("One player", {
      First: "Ada",
      "The computer is": "Easy: plays any two cards",
      Dice: "One d4: shortest",
    });
    await start(desk);
    await seen(desk, "dice-side bdi").toBe("Ada | Computer (easy)");
    const verdict = await tapToTheEnd([desk]);
    const [own, computers] = await life(desk);
    expect(Math.min(own, computers)).toBe(0);
    expect(verdict).toBe(own > 0 ? "Winner: Ada" : "Winner: Computer (easy)");
    await goTo(desk, "Reports");
    await seen(desk, "reports-panel .players tbody th").toBe("Ada");
  });

  test.runIf(edition === "node")(
    "a tablet and a phone play a match, and keep their seats through a reload",
    async () => {
      const { host, newLaptop, desk, projector } = await consoleOn("On tablets", {
        Dice: "One d4: shortest",
      });
      await desk.getByLabel("Let tablets join").click();
      const { code } = await (await host.connect()).until(({ invitation }) => invitation);
      const devices = [];
      for (const [name, width, height] of [
        ["Софья", 1024, 768],
        ["Emmy", 360, 640],
      ]) {
        const page = await (await newLaptop({ width, height })).open(`${host.origin}/play#${code}`);
        await page.getByRole("textbox").fill(name);
        await page.keyboard.press("Enter");
        devices.push(page);
      }
      await seen(desk, "player-list strong").toBe("Софья | Emmy");
      await start(desk);

      const [tablet, phone] = devices;
      await expect.poll(() => faceUp(phone).count()).toBe(7);
      const hand = await texts(phone, ".held");
      await phone.reload();
      await expect.poll(() => texts(phone, ".held")).toEqual(hand);
      for (const viewport of [
        { width: 667, height: 375 },
        { width: 360, height: 640 },
      ]) {
        await phone.setViewportSize(viewport);
        const isInReach = async () => {
          const { x, y, width, height } = await phone.locator(".held").last().boundingBox();
          return width >= 44 && x + width <= viewport.width && y + height <= viewport.height;
        };
        await expect.poll(isInReach).toBe(true);
      }
      for (const page of [desk, projector]) {
        await expect.poll(() => page.locator(".held .back").count()).toBe(14);
      }

      const verdict = await tapToTheEnd([tablet, phone]);
      expect(verdict).toMatch(/^Winner: (Софья|Emmy)$/);
      for (const page of [phone, desk, projector]) await seen(page, ".verdict").toBe(verdict);
    },
  );
});
