import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { linesByDisk } from "../support/brute-force-editions.ts";
import { addClass, changeLesson, goTo, start } from "../support/console.ts";
import {
  button,
  phase,
  seen,
  setUp,
  texts,
  typeClaim,
  EDITIONS,
  useConsoles,
} from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { openRoom } from "../support/room.ts";
import { phaseIs } from "../support/show.ts";
import { startSeats } from "../support/start.ts";

const number = (text) => Number(text.replace("−", "-"));
const shown = (value) => String(value).replace("-", "−");

/** What a child sees, and by brute force a line for it: its cells, and its sum in four taps. */
async function look(page, maths) {
  const grid = (await texts(page, "digit-grid .digit")).map(number);
  const disk = number((await texts(page, "number-disk .disk"))[0]);
  const [{ name, held, facts }] = linesByDisk(grid, maths).get(disk);
  const [a, b] = facts[0];
  const third = held[0] + held[1] + held[2] - a - b;
  const names = name.split(" ");
  const cells = names.map(
    ([column, row]) => "ABCDEFG".indexOf(column) + Math.sqrt(grid.length) * (row - 1),
  );
  return {
    grid,
    disk,
    names,
    cells,
    keys: [a, b, a * b + third === disk ? "+" : "−", third].map(shown),
  };
}

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test.runIf(edition === "node").each([
    ["Junior: tables to 5", { edition: "junior" }],
    ["All tables to 9", {}],
    ["All tables to 12", { edition: "twelve" }],
    ["Negative numbers", { edition: "negatives" }],
    ["12 times table", { focusTables: [12] }],
  ])(
    "%s is chosen on the console, and played on the projector and a phone",
    async (choice, maths) => {
      const { host, desk, teacher, newLaptop } = await openConsole({ seed: 3 });
      const { url } = await openRoom(teacher);
      const phone = await (await newLaptop({ width: 375, height: 553 })).open(url);
      const projector = await (
        await newLaptop({ width: 1024, height: 768 })
      ).open(host.projectorUrl);
      await phone.getByLabel("Your name").fill("Ada");
      await button(phone, "Join").click();
      await phone.getByText("You are in").waitFor();

      await changeLesson(desk, "Tablets", choice);
      await setUp(desk, "Clocks", { "Seconds to think": 300 });
      await start(desk);
      await desk.getByRole("button", { name: "Turn the disk" }).click();
      await phase(projector, "race");
      await seen(phone, "seat-screen h1").toMatch(/^Make/);
      const { grid, disk, cells, keys } = await look(phone, maths);
      expect(await look(projector, maths)).toMatchObject({ grid, disk });
      for (const end of [cells[0], cells[2]]) await phone.locator(`[data-cell="${end}"]`).click();
      for (const key of keys) {
        await button(phone.locator("sum-builder"), key)
          .and(phone.locator(":enabled"))
          .first()
          .click();
      }
      await button(phone, "Send").click();
      await seen(phone, "seat-screen h1").toBe("You were first!");
      await seen(projector, ".banner").toContain(`= ${shown(disk)}`);

      // The same maths with buzzers, and a typed sum.
      const { id, settings } = teacher.parts.tribulation;
      await teacher.request("game.close", { game: id });
      const game = await startSeats(teacher, {
        settings: { ...settings, mode: "buzzer", countdownSeconds: 0, claimSeconds: null },
        seats: [{}],
      });
      await teacher.until(phaseIs("ready"));
      await teacher.request("tribulation.turn", { game });
      await phase(desk, "race");
      await phase(projector, "race");
      const second = await look(projector, maths);
      const [a, b, sign, third] = second.keys.map((key) => key.replace("−", "-"));
      await typeClaim(desk, `${second.names[1].toLowerCase()} ${a}x${b}${sign}${third}`);
      await seen(projector, ".banner").toContain(`= ${shown(second.disk)}`);
      expect(teacher.parts.tribulation.seats[0].score).toBe(1);
    },
  );

  test("Print follows the next lesson, and makes a class set with any name and the school's link", async () => {
    const { desk } = await openConsole();
    await addClass(desk, ["Zoë Ada", "Łucja Ben", "مريم خالد"], "5B");
    await changeLesson(desk, "8 times table");
    await goTo(desk, "Print");
    await button(desk, "A named sheet for everyone in 5B").click();
    await desk.getByText("QR link").click();
    const address = desk.getByLabel("Where the school keeps the page");
    await address.fill("S:\\maths.html");
    await address.blur();
    await seen(desk, "homework-card .bad").toContain("not a web address");
    await address.fill("school.example/maths.html");
    await address.blur();
    await seen(desk, ".homework-link summary").toContain("On every sheet");

    const [file] = await Promise.all([
      desk.waitForEvent("download"),
      button(desk, "Download the homework").click(),
    ]);
    const bytes = readFileSync(await file.path());
    const { pages } = await readPdf(bytes);
    expect(pages.map((page) => /The 8 times table/.test(page))).toEqual([true, true, true, true]);
    expect(pages.filter((page) => page.includes("Zoë Ada"))).toHaveLength(1);
    expect(String(bytes).match(/\/DCTDecode/g)).toHaveLength(2);
    expect(String(bytes)).toContain("https://school.example/maths.html#homework=M");
  });

  test("she is told of a name that no font on this computer can draw", async () => {
    const { desk } = await openConsole();
    // Letters of the Toto script, which came to Unicode in 2021.
    const toto = "\u{1e290}\u{1e291}";
    await addClass(desk, ["Łucja Ben", "Софья Ада", toto], "5B");
    await goTo(desk, "Print");
    await button(desk, "A named sheet for everyone in 5B").click();
    await button(desk, "Download the homework").click();
    expect(await desk.getByText("has no font").first().textContent()).toContain(
      `for ${toto}, which`,
    );
  });
});
