import { describe, expect, test } from "vitest";
import { sheetCode } from "../../host/rules/tribulation/sheet-code.ts";
import { giveSum, homeworkUrl, sumsOnShow } from "../support/homework-page.ts";
import { button, EDITIONS, seen, texts, useLaptops } from "../support/pages.ts";
import { runningHost } from "../support/show.ts";

const codeFor = (maths) =>
  sheetCode({ four: false, brackets: false, number: 77, level: 2, ...maths });
const hasSeven = ({ factors }) => factors.includes(7);

describe.each(EDITIONS)("%s", (edition) => {
  const newDevice = useLaptops();

  async function onAPhone(code) {
    const host = edition === "node" && (await runningHost());
    const phone = await newDevice({ width: 360, height: 640 });
    return phone.open(homeworkUrl(edition, host, code));
  }

  test("a child does a sheet on a phone, is told of a slip, and can come back to it", async () => {
    const page = await onAPhone(codeFor({ focusTables: [7] }));
    await seen(page, "h1").toBe("The 7 times table");
    const right = (await sumsOnShow(page)).find(hasSeven);
    await giveSum(page, { ...right, sign: right.sign === "+" ? "−" : "+" });
    await seen(page, "[role=status]").toMatch(/= \d+, not \d+/);
    await giveSum(page, right);
    await seen(page, "h2").toContain("Yes!");
    await button(page, "Next").click();
    await button(page, "Give me a hint").dblclick();
    await seen(page, "[role=status]").toMatch(/^Multiply (7 by \d+|\d+ by 7)/);
    await button(page, "Show me the answer").click();
    await page.reload();
    for (let left = 6; left > 0; left--) {
      await seen(page, "h2").toMatch(/^Make/);
      await giveSum(page, (await sumsOnShow(page)).find(hasSeven));
      await button(page, "Next").click();
    }
    await seen(page, "h2").toBe("You found 7 out of 8!");
    const size = () => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ];
    expect(await page.evaluate(size)).toEqual([360, 640]);
    expect([page.workers(), await page.evaluate(() => indexedDB.databases())]).toEqual([[], []]);
  });

  test("the easiest sheet starts with stepping stones, and has its table on the page", async () => {
    const page = await onAPhone(codeFor({ focusTables: [8], level: 1, revised: true }));
    await seen(page, "td").toBe("8 | 16 | 24 | 32 | 40 | 48 | 56 | 64 | 72 | 80");
    const last = await page.locator("td").last().boundingBox();
    expect(last.x + last.width).toBeLessThanOrEqual(360);
    const grid = (await texts(page, "digit-grid .digit")).map(Number);
    const stone = Number((await texts(page, "nav button"))[0]);
    const pairs = [...grid.keys()].flatMap((one) =>
      [1, 4, 5, 6]
        .map((step) => [one, one + step])
        .filter(([, other]) => other < 25 && Math.abs((one % 5) - (other % 5)) <= 1),
    );
    const tap = async (isRight) => {
      const pair = pairs.find(([a, b]) => (grid[a] * grid[b] === stone) === isRight);
      for (const cell of pair) await page.locator(`[data-cell="${cell}"]`).click();
    };
    await tap(false);
    await seen(page, "[role=status]").toMatch(new RegExp(`^\\d+ × \\d+ = \\d+, not ${stone}`));
    await tap(true);
    await seen(page, "h2").toMatch(new RegExp(`Yes! \\d+ × \\d+ = ${stone}$`));
    await page.locator("nav button").nth(3).click();
    await giveSum(
      page,
      (await sumsOnShow(page)).find(({ factors }) => factors.includes(8)),
    );
    await seen(page, "h2").toMatch(/Yes! .*, then /);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  });

  test("a code can be typed, and a slip in it is explained", async () => {
    const page = await onAPhone();
    const code = codeFor({ edition: "negatives" });
    const open = async (typed) => {
      await page.getByLabel("Type the code").fill(typed);
      await button(page, "Open").click();
    };
    await open(code.slice(0, -1) + (code.endsWith("2") ? "3" : "2"));
    await seen(page, "[role=alert]").toContain("There is a slip in that code");
    await open("CCP-277");
    await seen(page, "[role=alert]").toContain("not for homework");
    await open(` ${code.toLowerCase().replaceAll("-", " ")}`);
    await seen(page, "h1").toBe("Negative numbers");
    const sums = await sumsOnShow(page);
    await giveSum(
      page,
      sums.find(({ factors }) => factors.some((factor) => factor < 0)),
    );
    await seen(page, "h2").toContain("Yes!");
  });
});
