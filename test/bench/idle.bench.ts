// How soon the built host is ready, and what it costs while a show waits for the teacher.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchHost } from "../support/host.ts";
import { startSeats } from "../support/start.ts";
import { median } from "./statistics.ts";

const TARGETS = { readyMs: 2000, corePercent: 10, rssMb: 150 };
/** Long enough for the start's compiling to be over. */
const SETTLE_MS = 3000;

const round = (value) => Math.round(value * 10) / 10;
const ps = (field, pid) => execFileSync("ps", ["-o", `${field}=`, "-p", `${pid}`]).toString();

/** Of all the process's threads. Linux's `ps` gives only whole seconds. */
function cpuMs(pid) {
  if (process.platform !== "linux") {
    return (
      1000 *
      ps("time", pid)
        .split(":")
        .reduce((sum, part) => sum * 60 + Number(part), 0)
    );
  }
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) * 10;
}

async function cost(pid, watchMs) {
  await sleep(SETTLE_MS);
  const [before, from] = [cpuMs(pid), performance.now()];
  let rssKb = 0;
  while (performance.now() - from < watchMs) {
    await sleep(500);
    rssKb = Math.max(rssKb, Number(ps("rss", pid)));
  }
  const corePercent = (100 * (cpuMs(pid) - before)) / (performance.now() - from);
  return { corePercent: round(corePercent), rssMb: round((rssKb * 1024) / 1e6) };
}

/** Ready is when the addresses are printed and a console sees the virtual board in play. */
async function withHost(work) {
  const dataDir = mkdtempSync(join(tmpdir(), "tribulation-"));
  const launchedAt = performance.now();
  const host = await launchHost({ dataDir, board: "virtual" });
  try {
    const teacher = await host.connect();
    await teacher.until(
      ({ boards }) => boards?.connected[0].state === "virtual" && boards.connected[0].firmware,
    );
    return await work({ host, teacher, readyMs: performance.now() - launchedAt });
  } finally {
    await host.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

async function bareNode(watchMs) {
  const launchedAt = performance.now();
  const child = spawn(process.execPath, ["-e", "console.log(); setInterval(() => {}, 1e6)"]);
  try {
    await once(child.stdout, "data");
    return { readyMs: round(performance.now() - launchedAt), ...(await cost(child.pid, watchMs)) };
  } finally {
    child.kill();
  }
}

export async function measure({ quick }) {
  const watchMs = quick ? 8000 : 60_000;
  const starts = [];
  while (starts.length < (quick ? 5 : 15)) starts.push(await withHost(({ readyMs }) => readyMs));
  const idle = await withHost(async ({ host, teacher }) => {
    await host.connect("projector");
    const seats = [{}, {}, {}, {}, {}, {}];
    const game = await startSeats(teacher, { seats });
    await teacher.request("tribulation.turn", { game });
    await teacher.until(({ tribulation }) => tribulation?.disk);
    return cost(host.child.pid, watchMs);
  });
  const figures = {
    readyMs: round(median(starts)),
    slowestReadyMs: round(Math.max(...starts)),
    ...idle,
    baseline: await bareNode(2000),
  };
  const worst = { ...figures, readyMs: figures.slowestReadyMs };
  const misses = Object.entries(TARGETS).flatMap(([name, most]) =>
    worst[name] < most ? [] : `${name} is ${worst[name]}, not under ${most}`,
  );
  return { figures, misses };
}
