import { describe, expect, test } from "vitest";
import { previewClassList, readClassList } from "../../../../host/school/lists/read.ts";
import { workbook } from "../../../support/workbook.ts";

const [MARY, PAUL, GRACE, NIELS] = ["Mary Cartwright", "Paul Lévy", "Grace Young", "Niels Abel"];
const CLASS = [MARY, PAUL, GRACE, NIELS];
const bytesOf = (input) => (typeof input === "string" ? Buffer.from(input) : input);
const read = async (input, choices) => (await readClassList(bytesOf(input), choices)).names;
/** A line or a row for each pupil, from their first name, last name and number. */
const rows = (write) => CLASS.map((name, at) => write(...name.split(" "), at + 1));
const each = (write) => rows(write).join("\n");
const plain = CLASS.join("\n");
const column = (names) => names.map((name) => [name]);
const sheet = (options) => workbook({ Sheet1: options });

const RIGHT = {
  "what the sheet shows": {
    "a filter": sheet({
      rows: column(["Name", "Felix Klein", ...CLASS, "Sophus Lie"]),
      hiddenRows: [2, 7],
    }),
    "a hidden sheet": workbook({
      Old: { rows: column(["Name", "Felix Klein"]), hidden: true },
      Now: column(CLASS),
    }),
    "a hidden column": sheet({
      rows: [["Known as", "First name", "Surname"], ...rows((f, l) => ["X" + f, f, l])],
      hiddenColumns: [1],
    }),
    "a leaver crossed out": sheet({
      rows: column(["Name", ...CLASS, "Felix Klein"]),
      crossedRows: [6],
    }),
    "a bold heading": sheet({ rows: column(["Wanafunzi", ...CLASS]), boldRows: [1] }),
    "a merged heading": sheet({
      rows: [["No", "Name", "", "Age"], ...rows((f, l, n) => [n, f, l, 9])],
      merged: ["B1:C1"],
    }),
    "headings on two rows": sheet([
      ["No", "Pupil", "", "Parent", ""],
      ["", "Last name", "First name", "Last name", "First name"],
      ...rows((f, l, n) => [n, l, f, l, "Jo"]),
    ]),
    "a pupil merged over two contacts": sheet([
      ["Pupil", "Contact"],
      ...rows((f, l) => [
        [`${f} ${l}`, `Jo ${l}`],
        ["", `Al ${l}`],
      ]).flat(),
    ]),
    "the same class on two sheets": workbook({
      Autumn: column(["Name", ...CLASS]),
      Spring: column(["Name", ...CLASS]),
    }),
    "text in runs, with a reading guide": sheet(
      rows(
        (f, l) =>
          `<row><c t="inlineStr"><is><r><t>${f}</t></r><r><t> </t></r><r><t>${l}</t></r><rPh><t>カナ</t></rPh></is></c></row>`,
      ).join(""),
    ),
  },
  "a second block": {
    "side by side": `Nr;Name;;Nr;Name\n1;${MARY};;4;${NIELS}\n2;${PAUL}\n3;${GRACE}`,
    "side by side, in halves":
      "Nom,Prénom,Nom,Prénom\nCartwright,Mary,Young,Grace\nLévy,Paul,Abel,Niels",
    "side by side, with no headings": `1\t${MARY}\t3\t${GRACE}\n2\t${PAUL}\t4\t${NIELS}`,
    "side by side, continued": `Name,Name (continued)\n${MARY},${GRACE}\n${PAUL},${NIELS}`,
    "one below the other": `Girls\nName,Age\n${MARY},9\n${PAUL},9\n\nBoys\nName,Age\n${GRACE},9\n${NIELS},9`,
    "under subheadings": `Filles :\n${MARY}\n${PAUL}\n\nGarçons :\n${GRACE}\n${NIELS}`,
    "in numbered groups": `Group 1\n${MARY}\n${PAUL}\nGroup 2\n${GRACE}\n${NIELS}`,
    "of staff": `Name,Age\n${each((f, l) => `${f} ${l},9`)}\n\nStaff\nName,Room\nFelix Klein,4`,
    "of parents": `Name,Age\n${each((f, l) => `${f} ${l},9`)}\n\nParent name,Phone\nJo Abel,0123`,
    "of the same people": `1. Overview\nTitle\tMaths\n\n2. People\nName\tJoined\tRole\n${each((f, l) => `${f} ${l}\t9:00\tAttendee`)}\nFelix Klein\t8:55\tOrganizer\n\n3. Activity\nName\tLeft\tEmail\n${each((f, l) => `${f} ${l}\t9:50\t${f}@example.org`)}`,
  },
  "who is not a pupil": {
    roles: `id,role,givenName,familyName\n7,aide,Felix,Klein\n${each((f, l, n) => `${n},student,${f},${l}`)}\n8,parent,Jo,Abel`,
    "roles in German": `Vorname;Nachname;Rolle\nFelix;Klein;Lehrkraft\n${each((f, l) => `${f};${l};Schüler/in`)}`,
    "roles under an unknown heading": `Name,Typ\n${each((f, l) => `${f} ${l},Student`)}\nFelix Klein,Teacher`,
    "roles with no headings": `Felix Klein\tTeacher\n${each((f, l) => `${f} ${l}\tStudent`)}`,
    "a pupil who has left": `Name,Status\nFelix Klein,Withdrawn\n${each((f, l) => `${f} ${l},Active`)}`,
    "a form over the list": `School,Hill Top\nTeacher,Felix Klein\n\nNo.,Name\n${each((f, l, n) => `${n},${f} ${l}`)}\n\n,Pojat: 2\n,Tytöt: 2`,
    "a form with a name in it": `Name,Felix Klein,Class,5B\n\nNo.,Name,Sex\n${each((f, l, n) => `${n},${f} ${l},F`)}`,
    "a teacher at the foot": `Nr,Name\n${each((f, l, n) => `${n},${f} ${l}`)}\nKlassenlehrer,Felix Klein`,
    "a teacher by title": `Mr Klein\n${plain}\nFrau Noether`,
    "a teacher in brackets": `${plain}\nFelix Klein (teacher)`,
    "a teacher after a colon": `Enseignant : Felix Klein\n${plain}`,
    "a page of people": `Teachers\nFelix Klein\nStudents\n${plain}`,
    "staff under the class": `${plain}\n\nStaff\nFelix Klein\nSophus Lie`,
    totals: `Imię i nazwisko;Punkty\n${each((f, l) => `${f} ${l};3`)}\nRazem;12`,
    counts: `${plain}\nBoys 2\nGirls 2`,
    "unknown headings over numbers": `Namba,Jina kamili,Tarehe\n${each((f, l, n) => `${n},${f} ${l},0${n}/03/2016`)}`,
    "unknown headings under a title": `Shule ya Msingi\n\nNamba;Jina;Alama\n${each((f, l, n) => `${n};${f} ${l};1${n}`)}`,
    "unknown headings in Georgian": `№,მოსწავლე\n${each((f, l, n) => `${n},${f} ${l}`)}`,
    "an unknown heading over numbering": `Dosbarth pump\n${each((f, l, n) => `${n}. ${f} ${l}`)}`,
    "an underlined heading": `Dosbarth Pump\n------\n${plain}`,
  },
  "one pupil on several rows": {
    "by id": `Pupil ID,Surname,Forename,Contact\n${each((f, l, n) => `${n},${l},${f},Jo ${l}\n${n},${l},${f},Al ${l}`)}`,
    "by address": `Name,Email,Subject\n${each((f, l) => `${f} ${l},${f}@example.org,Art`)}\n${each((f, l) => `${f} ${l},${f}@example.org,Music`)}`,
    "by birth date": `Nom;Prénom;Né(e) le;Responsable\n${each((f, l, n) => `${l};${f};0${n}/01/2016;Jo\n${l};${f};0${n}/01/2016;Al`)}`,
    "by an id under an unknown heading": `Tunnus,Name,Aine\n${each((f, l, n) => `X90${n},${f} ${l},Art\nX90${n},${f} ${l},Music`)}`,
    "but not brothers with one address": `Name,Email\n${each((f, l, n) => `${f} ${l},home${n % 2}@example.org`)}`,
  },
  "what stands beside a name": {
    "a short name": `name\tlongName\tforeName\n${each((f, l) => `${l.slice(0, 4)}${f}\t${l}\t${f}`)}`,
    "a page's text": `Year 4 register\nNo. Name Sex Born\n${each((f, l, n) => `${n} ${l}, ${f} ${"FM"[n % 2]} 0${n}.05.2016`)}\nPage 1 of 1`,
    "a sex": each((f, l, n) => `${f} ${l} (${"wm"[n % 2]})`),
    "a sex in words": each((f, l, n) => `${f} ${l} ${n % 2 ? "Female" : "Male"}`),
    "a class": each((f, l) => `${f} ${l} 4c`),
    "a sex before": each((f, l, n) => `${"FM"[n % 2]} ${f} ${l}`),
    "a class and a sex": each((f, l, n) => `${f} ${l} - ${"FG"[n % 2]} - CM1`),
    "a code before": each((f, l, n) => `S10${n} ${f} ${l}`),
    "a long code before": each((f, l, n) => `2026000${n} - ${f} ${l}`),
    "a code in a column": `Student,Room\n${each((f, l, n) => `"${l}, ${f} (A${n}7)",4`)}`,
    "a score": each((f, l, n) => `${f} ${l}: ${n * 7}`),
    "columns lined up with spaces": `Surname      Forename    House\n${each((f, l) => `${l.padEnd(13)}${f.padEnd(12)}Red`)}`,
  },
  "ordinary lists": {
    "French primary": `Nom de l'élève;Nom d'usage élève;Prénom de l'élève;Niveau\nMartin;Cartwright;Mary;CE2\nLévy;;Paul;CE2\nYoung;;Grace;CE2\nAbel;;Niels;CE2`,
    Spanish: `Nº;Apellidos del alumno;Nombre del alumno;Nombre del padre\n${each((f, l, n) => `${n};${l};${f};Jo`)}`,
    "Word's letters": each((f, l, n) => `${"abcd"[n - 1]}.\t${f} ${l}`),
    "Word's capitals": each((f, l, n) => `${"ABCD"[n - 1]}. ${f} ${l}`),
    "Word's numerals": each((f, l, n) => `(${["i", "ii", "iii", "iv"][n - 1]})\t${f} ${l}`),
    "Word's numerals with stops": each(
      (f, l, n) => `${["I", "II", "III", "IV"][n - 1]}. ${f} ${l}`,
    ),
    "Cyrillic letters": each((f, l, n) => `${"абвг"[n - 1]}) ${f} ${l}`),
    "Arabic digits": each((f, l, n) => `${"١٢٣٤"[n - 1]}- ${f} ${l}`),
    ...Object.fromEntries(
      ["o\t", "\uf0b7\t", "§ ", "➢ ", "☐ ", "- [ ] ", "① ", "⭐️"].map((mark) => [
        `the bullet ${mark}`,
        each((f, l) => `${mark}${f} ${l}`),
      ]),
    ),
  },
};

describe.each(Object.entries(RIGHT))("%s", (_, lists) => {
  test.each(Object.entries(lists))("reads %s", async (_, list) => {
    expect((await read(list)).toSorted()).toEqual(CLASS.toSorted());
  });
});

test.each([
  [
    "STT,Họ và tên,Ngày sinh\n1,Hoàng Tụy,01/02/2016\n2,Vũ Hà Văn,02/02/2016",
    ["Hoàng Tụy", "Vũ Hà Văn"],
  ],
  ["STT,Họ đệm,Tên\n1,Hoàng,Tụy\n2,Vũ Hà,Văn", ["Hoàng Tụy", "Vũ Hà Văn"]],
  ["STT,Họ và tên,,Lớp\n1,Hoàng,Tụy,4A\n2,Vũ Hà,Văn,4A", ["Hoàng Tụy", "Vũ Hà Văn"]],
  ["学号,学生姓名,家长姓名\n1,刘徽,刘一\n2,秦九韶,秦二", ["刘徽", "秦九韶"]],
  ["الرقم,اسم الطالبة\n1,ثابت بن قرة\n2,عمر الخيام", ["ثابت بن قرة", "عمر الخيام"]],
  [
    "Roepnaam;Tussenvoegsel;Achternaam\nBartel;van der;Waerden\nDirk;;Struik",
    ["Bartel van der Waerden", "Dirk Struik"],
  ],
  ["Name,ID\nSam Lee,1\nSam Lee,2\nAl Ng,3\nAl Ng,4", ["Sam Lee", "Sam Lee", "Al Ng", "Al Ng"]],
  ["A. Cayley\nB. Russell\nC. Babbage", ["A. Cayley", "B. Russell", "C. Babbage"]],
  ["Sam B\nSam T\nMia K\nLeo (R)", ["Sam B", "Sam T", "Mia K", "Leo (R)"]],
  ["Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]],
  ["Nama\nAli\nHo\nIne", ["Nama", "Ali", "Ho", "Ine"]],
  [
    "Surname,Forename\nParent,Antoine\nList,Ada\nChild,Al",
    ["Antoine Parent", "Ada List", "Al Child"],
  ],
  [
    "Rey Pastor, Julio\nTorres Quevedo, Leonardo José",
    ["Julio Rey Pastor", "Leonardo José Torres Quevedo"],
  ],
  [
    "mary cartwright\npaul lévy\nniels\ngrace young",
    ["mary cartwright", "paul lévy", "niels", "grace young"],
  ],
])("reads %j", async (text, names) => {
  expect(await read(text)).toEqual(names);
});

const TURKISH = Buffer.from("Name\nG\xfcnd\xfcz \xddkeda\nAli Nesin\nTosun Terzio\xf0lu", "latin1");
const CZECH = Buffer.from("Eduard \xc8ech\nJi\xf8\xed Matou\x9aek", "latin1");

/** A list, what the refusal says, the choice that answers it, and the names if not `CLASS`. */
const ASKED = {
  "two classes on two sheets": [
    workbook({ "4a": column(["Name", "Felix Klein"]), "4b": column(["Name", ...CLASS]) }),
    /sheets "4a" and "4b"/,
    { sheet: "4B" },
  ],
  "a sheet by its number": [
    workbook({ x: column(["Name", "Felix Klein"]), y: column(["Name", ...CLASS]) }),
    /sheets/,
    { sheet: "2" },
  ],
  "a heading over two columns": [
    `Name,,Age\n${each((f, l) => `${l},${f},9`)}`,
    /"Mary" has no heading/,
    { order: "last-first" },
  ],
  "half a name under an unknown heading": [
    `Vorname;Sippe\n${each((f, l) => `${f};${l}`)}`,
    /Column B/,
    { columns: "A:first,B:last" },
  ],
  "two unknown headings": [
    `Nr;Cyfenw;Enw\n${each((f, l, n) => `${n};${l};${f}`)}`,
    /which of "Cartwright" and "Mary"/,
    { order: "last-first" },
  ],
  "a child and a parent": [
    `First name,Last name,First name,Last name\n${each((f, l) => `Jo,${l},${f},${l}`)}`,
    /Column C/,
    { columns: "C:first,D:last" },
  ],
  "a parent's form": [
    `First name,Last name,Child\n${each((f, l, n) => `J${"aeio"[n - 1]},${l},${f} ${l}`)}`,
    /Column C/,
    { columns: "C" },
  ],
  "a second block with no heading": [
    `Name,,\n${MARY},,${GRACE}\n${PAUL},,${NIELS}`,
    /Column C/,
    { columns: "A:whole,C:whole" },
  ],
  "a short second column": [
    `${MARY}\t${NIELS}\n${PAUL}\t\n${GRACE}\t`,
    /Niels Abel/,
    { rows: "1-" },
    [MARY, NIELS, PAUL, GRACE],
  ],
  "no column of names": ["Room,Birthday\n4c,01/01/2016\n4c,02/01/2016", /None of the headings/],
  "only parents' names": [
    `ID,Parent name\n${each((f, l, n) => `${n},${f} ${l}`)}`,
    /None of the headings/,
    { columns: "B" },
  ],
  "a word over whole names": [`Disgyblion\n${plain}`, /Row 1 \("Disgyblion"\)/, { rows: "2-" }],
  "a pupil with one name, at the top": [
    `Hypatia\n${plain}`,
    /Row 1/,
    { rows: "1-5" },
    ["Hypatia", ...CLASS],
  ],
  "a phrase over the names": [`Majina ya wanafunzi\n${plain}`, /Row 1/, { rows: "2-" }],
  "capitals over the names": [`DARASA LA TANO\n${plain}`, /Row 1/, { rows: "2-" }],
  "an unknown total": [
    `Name,Score\n${each((f, l) => `${f} ${l},3`)}\nYhteensä,12`,
    /Row 6/,
    { rows: "2-5" },
  ],
  "a word set apart over first names": [
    "Nemendur\n\nAnna\nJón\nSara",
    /Row 1/,
    { rows: "3-" },
    ["Anna", "Jón", "Sara"],
  ],
  "an unknown subheading": [
    `${MARY}\n${PAUL}\n\nTytöt\n${GRACE}\n${NIELS}`,
    /Row 4/,
    { rows: "1-2,5-6" },
  ],
  "a page number among the names": [
    `${MARY}\n${PAUL}\nSivu 1\n${GRACE}\n${NIELS}`,
    /Row 3/,
    { rows: "1-2,4-5" },
  ],
  "a sentence under the names": [`${plain}\nBring a ruler on Friday`, /Row 5/, { rows: "1-4" }],
  "initials between the names": [
    each((f, l) => `${f[0]}${l[0]}\n${f} ${l}`),
    /Row 1/,
    { rows: "2,4,6,8" },
  ],
  "a role under each name": [each((f, l) => `${f} ${l}\nStudent`), /Row 2/, { rows: "1,3,5,7" }],
  "a surname that is a title's word": [
    `Friedrich List\n${plain}`,
    /Row 1/,
    { rows: "1-" },
    ["Friedrich List", ...CLASS],
  ],
  "staff in an unknown column": [
    `Name,Art\n${each((f, l) => `${f} ${l},`)}\nFelix Klein,Lehrer`,
    /role "Lehrer"/,
    { rows: "2-5" },
  ],
  "one who joined twice": [
    `Name,Action,Time\n${each((f, l) => `${f} ${l},In,9`)}\n${MARY},Out,10`,
    /Row 6/,
    { rows: "2-5" },
  ],
  "a code after one name": [
    `${MARY}\n${PAUL} 4c\n${GRACE}\n${NIELS}`,
    /"4c" after/,
    { rows: "1-4" },
  ],
  "codes where surnames should be": [`name,forename\n${each((f, l) => `${l}${f},${f}`)}`, /codes/],
  "two with a wide space between": [
    `${MARY}  ${PAUL}\n${GRACE}  ${NIELS}`,
    /more than one/,
    { rows: "1-2" },
  ],
  "two run together": [`${plain}\nFelix Klein Sophus Lie`, /more than one/],
  "Chinese names along a line": [
    "刘徽 秦九韶 李冶",
    /more than one/,
    { rows: "1" },
    ["刘徽", "秦九韶", "李冶"],
  ],
  "an unknown count": [`${plain}\nJumla 4`, /Row 5/, { rows: "1-4" }],
  "a name with no number": [
    `No,Name\n${each((f, l, n) => `${n},${f} ${l}`)}\n\n,Felix Klein`,
    /Row 7/,
    { rows: "2-5" },
  ],
  "an unknown role": [
    `Name,Role\n${each((f, l) => `${f} ${l},Disgybl`)}\nFelix Klein,Athro`,
    /role "Athro"/,
    { rows: "2-5" },
  ],
  "other people further down": [
    `Name,Age\n${each((f, l) => `${f} ${l},9`)}\n\nName,Phone\nFelix Klein,1`,
    /Row 8/,
    { rows: "2-5" },
  ],
  "repeats with no id": [
    `Name,Subject\n${each((f, l) => `${f} ${l},Art`)}\n${each((f, l) => `${f} ${l},Music`)}`,
    /Row 6 has "Mary Cartwright" again/,
    { rows: "2-5" },
  ],
  "one id with two names": [
    `ID,Name\n${each((f, l, n) => `${n},${f} ${l}`)}\n4,N. H. Abel`,
    /id of an earlier row/,
    { rows: "2-5" },
  ],
  "two on a line, with commas": [
    `${MARY}, ${PAUL},\n${GRACE}, ${NIELS}`,
    /two pupils, or one/,
    { order: "first-last" },
  ],
  "two on one line of several": [
    `${MARY}\n${PAUL} and ${GRACE}\n${NIELS}`,
    /more than one pupil/,
    { rows: "1-3" },
  ],
  "two in a cell": [
    sheet(column(["Name", MARY, `${PAUL}\n${GRACE}`, NIELS])),
    /more than one pupil/,
    { rows: "2-4" },
  ],
  "two numbered columns from a page": [
    `1 ${MARY} 3 ${PAUL}\n2 ${GRACE} 4 ${NIELS}`,
    /more than one pupil/,
    { rows: "1-2" },
  ],
  "a team on a line": [`Red team: ${MARY}, ${PAUL}\nBlue team: ${GRACE}, ${NIELS}`, /Row 1/],
  "a remark": [
    `${MARY}\n${PAUL} (nut allergy)\n${GRACE} - front row\n${NIELS}`,
    /"nut allergy"/,
    { rows: "1-4" },
  ],
  "a house after each name": [
    each((f, l, n) => `${f} ${l} ${n % 2 ? "Red" : "Blue"}`),
    /"Red" after/,
    { rows: "1-4" },
  ],
  "a town after the birth date": [
    each((f, l, n) => `${f} ${l} 0${n}/01/2016 Oslo`),
    /"Oslo" after/,
    { rows: "1-4" },
  ],
  "a letter that Excel lost": ["Name\nAy?e Soysal", /lost a letter/],
};

test.each(Object.entries(ASKED))(
  "asks about %s",
  async (_, [list, why, choices, names = CLASS]) => {
    await expect(read(list)).rejects.toThrow(why);
    if (choices) expect(await read(list, choices)).toEqual(names);
  },
);

test.each([
  [TURKISH, "windows-1254", ["Gündüz İkeda", "Ali Nesin", "Tosun Terzioğlu"]],
  [CZECH, "windows-1250", ["Eduard Čech", "Jiří Matoušek"]],
  [Buffer.from("416e64728e205765696c", "hex"), "macintosh", ["André Weil"]],
  [Buffer.from("d0d5c3fb0ad7e6b3e5d6ae", "hex"), "gbk", ["祖冲之"]],
  [Buffer.from("ceebfce3e020cbe0e4fbe6e5edf1eae0ff", "hex"), "windows-1251", ["Ольга Ладыженская"]],
  [Buffer.from("8e8196bc0a8ad68d469861", "hex"), "shift_jis", ["関孝和"]],
])(
  "she can choose the alphabet of a list too short to tell (%#)",
  async (list, encoding, names) => {
    const guess = await previewClassList(list);
    expect(guess.encoding).not.toBeNull();
    expect(guess.notes[0].code).toBe("class-list.encoding");
    expect(await read(list, { encoding })).toEqual(names);
  },
);

test("Western names in a code page are read as Western", async () => {
  const names = [
    "Bjørn Sæther",
    "João Simões",
    "Hélène Benoît",
    "Iñaki Muñoz",
    "Niccolò Agnesi",
    "Ève Lefèvre",
    "Þórður Guðmundsson",
  ];
  for (const name of names)
    expect(await read(Buffer.from(`Name\n${name}`, "latin1"))).toEqual([name]);
});

test("a preview gives its guess, its doubts and every row that she could tick", async () => {
  const table = [
    ["Autumn term"],
    ["Name", "Reg"],
    ["Felix Klein", "4a"],
    ...rows((f, l) => [`${f} ${l}`, "4b"]),
    [],
    ["Yhteensä"],
  ];
  const { entries, doubts, columns } = await previewClassList(
    sheet({ rows: table, hiddenRows: [3] }),
  );
  expect(entries.map(({ row, leftOut, unsure }) => [row, leftOut, unsure])).toEqual([
    [1, "title", false],
    [3, "hidden", false],
    ...[4, 5, 6, 7].map((row) => [row, null, false]),
    [9, "label", true],
  ]);
  expect(doubts.map(({ about }) => about)).toEqual(["rows"]);
  expect(columns).toEqual([
    { letter: "A", heading: "Name", part: "whole", samples: [MARY, PAUL, GRACE] },
  ]);
});

test.each([
  [{ columns: "B,A" }, /give each letter its part/],
  [{ columns: "A:middle" }, /whole, first, last/],
  [{ columns: "F" }, /Column F is empty/],
  [{ rows: "5-2" }, /does not name rows/],
  [{ rows: "90-" }, /No names/],
  [{ sheet: "4c" }, /Choose "Sheet1"/],
])("refuses the choice %j", async (choices, why) => {
  await expect(read(sheet(column(CLASS)), choices)).rejects.toThrow(why);
});
