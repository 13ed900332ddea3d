import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Listener } from "../support/microbit/listener.ts";
import { hexFor } from "../support/microbit/microbit.ts";
import { scratchFolder } from "../support/scratch.ts";
import { cached, startProgram } from "./programs.ts";

const RECEIVER = 100;
/** Where a buzzer that has been handed out keeps its set. */
const KEEPSAKE = 0x3f000;
/** Each buzzer's id, the pin that it presses, and how many milliseconds after the first. */
const RACERS = [
  { id: 103, pin: 2, afterMs: 0 },
  { id: 101, pin: 14, afterMs: 1 },
  { id: 102, pin: 23, afterMs: 3 },
];

test("four copies of the V2 image find each other and play a race on Renode", async () => {
  const folder = scratchFolder();
  const [image, line, file] = ["v2.hex", "line", "race.resc"].map((name) => join(folder, name));
  const script = [
    `emulation CreateBLEMedium "air"`,
    `emulation SetGlobalQuantum "0.00005"`,
    "emulation SetGlobalSerialExecution true",
  ];
  const on = (id, ...commands) => script.push(`mach set "${id}"`, ...commands);
  const run = (ms) => script.push(`emulation RunFor "${(ms / 1000).toFixed(3)}"`);
  const setPin = ({ id, pin }, isHigh) => on(id, `sysbus.gpio0 OnGPIO ${pin} ${isHigh}`);
  const receiver = {
    receive: (bytes) => on(RECEIVER, ...bytes.map((byte) => `sysbus.uart0 WriteChar ${byte}`)),
  };
  const host = new Listener(receiver);

  for (const id of [RECEIVER, ...RACERS.map((racer) => racer.id)]) {
    script.push(
      `mach create "${id}"`,
      `machine LoadPlatformDescription @${join(import.meta.dirname, "microbit.repl")}`,
      "connector Connect sysbus.radio air",
      `sysbus LoadHEX @${image}`,
      `sysbus WriteDoubleWord 0x10000060 ${id}`,
      `sysbus WriteDoubleWord ${KEEPSAKE} ${host.set}`,
      "sysbus.cpu VectorTableOffset 0",
    );
    for (const { pin } of RACERS) setPin({ id, pin }, true);
  }
  script.push("logLevel 3");
  on(RECEIVER, `sysbus.uart0 CreateFileBackend @${line} true`);
  run(10);
  host.beat();
  run(450);
  RACERS.forEach((racer, place) => {
    if (place > 0) run(racer.afterMs - RACERS[place - 1].afterMs);
    setPin(racer, false);
  });
  run(1);
  host.say(0x0a, 7);
  run(60);
  writeFileSync(image, hexFor(2));
  writeFileSync(file, [...script, ""].join("\n"));

  const options = ["--console", "--disable-gui", "--plain", "-e", `include @${file}; quit`];
  const env = { CONDA_PREFIX: cached("renode"), DOTNET_ROOT: cached("renode/lib/dotnet") };
  const renode = startProgram(cached("renode/bin/renode"), options, env);
  renode.child.stdin.end();
  await once(renode.child, "exit");

  for (const byte of readFileSync(line)) receiver.onByte(byte);
  expect(host.answers, renode.output()).toMatchObject([{ token: 7, presses: RACERS.length }]);
  const race = host.presses.toSorted((a, b) => a.ms - b.ms);
  expect(race.map(({ id, ms }) => ({ id, afterMs: ms - race[0].ms }))).toEqual(
    RACERS.map(({ id, afterMs }) => ({ id, afterMs: expect.closeTo(afterMs, 1) })),
  );
}, 300_000);
