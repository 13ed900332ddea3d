import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tribulation } from "../../support/cli.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { workbook } from "../../support/workbook.ts";

function desk(text) {
  const folder = scratchFolder();
  const file = join(folder, "5b.csv");
  writeFileSync(file, text);
  const stored = () =>
    readdirSync(join(folder, "classes")).map((name) =>
      readFileSync(join(folder, "classes", name), "utf8"),
    );
  const run = (...args) => tribulation("class", "import", file, "--data-dir", folder, ...args);
  return { file, stored, run };
}

test("import keeps only names, and a second import adds only newcomers", async () => {
  const { file, stored, run } = desk(
    "Surname,Forename,Email,Born\nByron,Ada,a@example.org,1/2/2015",
  );
  expect(JSON.parse((await run("--json")).stdout)).toEqual({ pupils: [{ name: "Ada Byron" }] });
  expect(stored().join()).not.toMatch(/example|\/2015/);
  const [ada] = JSON.parse(stored()[0]).pupils;

  writeFileSync(file, "Alan Turing\nAda Byron");
  expect((await run()).stdout).toContain('Added 1 of these 2 to the class "5b"');
  expect(stored().map((text) => JSON.parse(text))).toMatchObject([
    { format: 2, pupils: [ada, { name: "Alan Turing" }] },
  ]);
});

test("an ambiguous or huge file gets one line that gives the way out", async () => {
  const { file, run } = desk("Byron;Ada");
  expect(await run("--json")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.*Add --order.*\n$/),
  });
  expect((await run("--order", "last-first")).stdout).toContain("Ada Byron");
  truncateSync(file, 2 ** 24);
  expect((await run()).stderr).toContain("limit of 1 MB");
});

test("a doubt stores nothing and names the flag that answers it", async () => {
  const { file, stored, run } = desk("");
  const rows = [
    ["Nr", "Cyfenw", "Enw", "Tref"],
    [1, "Abel", "Niels", "Oslo"],
    [2, "Lie", "Sophus", "Eid"],
  ];
  writeFileSync(file, workbook({ "4a": [["Name"], ["Felix Klein"]], "4b": rows }));
  expect((await run()).stderr).toMatch(/"4a" and "4b".*--sheet/);
  expect((await run("--sheet", "4b")).stderr).toMatch(/which columns.*--columns/);
  expect(stored).toThrow(/ENOENT/);
  const chosen = await run("--sheet", "4b", "--columns", "C:first,B:last", "--rows", "3", "--json");
  expect(JSON.parse(chosen.stdout)).toEqual({ pupils: [{ name: "Sophus Lie" }] });
});
