import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { plugInArduino } from "../../support/arduino.ts";
import { launchHost } from "../../support/host.ts";
import { boardIsLive } from "../../support/wired-show.ts";

/** Runs `work` with the built host live on a simulated Arduino behind a pseudo-terminal. */
export async function withWiredHost({ chip, through }, work) {
  const dataDir = mkdtempSync(join(tmpdir(), "tribulation-bench-"));
  const arduino = await plugInArduino(chip);
  let host;
  try {
    host = await launchHost({ dataDir, board: arduino.path, through });
    const teacher = await host.connect();
    await teacher.until(boardIsLive);
    return await work({ host, teacher, arduino });
  } finally {
    await host?.stop("SIGKILL");
    await arduino.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
