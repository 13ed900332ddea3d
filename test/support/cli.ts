import { execFile } from "node:child_process";
import { packagePath } from "../../host/node/paths.ts";

export const BIN = packagePath("dist/host/main.js");

/** Runs the built command to its end. */
export function tribulation(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
