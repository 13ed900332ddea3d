import { expect, test } from "vitest";
import { button, buzz, ends, linesFor, scores, turnDisk, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";

const openConsole = useConsoles();

test("the box for a typed claim is out of sight until a key or a tap asks for it", async () => {
  const { desk, teacher } = await openConsole();
  await quickGame(teacher, { settings: { diskCount: 2, claimSeconds: null } });
  const width = () => desk.locator("claim-entry form").evaluate((form) => form.offsetWidth);
  const openers = [
    (text) => desk.keyboard.type(text),
    async (text) => {
      await button(desk, "Type it").click();
      await expect.poll(width).toBeGreaterThan(100);
      await desk.keyboard.type(text);
    },
  ];
  for (const [seat, type] of openers.entries()) {
    const race = await turnDisk(desk);
    await buzz(desk, seat);
    await desk.getByRole("textbox", { name: "The claim" }).waitFor();
    await expect.poll(width).toBe(0);
    await type(ends(linesFor(race)[0]));
    await expect.poll(width).toBeGreaterThan(100);
    await desk.keyboard.press("Enter");
    await scores(desk).toEqual([1, seat, 0]);
  }
});
