import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../host/node/paths.ts";
import { plugInArduino } from "./arduino.ts";

const INSIDE = "usr/share/arduino/hardware/arduino/avr/bootloaders";
const CACHE = packagePath("node_modules", ".cache", "bootloaders");

const TIFR1 = 0x36;
const SPMCSR = 0x57;

const BOOTLOADERS = {
  optiboot: { file: "optiboot/optiboot_atmega328.hex", start: 0x7e00, baud: 115200, deafMs: 1 },
  "old Nano": {
    file: "atmega/ATmegaBOOT_168_atmega328.hex",
    start: 0x7800,
    baud: 57600,
    deafMs: 220,
  },
};

/** Unpacks Debian's package, which needs no root. Test files may do so side by side. */
function fetchFromDebian() {
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, "fetch-"));
  const run = (program, ...args) => execFileSync(program, args, { cwd, stdio: "pipe" });
  try {
    // The system's package lists may be missing or stale, and only root can refresh them.
    mkdirSync(join(cwd, "lists", "partial"), { recursive: true });
    const own = ["-o", `Dir::State::Lists=${cwd}/lists`, "-o", `Dir::Cache=${cwd}`];
    run("apt-get", ...own, "update");
    run("apt-get", ...own, "download", "arduino-core-avr");
    const deb = readdirSync(cwd).find((name) => name.endsWith(".deb"));
    run("dpkg", "-x", deb, "unpacked");
    for (const { file } of Object.values(BOOTLOADERS)) {
      mkdirSync(dirname(join(CACHE, file)), { recursive: true });
      renameSync(join(cwd, "unpacked", INSIDE, file), join(CACHE, file));
    }
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

const folder = () =>
  [process.env.ARDUINO_BOOTLOADERS, `/${INSIDE}`, CACHE].find(
    (place) =>
      place && Object.values(BOOTLOADERS).every(({ file }) => existsSync(join(place, file))),
  );

/** False on a system with no apt, unless ARDUINO_BOOTLOADERS names the Arduino core's folder. */
export const bootloadersAvailable = Boolean(folder()) || existsSync("/usr/bin/apt-get");

/**
 * Debian's build of optiboot runs 20 bytes past the chip's 32 KiB, and its version number, which
 * comes last in the file, lands on an instruction. So the memory has a spare page, and code wins.
 */
function memoryWith(file) {
  const memory = new Uint8Array(0x8080).fill(0xff);
  const lines = readFileSync(join(folder(), file), "utf8").match(/(?<=:)\w+/g);
  for (const record of lines.map((line) => Buffer.from(line, "hex")).reverse()) {
    if (record[3] === 0) memory.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
  return memory;
}

/** Fills, erases or writes a page of flash, as the SPM instruction does. */
function selfProgramming(cpu, flash, board) {
  const page = new Uint8Array(128).fill(0xff);
  return () => {
    const address = cpu.dataView.getUint16(30, true);
    const start = address & ~127;
    const order = cpu.data[SPMCSR] & 0x1f;
    if (order === 1) page.set(cpu.data.subarray(0, 2), address & 126);
    if (order === 3) flash.fill(0xff, start, start + 128);
    if (order === 5) {
      page.forEach((byte, offset) => (flash[start + offset] &= byte));
      page.fill(0xff);
      board.onPage(start);
    }
    cpu.data[SPMCSR] = 0;
  };
}

/**
 * A simulated board with a real bootloader and, unless `program` is given, nothing else.
 * `.flash` is its memory; `.onPage(address)` is called after each page is written.
 */
export async function plugInWithBootloader(name = "optiboot", program) {
  if (!folder()) fetchFromDebian();
  const { file, start, baud, deafMs } = BOOTLOADERS[name];
  const flash = memoryWith(file);
  if (program) flash.set(program.subarray(0, start));

  let processor;
  const board = await plugInArduino({
    flash,
    // Stock Firmata is deaf while it blinks its version.
    ageMs: program ? 3000 : 0,
    onBoot(cpu, cause) {
      processor = cpu;
      if (cause !== "external") return;
      cpu.pc = start / 2;
      // The host has already waited out optiboot's blinking, so its timer is always found to be up.
      // Only optiboot leaves by a reset, which ends this pretence before the firmware reads that timer.
      if (name === "optiboot") cpu.readHooks[TIFR1] = () => 1;
      cpu.onSpm = selfProgramming(cpu, flash, board);
    },
  });
  onTestFinished(() => board.close());
  Object.assign(board, { flash, onPage() {} });

  // A pseudo-terminal has no reset line and no baud rate. So a greeting that finds the bootloader
  // not running stands for the reset before it, and is heard only if the port is at the right speed.
  const { chip } = board;
  const receive = chip.receive.bind(chip);
  const device = process.platform === "linux" ? "-F" : "-f";
  const speed = () => Number(execFileSync("stty", [device, board.path, "speed"]));
  chip.receive = (bytes) => {
    if (Buffer.from(bytes).toString() === "0 ") {
      if (speed() !== baud) return;
      if (!processor.onSpm || processor.pc < start / 2) {
        chip.reset("external");
        chip.runUntil(chip.now + deafMs);
      }
    }
    receive(bytes);
  };
  return board;
}
