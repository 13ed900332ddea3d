import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tribulation } from "../../support/cli.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { workbook } from "../../support/workbook.ts";

function desk() {
  const folder = scratchFolder();
  const [file, sets] = [join(folder, "Rivers.csv"), join(folder, "questions")];
  function run(content, ...args) {
    writeFileSync(file, content);
    return tribulation("questions", "import", file, "--data-dir", folder, ...args);
  }
  return { sets, run };
}

test("import stores a set, and a second import mends it", async () => {
  const { sets, run } = desk();
  const first = await run("Question,Answer,Wrong 1\nParis,Loire,\nRome,Tiber,Po", "--json");
  const rome = { text: "Rome", answer: "Tiber", choices: ["Po", "Tiber"] };
  expect(JSON.parse(first.stdout)).toEqual({
    questions: [{ text: "Paris", answer: "Loire" }, rome],
  });
  expect((await run("Paris;Seine")).stdout).toContain('Added 0 of these 1 to the set "Rivers"');
  expect(
    readdirSync(sets).map((name) => JSON.parse(readFileSync(join(sets, name), "utf8"))),
  ).toMatchObject([{ name: "Rivers", questions: [{ text: "Paris", answer: "Seine" }, rome] }]);
});

test.each([
  ["Paris;Seine\nRome", /^.*Row 2 \("Rome"\) has no answer.*\n$/],
  [workbook({ May: [["One", 1]], June: [["Two", 2]] }), /^.*\(May, June\)\. Add --sheet NAME\.\n$/],
])("a file that is refused gets one line, and stores nothing (%#)", async (content, line) => {
  const { sets, run } = desk();
  const stderr = expect.stringMatching(line);
  expect(await run(content, "--json")).toEqual({ code: 1, stdout: "", stderr });
  expect(existsSync(sets)).toBe(false);
});
