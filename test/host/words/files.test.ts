import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { command } from "../../../host/cli/print.command.ts";
import { reportCsv } from "../../../host/school/report-csv.ts";
import { say } from "../../../host/words/english.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { readPdf } from "../../support/pdf-text.ts";
import { scratchFolder } from "../../support/scratch.ts";

const firstPage = async (bytes) => (await readPdf(bytes)).pages[0];

describe("the print command", () => {
  test("takes a language and a sign, each without the other", async () => {
    const out = join(scratchFolder(), "out.pdf");
    const print = async (...args) => {
      await command.run([...args, "--out", out]);
      return firstPage(readFileSync(out));
    };
    expect(await print("mats", "--language", "fr")).toMatch(/Première carte\s*×/);
    expect(await print("mats", "--times", "dot")).toMatch(/First card\s*·/);
    expect(
      await print("--boards", "1", "--seed", "1", "--language", "de", "--times", "dot"),
    ).toMatch(/So spielt man[^]*5\s·\s7 = 35\s35 \+ 3 = 38/);
  });

  test.each([
    ["--language", "es", /--language .*de, en.* fr/],
    ["--times", "star", /--times .*cross or dot/],
  ])("refuses %s %s, and writes nothing", async (flag, value, cause) => {
    const out = join(scratchFolder(), "out.pdf");
    await expect(command.run(["mats", flag, value, "--out", out])).rejects.toThrow(cause);
    expect(existsSync(out)).toBe(false);
  });
});

describe("the print route", () => {
  test("follows her browser until she chooses, and when she takes her choice back", async () => {
    const { teacher, post } = await memoryEngine();
    for (const [change, words] of [
      [{}, /First card\s*×/],
      [{ browserLocale: "fr-CH" }, /Première carte\s*×/],
      [{ language: "de", timesSign: "·" }, /Erste Karte\s*·/],
      [{ language: null }, /Première carte\s*·/],
      [{ language: "es" }, /First card\s*·/],
    ]) {
      await teacher.ask("preferences.set", change);
      const { file } = await post("/api/print", '{"what":"mats"}');
      expect(await firstPage(file)).toMatch(words);
    }
  });

  test("takes a name as a whole JPEG, and refuses one that is cut short anywhere", async () => {
    const { post } = await memoryEngine();
    const white = Buffer.from(
      "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDRENDg8QEBEQCgwSExIQEw8QEBD/wAALCAAIAAgBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAACf/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AVN//2Q==",
      "base64",
    );
    const print = (bytes) => {
      const pupils = [{ name: "Łucja", picture: bytes.toString("base64") }];
      return post("/api/print", JSON.stringify({ what: "homework", seed: 1, pupils }));
    };
    const cut = Array.from({ length: white.length - 1 }, (_, at) => white.subarray(0, at + 1));
    const hollow = Buffer.concat([white.subarray(0, 20), white.subarray(-2)]);
    for (const bytes of [...cut, hollow]) {
      const { status, json } = await print(bytes);
      expect([status, say(json.phrase)]).toEqual([
        400,
        expect.stringMatching(/Łucja is cut short or damaged/),
      ]);
    }
    expect(Buffer.from((await print(white)).file).includes(white)).toBe(true);
  });
});

describe("a report's CSV", () => {
  const zoe = { id: "z", name: "Zoë; B", shares: [1, 1], right: 7, slow: 2, wrong: 1 };
  const report = {
    pupils: [zoe],
    players: [{ ...zoe, medianMs: 4200, trend: "rising" }],
    facts: [{ a: 7, b: 8, right: 3, slow: 1, wrong: 2, verdict: "wrong" }],
    slips: [{ slip: "added", count: 2 }],
  };
  const csv = (table, delimiter, habits) => reportCsv(report, table, delimiter, habits);

  test("is the released one, byte for byte, when no language is given", () => {
    expect(["players", "facts", "slips"].map((table) => csv(table, ","))).toEqual([
      '\ufeffName,Games,Right,"Of those, slow",Wrong,Per cent right,Median ms,Trend\r\n"Zoë; B",2,7,2,1,88,4200,rising\r\n',
      '\ufeffFact,Right,"Of those, slow",Wrong,Overall\r\n7 × 8,3,1,2,wrong\r\n',
      "\ufeffKind of slip,Times\r\nAdded instead of multiplying (7×8 as 15),2\r\n",
    ]);
  });

  test("has its words and sums in German or French", () => {
    const german = { language: "de-AT", timesSign: "·" };
    expect(csv("facts", ";", german)).toContain("\r\n7 · 8;3;1;2;falsch\r\n");
    expect(csv("slips", ";", german)).toContain("\r\nPlus statt mal (7·8 als 15);2\r\n");
    expect(csv("players", ";", german)).toContain('\r\n"Zoë; B";2;7;2;1;88;4200;steigend\r\n');
    expect(csv("facts", ";", { language: "fr" })).toContain("\r\n7 × 8;3;1;2;faux\r\n");
  });

  test("goes by the request, and never by her preferences", async () => {
    const { teacher, post } = await memoryEngine();
    const { classId } = await teacher.ask("class.add", { name: "5B", names: ["Ada"] });
    await teacher.ask("preferences.set", { language: "de", timesSign: "·" });
    const facts = async (more) =>
      (await post("/api/report", JSON.stringify({ classId, table: "facts", ...more }))).file;
    expect(await facts({})).toBe('\ufeffFact,Right,"Of those, slow",Wrong,Overall\r\n');
    expect(await facts({ language: "de-DE", delimiter: ";" })).toBe(
      "\ufeffAufgabe;Richtig;Davon langsam;Falsch;Insgesamt\r\n",
    );
    expect(await facts({ language: "fr-FR", delimiter: ";" })).toMatch(/^\ufeffCalcul;Justes?;/);
  });
});
