import { expect, test } from "vitest";
import { plugInWithBootloader } from "../support/bootloaders.ts";
import { tribulation } from "../support/cli.ts";
import { boardIs, playRound } from "../support/round.ts";
import { runningHost } from "../support/show.ts";

// With its reads held back, the flash alone would outlast the test's time limit.
test("Node 26 flashes a blank board, and plays on it", async () => {
  expect(process.version).toMatch(/^v26\./);
  const arduino = await plugInWithBootloader();
  expect(await tribulation("flash", "--board", arduino.path)).toMatchObject({ code: 0 });

  const teacher = await (await runningHost({ board: arduino.path })).connect();
  expect((await teacher.until(boardIs("live"))).firmware.kind).toBe("tribulation");
  expect(await playRound(teacher, (button) => arduino.tap(button), 1)).toEqual([0, 1, 0]);
});
