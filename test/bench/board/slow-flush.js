// Loaded into the host, so that each flush takes 20 ms longer, as on a memory stick or a network drive.
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const file = await open(process.execPath);
const handles = Object.getPrototypeOf(file);
await file.close();

for (const name of ["sync", "datasync"]) {
  const flush = handles[name];
  handles[name] = async function () {
    await sleep(20);
    return flush.call(this);
  };
}
