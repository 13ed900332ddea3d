import { zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readClassList } from "../../../../host/school/lists/read.ts";
import { workbook } from "../../../support/workbook.ts";

const bytesOf = (input) => (typeof input === "string" ? Buffer.from(input) : input);
const read = async (input, order) => (await readClassList(bytesOf(input), { order })).names;
const NAMES = ["Zoë van der Waerden", "Seán O’Šea"];

const LAYOUTS = {
  split: [
    ["UPN", "Legal Surname", "Forename", "DOB", "Parent First Name"],
    ["A1", "van der Waerden", "Zoë", "01/02/2015", "Jo"],
    ["A2", "O’Šea", "Seán", "03/04/2015", "Al"],
  ],
  gradebook: [
    ["Student", "ID", "Section"],
    ["  Points Possible", "", ""],
    ["van der Waerden, Zoë", "4", "Set 1"],
    ["O’Šea, Seán", "5", "Set 1"],
    ["Student, Test", "6", "Set 1"],
  ],
  assignments: [
    ["Last Name", "First Name", "Email Address", "Quiz"],
    ["Date", "", "", "9 Oct 2026"],
    ["Points", "", "", "20"],
    ["van der Waerden", "Zoë", "z@example.org", "12"],
    ["O’Šea", "Seán", "s@example.org", ""],
  ],
  preferred: [
    ["Legal First Name", "Preferred Name", "Surname"],
    ["Zoë", "", "van der Waerden"],
    ["John", "Seán", "O’Šea"],
  ],
  ...Object.fromEntries(
    [
      ["Nom", "Prénom"],
      ["Name", "Vorname"],
      ["Apellidos", "Nombre"],
      ["student_surname", "student_first_name"],
    ].map((headings) => [
      headings.join(),
      [headings, ["van der Waerden", "Zoë"], ["O’Šea", "Seán"]],
    ]),
  ),
  oneColumn: [["Élèves"], ["van der Waerden, Zoë"], ["Seán O’Šea"]],
  bare: NAMES.map((name) => [name]),
};

const DRESSINGS = {
  plain: (rows) => rows,
  titled: (rows) => [["Class list: autumn"], [], ...rows],
  gappy: (rows) => rows.flatMap((row) => [row, row.map(() => "")]),
  padded: (rows) => rows.map((row) => ["", ...row.map((cell) => ` ${cell}\u00a0`), ""]),
  totalled: (rows) => [...rows, ["Total: 2"]],
};

const windows1252 = (text) =>
  Buffer.from(text.replaceAll("’", "\x92").replaceAll("Š", "\x8a"), "latin1");
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.normalize("NFD")}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  windows1252,
];

describe.each(Object.entries(LAYOUTS))("the layout %s", (layout, clean) => {
  test.each(Object.entries(DRESSINGS))("reads alike however it is saved, %s", async (_, dress) => {
    const rows = dress(clean);
    expect(await read(workbook({ Sheet1: rows }))).toEqual(NAMES);
    for (const delimiter of [",", ";", "\t", "|"])
      for (const newline of ["\n", "\r\n", "\r"])
        for (const quotes of [false, true])
          for (const encode of ENCODINGS) {
            const text = Papa.unparse(rows, { delimiter, newline, quotes });
            expect(await read(encode(text)), text).toEqual(NAMES);
          }
  });

  if (layout === "bare") return;
  test("reads with a sep= line and headings in capitals", async () => {
    const rows = clean.with(
      0,
      clean[0].map((heading) => heading.toUpperCase()),
    );
    expect(await read(`sep=;\n${Papa.unparse(rows, { delimiter: ";" })}`)).toEqual(NAMES);
  });
});

test.each([
  [
    "1. Ada Byron\n2) Alan Turing\n3 - 陈景润\n• Hertha",
    ["Ada Byron", "Alan Turing", "陈景润", "Hertha"],
  ],
  ["1\tAda Byron\tF\t5b\n2\tAlan Turing\tM\t5b", ["Ada Byron", "Alan Turing"]],
  ["Byron, Ada\nKing, Martin, Jr.\nTuring, Alan", ["Ada Byron", "Martin King Jr.", "Alan Turing"]],
  ["Name\nByron, Ada\nTuring, Alan", ["Ada Byron", "Alan Turing"]],
  ["Ada, Alan, Hertha", ["Ada", "Alan", "Hertha"]],
  ["Ada Byron <ada@example.org>\nAlan Turing 23/06/2015", ["Ada Byron", "Alan Turing"]],
  ["Ada Byron, ada@example.org\nAlan Turing, alan@example.org", ["Ada Byron", "Alan Turing"]],
  ["Sam\nSam\nPupil 3\n=1+1\n<b>Bo</b>", ["Sam", "Sam", "Pupil 3", "=1+1", "<b>Bo</b>"]],
  ["<b>Bo</b>\nAda", ["<b>Bo</b>", "Ada"]],
  ["Surname,Forename\n陈,景润\n,Hypatia\nChild,Ada", ["陈景润", "Hypatia", "Ada Child"]],
  [
    "Students\nFirst name;Last name\nAda;Byron\nFirst name;Last name\nAl;Ng",
    ["Ada Byron", "Al Ng"],
  ],
  ["Name\nSeán O&#039;Shea\nAda&nbsp;Byron", ["Seán O'Shea", "Ada Byron"]],
  ["Name,First name\nAda Byron,Ada", ["Ada Byron"]],
  ["Ada Byron\nAlan Turing\nChild\nHertha", ["Ada Byron", "Alan Turing", "Child", "Hertha"]],
])("reads %j", async (text, names) => {
  expect(await read(text)).toEqual(names);
});

/** One letter to a byte, as the page has them. */
function encoded(text, page) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(page).decode(bytes, { stream: true });
  return Buffer.from(Array.from(text, (letter) => letters.indexOf(letter)));
}

test.each([
  ["windows-1251", "Нина Бари"],
  [
    "windows-1250",
    "Stanisław Ulam,Wacław Sierpiński,Józef Marcinkiewicz,Kazimierz Kuratowski,Jan Łukasiewicz,Władysław Orlicz,Stanisław Leśniewski,Karol Borsuk",
  ],
  ["windows-1253", "Κωνσταντίνος Καραθεοδωρή,Χρίστος Παπαδημητρίου,Δημήτριος Χριστοδούλου"],
])("reads a file in %s", async (page, names) => {
  expect(await read(encoded(names.replaceAll(",", "\r\n"), page))).toEqual(names.split(","));
});

test("two columns with no headings need an order", async () => {
  await expect(read("Byron,Ada\nTuring,Alan")).rejects.toThrow(/which of "Byron" and "Ada"/);
  expect(await read("Byron,Ada\nTuring,Alan", "last-first")).toEqual(["Ada Byron", "Alan Turing"]);
  expect(await read("Ada\tByron", "first-last")).toEqual(["Ada Byron"]);
});

test("says what it left out, and which sheet it read", async () => {
  const file = workbook({ Cover: [["Autumn"]], "5b": LAYOUTS.gradebook });
  const { names, notes } = await readClassList(file);
  expect(names).toEqual(NAMES);
  expect(notes.join("\n")).toMatch(/sheet "5b"[^]*Row 2 was left out[^]*Row 5 was left out/);
});

function lyingBomb() {
  const zip = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(2 ** 25) }));
  zip.writeUInt32LE(100, 22);
  return zip;
}

test.each([
  ["an empty file", () => " \n", "no-names"],
  ["headings alone", () => "Name,Email\n", "no-names"],
  ["addresses alone", () => "a@example.org\nb@example.org", "no-names"],
  ["unknown headings", () => "Kind,Haus,Ort\nAda,Rot,Ulm", "ambiguous"],
  ["an unquoted comma in a name", () => "Student,ID\nByron, Ada,7", "ambiguous"],
  ["an export with no name column", () => "ID,Email,Section\n1,a@example.org,Set 1", "no-names"],
  ["an open quote", () => 'Name,ID\n"Ada,1\nAlan,2', "open-quote"],
  ["a NUL byte", () => "Ada Byron\0\nAlan Turing\nHertha Ayrton", "not-a-list"],
  ["a paragraph", () => "word ".repeat(40), "name-too-long"],
  ["a PDF", () => "%PDF-1.7\nAda", "not-a-list"],
  ["an old workbook", () => Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0]), "not-a-list"],
  ["a cut workbook", () => workbook({ a: LAYOUTS.split }).subarray(0, 400), "not-a-list"],
  ["501 names", () => "Ada\n".repeat(501), "too-many-pupils"],
  ["2,001 rows", () => "Ada\n".repeat(2001), "too-large"],
  ["a file over 1 MB", () => "a".repeat(2 ** 20 + 1), "too-large"],
  ["a workbook that understates its size", lyingBomb, "too-large"],
  [
    "a workbook with one far cell",
    () => workbook({ a: '<row r="1000000"><c r="A1000000"><v>1</v></c></row>' }),
    "too-large",
  ],
])("refuses %s", async (_, make, reason) => {
  await expect(read(make())).rejects.toMatchObject({ reason });
});
