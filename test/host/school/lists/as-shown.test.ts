import { expect, test } from "vitest";
import { readClassList } from "../../../../host/school/lists/read.ts";
import { addClass } from "../../../support/lesson.ts";
import { memoryEngine } from "../../../support/memory-engine.ts";
import { workbook } from "../../../support/workbook.ts";

const AWKWARD = ["Sam", "Sam", "=1+1", "-Ann", "@Bo", "Lee, Kim", "Ada (left-handed)", "Mr T", "7"];

test.each([
  ["players", "en", ","],
  ["players", "de", ";"],
  ["tables", "en", ","],
  ["tables", "fr", ";"],
])("our own %s in %s adds nobody to its class", async (table, language, delimiter) => {
  const engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine, "5B", AWKWARD);
  const query = JSON.stringify({ classId, table, language, delimiter });
  // A report on one game has a line for a team that had no pupil.
  const csv = `${(await engine.post("/api/report", query)).file}Owls${delimiter}1\r\n`;
  const { json } = await engine.post(`/api/class-preview?classId=${classId}`, csv);
  const taken = json.entries.filter(({ leftOut }) => !leftOut);
  expect(taken.map(({ pupilId }) => pupilId)).toEqual(pupils.map(({ id }) => id));
  const names = taken.map(({ name }) => name);
  expect((await engine.teacher.ask("class.add", { classId, name: "", names })).added).toBe(0);
});

const run = (text, font?) => `<r>${font ? `<rPr>${font}</rPr>` : ""}<t>${text}</t></r>`;
const struck = (text) => run(text, "<strike/>");

test.each([
  ["whole", 0, struck("Alan Turing"), []],
  ["in two runs", 0, struck("Alan") + run(" ") + struck("Turing"), []],
  ["with a remark after it", 0, struck("Alan Turing") + run(" moved away"), []],
  ["by its cell and by a run", 2, run("Alan") + struck(" Turing"), []],
  ["and corrected", 0, run("Alan ") + struck("Touring") + run(" Turing"), ["Alan Turing"]],
  ["by its cell, and replaced", 2, run("Al ") + run("Alan Turing", "<b/>"), ["Alan Turing"]],
  ["no longer", 0, run("Alan Turing", '<strike val="0"/>'), ["Alan Turing"]],
])("rich text that is struck out %s", async (_, style, runs, read) => {
  const rowsWith = (cell) =>
    ["Name", "Ada Byron", null, "Emmy Noether"]
      .map((name) => (name ? `<c t="inlineStr"><is><t>${name}</t></is></c>` : cell))
      .map((xml) => `<row>${xml}</row>`)
      .join("");
  const inline = rowsWith(`<c s="${style}" t="inlineStr"><is>${runs}</is></c>`);
  const shared = rowsWith(`<c s="${style}" t="s"><v>0</v></c>`);
  for (const file of [workbook({ inline }), workbook({ shared }, [runs])]) {
    expect((await readClassList(file)).names).toEqual(["Ada Byron", ...read, "Emmy Noether"]);
  }
});
