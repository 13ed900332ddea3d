import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tribulation } from "../../support/cli.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { quickGame, runningHost } from "../../support/show.ts";

const show = (...args) => tribulation("--no-open", "--board", "none", ...args);

function expectOneMessage({ code, stdout, stderr }, message) {
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
}

test("it prints addresses that serve the projector and the console", async () => {
  const { output } = await runningHost({ board: "auto" });
  const addresses = output.stdout.match(/http:\S+/g);
  expect(addresses).toHaveLength(2);
  for (const address of addresses) expect(await (await fetch(address)).text()).toMatch(/<script/);
});

test("a port in use", async () => {
  const { port } = await runningHost();
  const result = await show("--port", String(port), "--data-dir", scratchFolder());
  expectOneMessage(result, new RegExp(`Port ${port} is in use.*--port`));
});

test("a second copy on the same folder is sent to the first", async () => {
  const { dataDir, origin } = await runningHost();
  const result = await show("--port", "0", "--data-dir", join(dataDir, "."));
  expectOneMessage(result, new RegExp(`already running.*${origin}.*--data-dir`));
});

test("a data folder that cannot be written", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  for (const folder of [file, join(file, "inside")]) {
    expectOneMessage(await show("--data-dir", folder), /cannot be saved.*in the way.*--data-dir/);
  }
});

test("Ctrl+C says what could not be saved, and fails", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const game = await quickGame(teacher);
  rmSync(join(host.dataDir, "games"), { recursive: true });
  writeFileSync(join(host.dataDir, "games"), "");
  await teacher.request("tribulation.turn", { game });
  await host.stop("SIGINT");
  expect(host.child.exitCode).toBe(1);
  await expect.poll(() => host.output.stderr).toContain(`${game}.journal`);
});

test("Ctrl+C with everything saved succeeds in silence", async () => {
  const host = await runningHost();
  await quickGame(await host.connect());
  await host.stop("SIGINT");
  expect([host.child.exitCode, host.output.stderr]).toEqual([0, ""]);
});

test("a teacher's key of a newer format is left alone, and a game can be played", async () => {
  const [dataDir, newer] = [scratchFolder(), '{"format":99}'];
  writeFileSync(join(dataDir, "key.json"), newer);
  const host = await runningHost({ dataDir });
  expect(await quickGame(await host.connect())).toMatch(/^\d{17}/);
  await host.stop();
  expect(readFileSync(join(dataDir, "key.json"), "utf8")).toBe(newer);
});

test.each([
  [["--port", "eighty"], /--port takes a whole number/],
  [["--seed", "1.5"], /--seed takes a whole number/],
  [["--colour"], /Unknown option '--colour'.*--help/],
  [["--port"], /argument missing/],
])("%j is refused", async (args, message) => expectOneMessage(await show(...args), message));

test("an unknown command points to the help, which lists the real ones", async () => {
  expectOneMessage(await tribulation("slove"), /no command "slove".*--help/);
  const { code, stdout } = await tribulation("--help");
  expect(code).toBe(0);
  expect(stdout).toMatch(/solve[^]*generate[^]*print[^]*flash[^]*doctor[^]*class import/);
});
