import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { plugInArduino } from "../support/arduino.ts";
import { boardIs, playRound } from "../support/round.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quickGame, runningHost } from "../support/show.ts";
import { cached } from "./programs.ts";

/** Windows' Node takes the place of ours. Under Wine it can write to a file, but not to a pipe. */
const UNDER_WINE = `
  node=$1 log=$2; shift 3; : > "$log"
  tail --pid=$$ -s 0.1 -f "$log" &
  exec wine "$node" "$@" >> "$log" 2>&1 < /dev/null`;

function windowsHost(options) {
  const wine = ["env", `WINEPREFIX=${cached("wine")}`, "WINEDEBUG=-all", "sh", "-c", UNDER_WINE];
  const files = [cached("node-windows", "node.exe"), join(scratchFolder(), "log")];
  return runningHost({ ...options, through: [...wine, "sh", ...files] });
}

function folderOnC() {
  const folder = mkdtempSync(cached("wine", "drive_c", "Maths-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return `C:\\${basename(folder)}`;
}

test("Windows' Node serves the pages, and plays on a board on a COM port", async () => {
  const arduino = await plugInArduino();
  onTestFinished(() => arduino.close());
  const port = cached("wine", "dosdevices", "com40");
  rmSync(port, { force: true });
  symlinkSync(arduino.path, port);

  const host = await windowsHost({ board: "COM40", dataDir: folderOnC() });
  for (const path of ["/", "/teacher/", "/player/"]) {
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(host.origin + path)).text());
    expect((await fetch(host.origin + script)).headers.get("content-type")).toMatch(/javascript/);
  }
  const teacher = await host.connect();
  expect(await teacher.until(boardIs("live"))).toMatchObject({ port: "COM40" });
  expect(await playRound(teacher, (button) => arduino.tap(button), 2)).toEqual([0, 0, 1]);
});

// Wine lets two servers share a pipe, so the lock cannot be tried. It is named after this folder.
test("a data folder is the same one in any case", async () => {
  const folder = folderOnC();
  async function savingIn(host) {
    await expect.poll(() => host.output.stdout).toMatch(/Saving in: .*\n/);
    return /Saving in: (.*)/.exec(host.output.stdout)[1];
  }

  const lower = await windowsHost({ dataDir: folder.toLowerCase() });
  const game = await quickGame(await lower.connect());
  const first = await savingIn(lower);
  await lower.stop("SIGKILL");

  const upper = await windowsHost({ dataDir: folder.toUpperCase() });
  await (await upper.connect()).until(({ games }) => JSON.stringify(games ?? "").includes(game));
  expect(await savingIn(upper)).toBe(first);
});
