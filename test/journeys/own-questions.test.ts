import { describe, expect, test } from "vitest";
import { changeLesson, confirm } from "../support/console.ts";
import { button, EDITIONS, seen, texts, useConsoles } from "../support/pages.ts";
import { workbook } from "../support/workbook.ts";

const CELLS = "set-chooser tbody bdi";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("she loads a file, adds to it, corrects it and prints its card, out of the class's sight", async () => {
    const prepare = ({ context }) => context.addInitScript(() => (window.print = () => {}));
    const { desk, teacher } = await openConsole({ prepare, mirrored: true });
    await changeLesson(desk, "Questions", "My own questions", "New set");
    await confirm(desk, "Show it now");
    const rows = [
      ["Question", "Answer"],
      ["Is 3 <b>odd</b>?", "Yes"],
      ["ما نصف ١٠؟", 6],
    ];
    const buffer = Buffer.from(workbook({ Quiz: rows }));
    await desk.getByLabel("From a file").setInputFiles({ name: "Odds.xlsx", mimeType: "", buffer });
    await seen(desk, CELLS).toBe("Is 3 <b>odd</b>? | Yes | ما نصف ١٠؟ | 6");
    await button(desk, "Save").click();
    const setId = await teacher.until(({ plans }) => plans.noClass.questions.setId);
    expect(teacher.parts.questionSets).toEqual([{ id: setId, name: "Odds", count: 2 }]);
    await seen(desk, CELLS).toBe("");

    await button(desk, "Edit").click();
    await confirm(desk, "Cancel");
    expect(await texts(desk, CELLS)).toEqual([]);
    await button(desk, "Edit").click();
    await confirm(desk, "Show it now");
    await button(desk, "Edit question 2").click();
    await desk.getByLabel("Answer", { exact: true }).fill("5");
    await desk.getByLabel("Choices to show").fill("4\n5");
    await button(desk, "Save").click();
    await seen(desk, CELLS).toBe("Is 3 <b>odd</b>? | Yes | ما نصف ١٠؟ | 4 | 5 | 5");

    await button(desk, "Paste or load more").click();
    await desk.getByLabel("Questions and answers").fill("7 × 8; 56\n9 × 9");
    await seen(desk, "question-import [role=alert]").toMatch(/^Row 2 \("9 × 9"\) has no answer/);
    expect(await button(desk, "Save").isDisabled()).toBe(true);
    await desk.getByLabel("Questions and answers").fill("7 × 8; 56");
    await seen(desk, CELLS).toBe("7 × 8 | 56");
    await button(desk, "Save").click();
    await button(desk, "Edit question 3").waitFor();
    await button(desk, "Edit question 1").click();
    await button(desk, "Delete this question").click();
    await confirm(desk, "Delete");
    await seen(desk, "set-editor .answer").toBe("5 | 56");

    await button(desk, "Print the quizmaster’s card").click();
    await confirm(desk, "Show it now");
    await seen(desk, "#sheet :is(h1, tbody tr)").toBe("Odds | 1 ما نصف ١٠؟ 4 5 5 | 2 7 × 8 56");
  });
});
