import { describe, expect, test } from "vitest";
import { seededRandom } from "../../host/rules/random.ts";
import { confirm, goTo } from "../support/console.ts";
import { backupOf, computer } from "../support/copies.ts";
import { addClass } from "../support/lesson.ts";
import { button, EDITIONS, seen, useConsoles } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { PACES, playModel, startShow } from "../support/show-model.ts";

const LONGEST = "Maximiliana Featherstonehaugh-Wolfeschlegelstein Ramanujan de la Vallée Poussin";
const NAMES = ["Ada", "Bo", "Cy", "Di", "مريم حسن", "Gus <b>", "王小明", LONGEST];

/** A backup from a computer on which 5B has finished a show, and that show's teams. */
async function finishedShow() {
  const engine = await computer();
  const { classId } = await addClass(engine, "5B", NAMES);
  await engine.teacher.ask("class.makeTeams", { classId, count: 4 });
  const show = { name: "Summer final", minutes: 3 };
  const lesson = await startShow(engine.teacher, { classId, show });
  await playModel(engine, { teams: 4, pace: PACES.quick, random: seededRandom(1) });
  const { teams } = await engine.teacher.ask("honours.ofShow", { lesson });
  return { backup: await backupOf(engine), teams };
}

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("a past show prints a page for each team, and half a page for each child", async () => {
    const { backup, teams } = await finishedShow();
    const prepare = ({ context }) => context.addInitScript(() => (window.print = () => {}));
    const { desk, teacher } = await openConsole({ prepare });
    await teacher.post("/api/restore", new Blob([backup]));
    const print = async (format, isForAll) => {
      await button(desk, "Certificates").click();
      await desk.getByLabel("every child who played (8)").setChecked(isForAll);
      await confirm(desk, "Print");
      await desk.locator("#sheet").waitFor({ state: "attached" });
      const { pages } = await readPdf(await desk.pdf({ format }));
      await desk.locator("#sheet").waitFor({ state: "detached" });
      return pages;
    };

    const pages = await print("A4", false);
    expect(pages).toHaveLength(4);
    for (const [at, { place }] of teams.entries()) {
      expect(pages[at]).toMatch(/Summer final[^]*5B, .*20\d\d/);
      const placed = /Champions|\w+ place$/m.exec(pages[at])?.[0];
      expect(placed).toBe(["Champions", "Second place", "Third place"][place - 1]);
    }

    await goTo(desk, "League");
    const winners = teams.find(({ place }) => place === 1);
    await seen(desk, "champions-roll .show").toContain(winners.pupils.join(", "));
    const all = await print("Letter", true);
    expect(all.map((page) => page.split("Summer final").length - 1)).toEqual([
      1, 1, 1, 1, 2, 2, 2, 2,
    ]);
    expect(all.slice(4).join()).toMatch(/Gus <b>\swho played for/);
  });
});
