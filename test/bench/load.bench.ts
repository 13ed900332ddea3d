import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { range } from "../../host/rules/lists.ts";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { launchHost } from "../support/host.ts";
import { joinDevice, openRoom, raceOn, rightClaim } from "../support/room.ts";
import { startLesson } from "../support/start.ts";
import { quantile } from "./statistics.ts";

const SIZES = [40, 400];
const TABLE_SIZE = 6;
/** Work per device may differ by this much between the sizes before it counts as growth. */
const NOISE = 1.25;
/** The stretch over which a room's answers come in. */
const ANSWERING_MS = 1000;

const PESTER_MS = 700;

const round = (value) => Number(value.toFixed(2));

/** What Linux has counted for a process: its main thread's time, and its peak of memory. */
function usage({ pid }) {
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  const ranNs = readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0];
  return { cpuMs: ranNs / 1e6, rssMb: peakKb / 1024 };
}

const allSee = (devices, check) =>
  Promise.all(
    devices.map((device) => device.until(({ tribulation: view }) => view && check(view))),
  );

/** From the moment at which the countdown is due to end, to the disk's arrival on each device. */
async function reveal(teacher, game, devices) {
  const shown = devices.map(async (device) => {
    let dueAt;
    const lateMs = await device.until(({ tribulation: { phase, disk } }) => {
      if (phase.name === "countdown") dueAt = phase.timer.endsAt;
      return disk && [teacher.hostNow() - dueAt];
    });
    return lateMs[0];
  });
  await teacher.request("tribulation.turn", { game });
  return Promise.all(shown);
}

const LAYOUTS = {
  /** Everyone plays, and every device answers every disk. */
  room: {
    start: (teacher, settings) =>
      startLesson(teacher, "everyone", { settings: { ...settings, huntSeconds: 300 } }),
    play: (devices) =>
      Promise.all(
        devices.map(async (device, place) => {
          await sleep((ANSWERING_MS * place) / devices.length);
          await device.request("play.claim", {
            ...rightClaim(device, place),
            at: performance.now(),
          });
        }),
      ),
  },
  /** Buzzer games, all turned at the same moment. Every device presses, and the winner claims. */
  tables: {
    async start(teacher, settings, devices) {
      const { games } = await startLesson(teacher, "tables", { settings, tableSize: TABLE_SIZE });
      // The first disks turn as the tables start.
      await allSee(devices, ({ disk }) => disk);
      for (const game of games) await teacher.request("tribulation.pass", { game });
    },
    async play(devices, share) {
      await sleep(TIMES.falseStart + 20 + share * ANSWERING_MS);
      const at = performance.now();
      const press = (device, late) =>
        device.request("play.press", { ...raceOn(device), at: at + 2 * late - 12 });
      await Promise.all(devices.map(press));
      const { phase } = (await allSee(devices, (view) => view.phase.name !== "race" && view))[0];
      const winner = devices.find(({ parts }) => parts.tribulation.you === phase.seat);
      await winner?.request("play.claim", rightClaim(winner));
    },
  },
};

/** One device floods the host, and comes back whenever it is cut off. Another never reads. */
function pester(port) {
  const open = (then) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`).on("error", () => undefined);
    return socket.on("open", () => {
      socket.send('{"type":"hello","role":"player"}');
      then(socket);
    });
  };
  const timer = setInterval(() => {
    open((socket) => range(1, 1000).forEach(() => socket.send('{"type":"player.leave"}')));
    open((socket) => socket.pause());
  }, PESTER_MS);
  return () => clearInterval(timer);
}

async function hold(layout, size, disks, pestered = false) {
  const dataDir = mkdtempSync(join(tmpdir(), "tribulation-load-"));
  const host = await launchHost({ dataDir, seed: 1 });
  let devices = [];
  const stopPestering = pestered ? pester(host.port) : null;
  try {
    const teacher = await host.connect();
    await host.connect("projector");
    const { code } = await openRoom(teacher);
    let [bytes, sockets] = [0, 0];
    const openSocket = (url) => {
      sockets += 1;
      return new WebSocket(url).on("message", ({ length }) => (bytes += length));
    };
    devices = await Promise.all(
      range(1, size).map((n) =>
        joinDevice({ port: host.port, code, choice: { name: `Pupil ${n}` }, openSocket }),
      ),
    );
    await teacher.until(({ room }) => room.players.every(({ link }) => link.grade !== "measuring"));
    await LAYOUTS[layout].start(teacher, { countdownSeconds: 1, tieWindowMs: 0 }, devices);
    const between = () => allSee(devices, ({ phase }) => phase.name === "ready");
    await between();
    const games = new Map(devices.map((device) => [raceOn(device).game, []]));
    for (const device of devices) games.get(raceOn(device).game).push(device);

    const before = { ...usage(host.child), bytes };
    const reveals = [];
    for (let disk = 0; disk < disks; disk++) {
      const turned = [...games].map(([game, seated]) => reveal(teacher, game, seated));
      reveals.push(...(await Promise.all(turned)).flat());
      const tables = [...games.values()];
      await Promise.all(tables.map((seated, n) => LAYOUTS[layout].play(seated, n / games.size)));
      await between();
      for (const page of [teacher, ...devices]) page.received.length = 0;
    }
    const after = usage(host.child);
    return {
      games: games.size,
      revealP50Ms: quantile(reveals, 0.5),
      revealP99Ms: quantile(reveals, 0.99),
      rssMb: round(after.rssMb),
      cpuMsPerDeviceDisk: round((after.cpuMs - before.cpuMs) / size / disks),
      bytesPerDeviceDisk: Math.round((bytes - before.bytes) / size / disks),
      dropped: sockets - size,
    };
  } finally {
    stopPestering?.();
    for (const device of devices) device.close();
    await host.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export async function measure({ quick }) {
  const runs = {};
  for (const size of SIZES) {
    for (const layout of Object.keys(LAYOUTS)) {
      runs[`${layout}${size}`] = await hold(layout, size, quick ? 2 : 20);
    }
  }
  const [few, many] = SIZES;
  if (!quick) runs[`flooded${many}`] = await hold("room", many, 20, true);
  const worst = (figure) => round(Math.max(...Object.keys(LAYOUTS).map(figure)));
  const growth = (key) => worst((layout) => runs[layout + many][key] / runs[layout + few][key]);
  const figures = {
    devices: many,
    revealP99Ms: worst((layout) => runs[layout + many].revealP99Ms),
    rssMb: worst((layout) => runs[layout + many].rssMb),
    cpuPerDeviceGrowth: growth("cpuMsPerDeviceDisk"),
    bytesPerDeviceGrowth: growth("bytesPerDeviceDisk"),
    runs,
  };
  const misses = [
    figures.revealP99Ms > 100 && "a reveal took over 100 ms to reach 99% of the devices",
    runs[`flooded${many}`]?.revealP99Ms > 100 && "a flooding device slowed the reveal",
    figures.rssMb >= 300 && "the host used 300 MB or more",
    figures.cpuPerDeviceGrowth > NOISE && "the time spent on each device grew with the room",
    figures.bytesPerDeviceGrowth > NOISE && "the bytes sent to each device grew with the room",
    Object.values(runs).some(({ dropped }) => dropped > 0) && "a device was dropped",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
