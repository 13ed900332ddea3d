import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { range } from "../../host/rules/lists.ts";
import { buzzerLesson, confirm, goTo } from "../support/console.ts";
import { button, phase, seen, texts, turnDisk, EDITIONS, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { startLesson } from "../support/start.ts";
import { restoreGames } from "../support/term.ts";

const NAMES = ["Ada Byron", "Pierre Fermat", "Emmy Noether", "Alan Turing"];
const dialog = (desk) => seen(desk, "dialog");

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  async function withClass(names = NAMES, options = {}) {
    const pages = await openConsole(options);
    const { classId } = await pages.teacher.request("class.add", { name: "5B", names });
    const league = async (format, game = "tribulation") =>
      (
        await pages.teacher.request("league.create", {
          classId,
          name: "Cup",
          format,
          game,
          entrants: "pupils",
        })
      ).competitionId;
    return { ...pages, classId, league };
  }

  test("deleting a match or a solo game says what goes with it, and Enter means no", async () => {
    const { desk, teacher, classId, league } = await withClass();
    const competitionId = await league("league");
    const { rounds } = await teacher.request("league.get", { competitionId });
    const fixtureIds = [rounds[0].matches[0].fixtureId];
    const match = await startLesson(teacher, "match", { classId, fixtureIds, on: "board" });
    const pupilId = teacher.parts.school.classes[0].pupils[0].id;
    const solo = await startLesson(teacher, "solo", { classId, pupilId });
    for (const { lesson } of [match, solo]) await teacher.request("lesson.close", { lesson });

    for (const [{ lesson }, loss] of [
      [match, "Its result goes too"],
      [solo, "personal best"],
    ]) {
      await button(desk.locator(`[data-lesson="${lesson}"]`), "Delete…").dblclick();
      await dialog(desk).toContain(loss);
      await desk.keyboard.press("Enter");
      await dialog(desk).toBe("");
    }
    expect((await teacher.request("lesson.earlier", { classId })).total).toBe(2);
  });

  test("new teams say that names and moves go, and two teams with one name are pointed out", async () => {
    const { desk, teacher } = await withClass();
    await goTo(desk, "Teams");
    await button(desk, "Make balanced teams").dblclick({ delay: 100 });
    await desk.getByLabel("Name of team 2").fill("owls");
    await desk.keyboard.press("Enter");
    await seen(desk, ".same-names").toContain("Two teams are called “owls”");
    await button(desk, "Make balanced teams").click();
    await dialog(desk).toContain("with their names and every move that you made by hand");
    await confirm(desk, "Cancel");
    expect(teacher.parts.school.classes[0].teams[1].name).toBe("owls");
    await button(desk, "Make balanced teams").click();
    await confirm(desk, "Replace the teams");
    await seen(desk, ".same-names").toBe("");

    await goTo(desk, "Today");
    await button(desk, "No class").click();
    await buzzerLesson(desk);
    await desk.getByLabel("Name of team 1").fill("Blue ");
    await seen(desk, ".same-names").toContain("Two teams are called “Blue”");
  });

  test("a double click saves one class and makes one draw, and a deleted lesson can be had back", async () => {
    const { desk, teacher } = await openConsole();
    await goTo(desk, "Register");
    await desk.getByLabel("Names", { exact: true }).fill(NAMES.join("\n"));
    await button(desk, "Save names").dblclick({ delay: 150 });
    await desk.getByText("Here today: 4 of 4").waitFor();
    await goTo(desk, "League");
    await button(desk, "Make the draw").dblclick();
    await desk.locator("match-card").first().waitFor();
    await teacher.request("school.refresh", {});
    expect(teacher.parts.school).toMatchObject({ classes: [{}], competitions: [{}] });
    expect(await texts(desk, ".toast")).toEqual([]);

    await teacher.request("lesson.save", { name: "Friday", plan: { teams: [{ name: "Owls" }] } });
    await goTo(desk, "Today");
    await button(desk, "Delete Friday").click();
    await teacher.until(({ savedLessons }) => savedLessons.length === 0);
    await button(desk, "Undo").click();
    expect((await teacher.until(({ savedLessons }) => savedLessons[0])).plan.teams[0].name).toBe(
      "Owls",
    );
  });

  test("a paper score is checked in a teacher's words, and a correction starts from it", async () => {
    const { desk, league } = await withClass();
    await league("league");
    await goTo(desk, "League");
    const card = desk.locator("match-card").first();
    const [top, bottom] = [card.locator("input").first(), card.locator("input").last()];
    await card.locator(".side button").first().click();
    await bottom.fill("1");
    for (const wrong of ["-1", "2.5", "", "1000", "seven"]) {
      await top.fill(wrong);
      await button(card, "Save").click();
      await seen(card, "[role=alert]").toContain("whole numbers from 0 to 999");
    }
    await top.fill("7");
    await button(card, "Save").click();
    await seen(card, ".side span").toBe("7 ✓ | 1");

    await card.locator(".side button").first().click();
    expect([await top.inputValue(), await bottom.inputValue()]).toEqual(["7", "1"]);
    await bottom.fill("4");
    await button(card, "Save").click();
    await seen(card, ".side span").toBe("7 ✓ | 4");
  });

  test.runIf(edition === "node")(
    "printing with the host down says so in a teacher's words",
    async () => {
      const { host, desk } = await openConsole();
      await goTo(desk, "Print");
      await host.stop("SIGKILL");
      await button(desk, "Download the pack").click();
      await seen(desk, "[role=alert]").toContain("cannot be reached");
    },
  );

  test("all seven finished games can be found", async () => {
    const { desk, teacher, classId } = await withClass([...NAMES, "Mary Somerville", "Paul Lévy"]);
    const { pupils } = teacher.parts.school.classes[0];
    const stored = await restoreGames(teacher, { classId, pupils, count: 7, days: 7 });
    const listed = () =>
      expect.poll(() =>
        desk
          .locator("[data-lesson]")
          .evaluateAll((all) => all.map(({ dataset }) => dataset.lesson)),
      );
    await listed().toEqual(stored.slice(0, 5).map(({ id }) => id));
    await button(desk, "Older").click();
    await listed().toEqual(stored.slice(5).map(({ id }) => id));
  });

  test("a race pauses when she looks at another screen, and a toast covers nothing of the game", async () => {
    const { desk, teacher } = await openConsole({ viewport: { width: 1024, height: 768 } });
    await quickGame(teacher, { seats: [{}, {}, {}, {}, {}, {}] });
    await turnDisk(desk);
    await desk.evaluate(() =>
      dispatchEvent(new CustomEvent("trouble", { detail: "A long refusal. ".repeat(12) })),
    );
    const toast = await desk.locator(".toast").boundingBox();
    for (const part of ["digit-grid", ".scores"]) {
      const { y, height } = await desk.locator(part).boundingBox();
      expect(y + height).toBeLessThanOrEqual(toast.y);
    }
    expect(toast.y + toast.height).toBeLessThanOrEqual(768);

    await goTo(desk, "Print");
    await teacher.until(({ tribulation }) => tribulation.paused);
    await seen(desk, ".toast").toContain("The game is paused");
    await desk.goBack();
    await phase(desk, "paused");
  });

  /** Runs in the page: the names that are cut short, or are off the screen. */
  function cutOff(names, mustFit) {
    const isCut = (name) => {
      const [box, side] = [name, name.closest(".side")].map((each) => each.getBoundingClientRect());
      const spills = name.scrollWidth > name.clientWidth + 1 || box.right > side.right + 1;
      return spills || (mustFit && (box.bottom > innerHeight || box.right > innerWidth));
    };
    return names.filter(isCut).map(({ textContent }) => textContent);
  }

  test("30 long names can be read whole in a bracket, on the console and the projector", async () => {
    const long = range(1, 30).map((number) => `Maximiliana Featherstonehaugh-Smythe ${number}`);
    const viewport = { width: 1024, height: 768 };
    const { host, laptop, desk, league } = await withClass(long, { viewport });
    await league("knock-out");
    await goTo(desk, "League");
    await button(desk, "Project the bracket").click();
    for (const page of [desk, await laptop.open(host.projectorUrl)]) {
      const names = page.locator(".bracket bdi");
      await expect.poll(() => texts(page, ".bracket bdi")).toEqual(expect.arrayContaining(long));
      await expect.poll(() => names.evaluateAll(cutOff, page !== desk)).toEqual([]);
    }
  });

  test("a name in Arabic leaves the words and figures round it in their order", async () => {
    const { desk, teacher, classId } = await withClass();
    await teacher.request("class.rename", { classId, name: "الصف الخامس" });
    await teacher.request("class.makeTeams", { classId, count: 2 });
    await teacher.request("school.project", { projection: { classId } });
    /** Runs in the page: whether the first mark after the name is drawn to its right. */
    const followsName = (element) => {
      const text = [...element.childNodes].find(
        ({ nodeType, data }) => nodeType === 3 && /الصف/.test(data),
      );
      const leftOf = (at) => {
        const range = document.createRange();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
      };
      return leftOf(text.data.search(/\d/)) > leftOf(text.data.indexOf("ص"));
    };
    await seen(desk, "h1").toBe("الصف الخامس");
    const { game } = await startLesson(teacher, "buzzer", { classId, title: "الصف" });
    await teacher.request("game.close", { game });
    await desk.evaluate(() => void (Date.prototype.toLocaleString = () => "25/12/2026"));
    await button(desk, "Delete…").click();
    expect(await desk.locator("dialog h2").evaluate(followsName)).toBe(true);
  });

  test("a team that bore a deleted pupil's name is renamed there and then", async () => {
    const { desk, teacher, classId } = await withClass();
    await teacher.request("class.makeTeams", { classId, count: 2 });
    await teacher.request("class.renameTeam", { classId, team: 1, name: "Fermat's team" });
    await goTo(desk, "Register");
    await button(desk, "Edit names").click();
    await button(desk, "Delete Pierre Fermat").click();
    await dialog(desk).toContain("every saved game");
    await confirm(desk, "Delete for good");
    await seen(desk, ".namesakes").toContain("A deleted pupil's name was taken out");
    await desk.getByLabel("Rename (deleted)'s team").fill("Badgers");
    await button(desk, "Done").click();
    await teacher.until(({ school }) => school.classes[0].teams[1].name === "Badgers");
    await seen(desk, ".namesakes").toBe("");
  });

  test.runIf(edition === "node")(
    "a sync client's copy is named on every screen, and can be thrown away",
    async () => {
      const { host, desk, teacher, classId } = await withClass();
      const copy = join(host.dataDir, "classes", `${classId}-LAPTOP.json`);
      writeFileSync(copy, "{}");
      await teacher.request("school.refresh", {});
      await seen(desk, ".troubles").toContain("One saved file needs your attention");
      await button(desk, "See what to do").click();
      await seen(desk, ".trouble").toContain("LAPTOP.json is a copy that another program has made");
      await button(desk, "Throw it away…").click();
      await dialog(desk).toContain("deleted for good");
      expect(existsSync(copy)).toBe(true);
      await confirm(desk, "Throw it away");
      await seen(desk, ".trouble, .troubles").toBe("");
      expect(existsSync(copy)).toBe(false);
    },
  );

  // How long real work takes depends on the machine, so the part is put on the socket here.
  test.runIf(edition === "node")("long work is named, with how far it has got", async () => {
    let socket;
    const prepare = ({ context }) =>
      context.routeWebSocket(/\/ws$/, (route) => (socket = route).connectToServer());
    const { desk } = await openConsole({ prepare });
    await button(desk, "Start").waitFor();
    const show = (value) =>
      socket.send(JSON.stringify({ type: "part", name: "progress", value, at: 0 }));
    const tasks = {
      report: "for the report",
      backup: "Making the backup",
      restore: "Putting the backup back",
      erase: "Taking the names out",
    };
    for (const [task, words] of Object.entries(tasks)) {
      show({ task, done: 1, total: 4 });
      await seen(desk, ".progress").toContain(words);
    }
    expect(await desk.locator("progress").evaluate(({ position }) => position)).toBe(0.25);
    show(null);
    await seen(desk, ".progress").toBe("");
  });
});
