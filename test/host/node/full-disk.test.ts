import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { say } from "../../../host/words/english.ts";
import { phaseIs, quickGame, runningHost } from "../../support/show.ts";

// A limit on file size makes the kernel refuse writes part-way, as a full disk does, without root.
test.runIf(process.platform === "linux")(
  "when the disk is full the teacher is told, the game goes on, and saving catches up",
  async () => {
    const host = await runningHost();
    const teacher = await host.connect();
    const limitFiles = (bytes) =>
      execFileSync("prlimit", [`--pid=${host.child.pid}`, `--fsize=${bytes}:`]);
    const game = await quickGame(teacher, { seats: [{}] });
    limitFiles(2000);
    for (let disk = 0; disk < 5; disk++) {
      await teacher.request("tribulation.turn", { game });
      await teacher.until(phaseIs("race"));
      const { lines } = await teacher.request("tribulation.answers", { game });
      await teacher.request("tribulation.claim", { game, cells: lines[0].cells });
    }
    expect(teacher.parts.tribulation.seats[0].score).toBe(5);
    expect(say(await teacher.until(({ games }) => games.saveError))).toMatch(
      /Saving has failed.*no room/,
    );
    await expect(teacher.request("game.close", { game })).rejects.toThrow(/not saved yet/);

    limitFiles("unlimited");
    await teacher.until(({ games }) => games.saveError === null);
    await host.stop("SIGKILL");
    const again = await (await runningHost({ dataDir: host.dataDir })).connect();
    expect((await again.until((parts) => parts.tribulation)).seats[0].score).toBe(5);
  },
);
