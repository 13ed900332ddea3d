import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ourFlash } from "../../../host/board/sim/image.ts";
import { plugInArduino } from "../../support/arduino.ts";
import { bootloadersAvailable, plugInWithBootloader } from "../../support/bootloaders.ts";
import { tribulation } from "../../support/cli.ts";
import { boardIs, playRound } from "../../support/round.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { runningHost } from "../../support/show.ts";

const flash = (board) => tribulation("flash", "--board", board.path);
const program = (memory) => Buffer.from(memory.subarray(0, 0x7800)).toString("hex");

async function playsARound(board) {
  const teacher = await (await runningHost({ board: board.path })).connect();
  expect((await teacher.until(boardIs("live"))).firmware.kind).toBe("tribulation");
  expect(await playRound(teacher, (button) => board.tap(button), 1)).toEqual([0, 1, 0]);
}

describe.runIf(bootloadersAvailable)("with a real bootloader", () => {
  test.each(["optiboot", "old Nano"])(
    "a blank board with %s is flashed, restarts and plays",
    async (name) => {
      const board = await plugInWithBootloader(name);
      const { code, stdout, stderr } = await flash(board);
      expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
      expect(stdout).toMatch(/20% {2}Writing[^]*100% {2}Reading it back\nDone/);
      expect(program(board.flash)).toBe(program(ourFlash()));
      await playsARound(board);
    },
  );

  test("a cable pulled in mid-write is reported, and the next try works", async () => {
    const board = await plugInWithBootloader();
    board.onPage = (address) => address === 512 && void board.unplug();
    const failed = await flash(board);
    expect(failed.code).toBe(1);
    expect(failed.stderr).toMatch(/^Flashing failed: the board stopped answering.*try again\.\n$/);
    expect(failed.stdout).not.toContain("Done");

    board.onPage = () => {};
    await board.replug();
    expect((await flash(board)).code).toBe(0);
    expect(program(board.flash)).toBe(program(ourFlash()));
    await playsARound(board);
  });

  test("one bit that does not hold is caught by the read-back", async () => {
    const board = await plugInWithBootloader();
    board.onPage = (address) => address === 256 && (board.flash[300] ^= 4);
    const { code, stderr } = await flash(board);
    expect(code).toBe(1);
    expect(stderr).toContain("not what was written");
  });

  test("a board with another chip is left as it is", async () => {
    const board = await plugInWithBootloader();
    // An ATmega168 signs itself 1e9406. Nothing else that is said here holds these bytes.
    board.tamper = (bytes) => bytes.map((byte) => ({ 0x95: 0x94, 0x0f: 0x06 })[byte] ?? byte);
    const { code, stderr } = await flash(board);
    expect(code).toBe(1);
    expect(stderr).toContain("signature 1e9406");
    expect(program(board.flash)).toMatch(/^f+$/);
  });
});

test("a port that never answers is given up on", async () => {
  const board = await plugInArduino();
  onTestFinished(() => board.close());
  board.silent = true;
  const { code, stderr } = await flash(board);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Flashing failed: nothing on .* answered/);
});

test("a port that is not there, or is not a port, gets one clear line", async () => {
  const folder = scratchFolder();
  const said = async (path) => (await flash({ path })).stderr;
  expect(await said(join(folder, "tty"))).toMatch(/^There is no port called .*\n$/);
  expect(await said(folder)).toMatch(/^.* is not a serial port\..*\n$/);
  expect(await said("virtual")).toMatch(/^Only a real board.*\n$/);
});
