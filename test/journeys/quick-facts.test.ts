import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { changeLesson, confirm, goTo, start, uncover } from "../support/console.ts";
import { giveSum, homeworkUrl, sumsOnShow } from "../support/homework-page.ts";
import { button, EDITIONS, phase, seen, texts, useConsoles } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { addClass, boardRound } from "../support/quick-facts.ts";

const NAMES = ["Ada Byron", "Alan Turing", "Emmy Noether", "Mary Cartwright"];

async function withClass(teacher, names = NAMES, name) {
  teacher.ask = (type, body) => teacher.request(type, body);
  return addClass(teacher, names, name);
}

/** Works out a product, a division or a missing number, as the board shows it. */
function answerTo(sum) {
  const [a, b] = sum.match(/\d+/g).map(Number);
  return sum.startsWith("?") ? b / a : sum.includes("÷") ? a / b : a * b;
}

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("from a lesson, through quick facts and the report, to homework and the next lesson", async () => {
    const { host, desk, teacher, newLaptop } = await openConsole({ mirrored: true });
    const group = await withClass(teacher);
    const [ada, alan] = group.pupils;
    const earlier = await boardRound(teacher, group, [7], (pupil) => pupil === alan);
    await teacher.ask("game.close", { game: earlier.game });
    await teacher.ask("pupil.absent", { classId: group.classId, pupilId: ada, absent: true });

    await changeLesson(desk, "7 times table", "On the board");
    await desk.getByLabel("Seconds for each question").fill("");
    await start(desk);
    const { id: game } = await teacher.until(({ tribulation }) => tribulation);
    await desk.getByRole("button", { name: /^Turn the disk/ }).click();
    await teacher.ask("game.end", { game });
    await desk.locator(".next", { hasText: "Quick facts" }).waitFor();

    const clicker = async (key, shows) => {
      await desk.keyboard.press(key);
      await seen(desk, "facts-board h1").toBe(shows);
    };
    await clicker("PageDown", "Quick facts");
    const facts = [];
    for (const number of [1, 2, 3, 4, 5]) {
      await clicker(number % 2 ? "PageDown" : "ArrowRight", `Question ${number} of 5`);
      facts.push((await texts(desk, ".sum"))[0]);
    }
    await clicker("PageUp", "Question 4 of 5");
    await button(desk, "Next question").click();
    await button(desk, "Pencils down").click();
    await phase(desk, "hand-in");
    await teacher.until(
      ({ quizmaster: { forward } }) =>
        forward?.label.code === "facts-playing.answers" && forward.ready,
    );
    await clicker("PageDown", "The answers");
    await seen(desk, "facts-board li b").toBe(facts.map(answerTo).join(" | "));
    await desk.keyboard.press("PageDown");
    await seen(desk, "facts-wall .count").toMatch(/of 66/);
    await clicker("PageDown", "The answers");

    await button(desk, "Mark the slips").click();
    expect(await desk.getByText("Alan Turing").count()).toBe(0);
    await confirm(desk, "Show it now");
    await seen(desk, ".pupil > bdi").toBe(NAMES.slice(1).join(" | "));
    for (const sum of facts.slice(0, 2))
      await button(desk, `Alan Turing missed ${sum.replace(" = ?", "")}`).click();
    await button(desk, "Confirm the marking").click();

    await desk.getByText("Pupils' results").waitFor();
    expect(await desk.getByText("Alan Turing").count()).toBe(0);
    await uncover(desk);
    await seen(desk, ".to-see b").toBe("Alan Turing");
    await seen(desk, ".tables tbody td:not(.unasked)").toBe("5/5 ? | 3/10 ✗ | 10/10 ✓ | 10/10 ✓");

    const [download] = await Promise.all([
      desk.waitForEvent("download"),
      button(desk, "Make the homework").click(),
    ]);
    const { pages } = await readPdf(readFileSync(await download.path()));
    expect(pages.slice(0, 4).map((page) => NAMES.find((name) => page.includes(name)))).toEqual(
      NAMES,
    );
    const [code] = /\b\w{3}-\w{3}-\w{3}\b/.exec(pages[1]);

    await button(desk, "Practise the weak facts: the 7 times table").click();
    await seen(desk, "today-screen .lesson").toContain("The 7 times table");
    await start(desk);
    const next = await teacher.until(({ tribulation }) => tribulation?.id !== game && tribulation);
    expect(next.settings.focusTables).toEqual([7]);

    const phone = await (
      await newLaptop({ width: 360, height: 640 })
    ).open(homeworkUrl(edition, host, code));
    await seen(phone, "h1").toBe("The 7 times table");
    // His is the easiest sheet, whose first three are stepping stones.
    await phone.locator("nav button").nth(3).click();
    await giveSum(
      phone,
      (await sumsOnShow(phone)).find(({ factors }) => factors.includes(7)),
    );
    await seen(phone, "h2").toContain("Yes!");
  });
});

const openConsole = useConsoles();

test("a child answers on a tablet, and a question that runs out is a miss", async () => {
  const { host, desk, teacher, newLaptop } = await openConsole();
  await withClass(teacher);
  await teacher.ask("room.open", { address: "127.0.0.1" });
  const { code } = await teacher.until(({ invitation }) => invitation);
  const phone = await (
    await newLaptop({ width: 360, height: 640 })
  ).open(`${host.origin}/play#${code}`);
  await changeLesson(desk, "8 times table", "On tablets", "Done");
  await button(desk, "Ask quick facts now").click();
  await button(phone, "Emmy Noether").click();

  // The button is deaf for a moment, against a tap that was meant for the keys.
  const goOn = (name) =>
    expect
      .poll(async () => {
        if (await button(phone, name).count())
          await button(phone, name)
            .click({ timeout: 2000 })
            .catch(() => {});
        return phone.locator("[data-phase=asking]").count();
      })
      .toBe(1);
  await goOn("Go");
  // In one visit to the page, so that a slow machine does not use up the child's six seconds.
  const typed = await phone.locator("[data-phase=asking]").evaluate(async (section) => {
    const sum = section.querySelector("[role=alert]").textContent;
    const [a, b] = sum.match(/\d+/g).map(Number);
    const answer = sum.startsWith("?") ? b / a : sum.includes("÷") ? a / b : a * b;
    const press = (key, code) => dispatchEvent(new KeyboardEvent("keydown", { key, code }));
    // The key marked 4 on a French keyboard, and an Arabic 7.
    press("'", "Digit4");
    press("٧", "Numpad7");
    await section.getRootNode().host.updateComplete;
    const shown = section.querySelector("output").textContent;
    for (const _ of shown) press("Backspace", "Backspace");
    const keys = [...section.querySelectorAll("button")];
    for (const label of [...String(answer).split(""), "OK"]) {
      keys.find((key) => key.textContent.trim() === label).click();
      await section.getRootNode().host.updateComplete;
    }
    return shown;
  });
  expect(typed).toBe("47");
  await phone.getByText("Time is up").waitFor();
  await button(desk, "Stop everyone").click();
  await seen(phone, "h1").toBe("You got 1 out of 2");
  await button(desk, "See the report").click();
  await seen(desk, ".tables tbody td:not(.unasked)").toBe("1/2 ?");
});

test("on a printed report, a right-to-left name never reorders the text round it", async () => {
  // A date that begins with its day is what an Arabic name would pull into itself.
  const inBritain = () => Object.defineProperty(navigator, "languages", { value: ["en-GB"] });
  const { desk, teacher } = await openConsole({
    prepare: ({ context }) => context.addInitScript(inBritain),
  });
  const group = await withClass(teacher, ["مريم حسن", "נועה לוי", "Ada"], "الصف الخامس");
  for (const _ of [1, 2])
    await boardRound(teacher, group, [7], (pupil) => pupil === group.pupils[0]);
  await teacher.ask("game.close", { game: teacher.parts.featured.id });
  await goTo(desk, "Reports");
  await desk.getByLabel("Who").selectOption("مريم حسن");
  await desk.getByLabel("From").fill("2020-09-01");
  await seen(desk, ".tables tbody th").toBe("مريم حسن");
  await desk.evaluate(() => (window.print = () => {}));
  await button(desk.locator("reports-panel"), "Print").click();
  await desk.emulateMedia({ media: "print" });
  await desk.setViewportSize({ width: 2400, height: 800 });

  /** The characters outside the names, as they stand from left to right and as they were written. */
  const orders = (selector) =>
    desk.locator(`#sheet ${selector}`).evaluate((line) => {
      const [walker, range, found] = [
        document.createTreeWalker(line, NodeFilter.SHOW_TEXT),
        new Range(),
        [],
      ];
      for (let node; (node = walker.nextNode());) {
        for (const { 0: letter, index } of node.data.matchAll(
          /[!-~×]|[\u0590-\u06ff]+(?: [\u0590-\u06ff]+)*/g,
        )) {
          range.setStart(node, index);
          range.setEnd(node, index + letter.length);
          found.push({ letter, left: range.getBoundingClientRect().left });
        }
      }
      const joined = (some) => some.map(({ letter }) => letter).join("");
      return [joined(found.toSorted((one, other) => one.left - other.left)), joined(found)];
    });
  for (const selector of ["h1", ".to-see li", ".tables tbody tr"]) {
    const [standing, written] = await orders(selector);
    expect(written).toContain("مريم حسن");
    expect(standing).toBe(written);
  }
  await desk.locator("#sheet h1").evaluate((title) => {
    title.textContent = title.textContent.replace(/[\u2068\u2069]/g, "");
  });
  const [scrambled, written] = await orders("h1");
  expect(scrambled, "with the names not set apart").not.toBe(written);
});
