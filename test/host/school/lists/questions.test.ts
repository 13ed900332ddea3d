import { describe, expect, test } from "vitest";
import { range } from "../../../../host/rules/lists.ts";
import { previewQuestions } from "../../../../host/school/lists/questions.ts";
import { bytesOf } from "../../../../host/store/bytes.ts";
import { say } from "../../../../host/words/english.ts";
import { workbook } from "../../../support/workbook.ts";

const preview = (file, choices?) =>
  previewQuestions(typeof file === "string" ? bytesOf(file) : file, choices);

/** Each question as its text, its answer and then any choices. */
async function read(file, choices?) {
  const { questions, problem } = await preview(file, choices);
  expect(problem && say(problem)).toBeNull();
  return questions.map(({ text, answer, choices = [] }) => [text, answer, ...choices]);
}

const KAHOOT = [
  "",
  "Question - max 120 characters",
  ...range(1, 4).map((number) => `Answer ${number} - max 75 characters`),
  "Time limit (sec) – 5, 10, 20",
  "Correct answer(s) - choose at least one",
];
const BLOOKET =
  '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)","Correct Answer(s)\n(Only include Answer #)"\n';

describe("two columns", () => {
  const BOTH = [
    ["Legs on 3 spiders", "24"],
    ["Larger: 0,5 or 1/3", "0,5"],
  ];
  test.each([
    ["tabs", "Legs on 3 spiders\t24\r\n\r\nLarger: 0,5 or 1/3\t0,5\t\r\n\t\r\n"],
    ["semicolons", "Legs on 3 spiders; 24\nLarger: 0,5 or 1/3 ;0,5"],
    ["commas", 'Legs on 3 spiders,24\n"Larger: 0,5 or 1/3", "0,5"'],
    ["equals signs", "Legs on 3 spiders = 24\nLarger: 0,5 or 1/3 = 0,5"],
    ["numbered rows", "1.\tLegs on 3 spiders\t24\n2.\tLarger: 0,5 or 1/3\t0,5"],
    ["a title", "Friday quiz\n\nLegs on 3 spiders\t24\nLarger: 0,5 or 1/3\t0,5"],
    ["a code fence", "```text\nLegs on 3 spiders\t24\nLarger: 0,5 or 1/3\t0,5\n```"],
    [
      "headings",
      "\ufeffsep=;\nRéponse;Note;QUESTION\n24;x;Legs on 3 spiders\n0,5;;Larger: 0,5 or 1/3",
    ],
    ["one known heading", "Sum;Answer\nLegs on 3 spiders;24\nLarger: 0,5 or 1/3;0,5"],
    ["a total", "Q\tA\nLegs on 3 spiders\t24\nLarger: 0,5 or 1/3\t0,5\nTotal\t24,5"],
    [
      "a workbook",
      workbook({ Notes: [["Made in May"]], Quiz: [[], ...BOTH.map((row) => ["", ...row])] }),
    ],
    [
      "bold headings",
      workbook({ Quiz: { rows: [["Pytanie", "Odpowiedź"], ...BOTH], boldRows: [1] } }),
    ],
  ])("with %s", async (_, file) => expect(await read(file)).toEqual(BOTH));

  test.each([
    ['"Dog" in French\tchien\nSay "hello"\tbonjour', ['"Dog" in French', "chien"]],
    ["Which is more, 2 or 3? 3", ["Which is more, 2 or 3?", "3"]],
    ["un,one;deux,two;trois,three;", ["un", "one"]],
    ["<b>3</b> &lt; 5\t=1+1", ["<b>3</b> &lt; 5", "=1+1"]],
    ["می\u200cخواهم\t👨\u200d🎨", ["می\u200cخواهم", "👨\u200d🎨"]],
    ['"Two\nlines",="007"', ["Two lines", "007"]],
  ])("her text stays text: %j", async (file, first) =>
    expect((await read(file))[0]).toEqual(first),
  );

  test("Excel's plain CSV is read in its code page", async () => {
    const file = Buffer.from("Frage;Antwort\nGröße der Fläche für ein Würfelnetz;groß", "latin1");
    expect(await read(file)).toEqual([["Größe der Fläche für ein Würfelnetz", "groß"]]);
  });
});

describe("choices", () => {
  test("a quiz site's right answer is the number of a choice, and there may be two", async () => {
    const rows = [[], ["", "Quiz template"], KAHOOT];
    rows.push([1, "Half of 8", 2, 4, 1, 3, 20, 2], [2, "Primes", 2, 4, 3, 1, 20, "1,3"], [3], [4]);
    expect(await read(workbook({ Sheet1: rows }))).toEqual([
      ["Half of 8", "4", "2", "4", "1", "3"],
      ["Primes", "2 / 3", "2", "4", "3", "1"],
    ]);
    expect(
      await read(`${BLOOKET}1,Half of 8,2,4,,,20,2.0\n2,Type 8,8,eight,,,20,"1,2"\n3,,,,,,,`),
    ).toEqual([
      ["Half of 8", "4", "2", "4"],
      ["Type 8", "8 / eight"],
    ]);
  });

  test("where the right one comes first in the file, its place gives nothing away", async () => {
    const head = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\n";
    expect(await read(`${head}5 × 20,100,25,120\n3 × 3,9,,`)).toEqual([
      ["5 × 20", "100", "25", "100", "120"],
      ["3 × 3", "9"],
    ]);
  });

  test.each(["B", "Nile"])("her own sheet may give the right one as %s", async (right) => {
    const file = `Correct,Option B,Option A,Question\n${right},Nile,Po,Longer`;
    expect(await read(file)).toEqual([["Longer", "Nile", "Po", "Nile"]]);
  });
});

describe("a workbook's cell is read as she sees it", () => {
  const sheet = (cell, formats = []) => {
    const question = '<c r="A1" t="inlineStr"><is><t>What?</t></is></c>';
    return workbook({ Quiz: `<row r="1">${question}${cell}</row>` }, [], formats);
  };
  const answerIn = async (file, locale?) => (await read(file, { locale }))[0][1];

  test.each([
    [0.375, 10, "en", "37.50%"],
    [0.1 + 0.7, 0, "en", "0.8"],
    [2.5, 0, "de-DE", "2,5"],
    [1.75, "# ?/?", "en", "1 3/4"],
    [1234.5, '"£"#,##0.00', "en-GB", "£1,234.50"],
    [0.53125, 20, "en", "12:45"],
    [45355, 14, "en-GB", "04/03/2024"],
    [123456789012, 0, "en", "123456789012"],
    [7, "000", "cy", "007"],
  ])("%d in the format %s, in %s, is %s", async (value, format, locale, seen) => {
    expect(await answerIn(sheet(`<c r="B1" s="3"><v>${value}</v></c>`, [format]), locale)).toBe(
      seen,
    );
  });

  const run = (text, font = "") => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
  const rich = (...runs) => `<c r="B1" t="inlineStr"><is>${runs.join("")}</is></c>`;
  const RAISED = '<vertAlign val="superscript"/>';
  test.each([
    ['<c r="B1" t="b"><v>0</v></c>', "FALSE"],
    ['<c r="B1"><f>6*7</f><v>42</v></c>', "42"],
    [rich(run("10"), run("-2", RAISED)), "10⁻²"],
    [rich(run("2"), run("x+1", RAISED)), "2^(x+1)"],
    [rich(run("54", "<strike/>"), run(" 56")), "56"],
  ])("%s is %s", async (cell, seen) => expect(await answerIn(sheet(cell))).toBe(seen));

  test("hidden and crossed-out rows are left out, and she is told", async () => {
    const rows = [
      ["One", 1],
      ["Two", 2],
      ["Three", 3],
    ];
    const { questions, notes } = await preview(
      workbook({ Quiz: { rows, hiddenRows: [1], crossedRows: [3] } }),
    );
    expect(questions).toEqual([{ row: 2, text: "Two", answer: "2" }]);
    expect(notes.map((note) => say(note))).toEqual([
      'Row 1 was left out: "One" is hidden.',
      'Row 3 was left out: "Three" is crossed out.',
    ]);
  });

  test("of two sheets of questions, she may choose", async () => {
    const file = workbook({ May: [["One", 1]], June: [["Two", 2]] });
    expect(await preview(file)).toMatchObject({ sheet: "May", hasRival: true });
    expect(await read(file, { sheet: "june" })).toEqual([["Two", "2"]]);
  });
});

const numbered = (count) =>
  range(1, count)
    .map((number) => `Twice ${number}\t${2 * number}\n`)
    .join("");

test("500 questions of 300 characters are taken", async () => {
  expect(await read(`${numbered(499)}${"𝑥".repeat(300)}\ty`)).toHaveLength(500);
});

test.each([
  [`Question\tAnswer\n${numbered(501)}`, /holds 500 questions, and row 502 /],
  [`One\t1\n\n${"x".repeat(301)}\t2`, /^Row 3 .* over 300 characters/],
  ["One\t1\nTwo\nThree\t3", /^Row 2 \("Two"\) has no answer/],
  ["One\nTwo\t2", /^Row 1 \("One"\) has no answer/],
  ["One\t1\n\t2", /^Row 2 has an answer, but no question/],
  ["One,1\nHalf of 5,2,5", /^Row 2 .* more cells/],
  ["Question,Answer\nHalf of 5,2,5", /^Row 2 .* more cells/],
  ['One,1\n"Two,2\nThree,3', /^Row 2 has a quotation mark/],
  [`${BLOOKET}1,One,1,2,,,20,1\n2,Two,7,8,,,20,3`, /^Row 4 gives "3" as right/],
  [`${BLOOKET}1,One,1,2,,,20,`, /^Row 3 \("One"\) has no answer/],
  ["Question,Answer 1,Answer 2\nOne,1,2", /headings in row 1 says which choice is right/],
  ["Question,A,B,Answer\nHalf of 4,2,4,2", /^In row 2, "2" may be the answer or the number/],
  ["Question,Answer\n", /^No questions/],
  ["", /^No questions/],
])("a file that cannot be read gives the cause and the row (%#)", async (file, cause) => {
  const { questions, problem } = await preview(file);
  expect(say(problem)).toMatch(cause);
  expect(questions).toEqual([]);
});

test("a file of over 1 MB is refused", async () => {
  await expect(preview("x".repeat(2 ** 20 + 1))).rejects.toThrow("over the limit of 1 MB");
});
