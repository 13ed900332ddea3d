import { renameSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchFolder } from "./scratch.ts";

export const USB = {
  uno: "2341:0043",
  clone: "1a86:7523",
  microbit: "0d28:0204",
  whiteboard: "0b8c:0001",
};

/** Only on Linux does serialport ask another program for its list. */
export const canPretendUsb = process.platform === "linux";

/**
 * Stands in for `udevadm`, so that the real serialport lists pseudo-terminals as USB devices.
 * Run the product `through` this, and `plug` it `[path, usbNumbers, serialNumber?]` for each.
 */
export function pretendUsb(...plugged) {
  const folder = scratchFolder();
  const database = join(folder, "devices");
  writeFileSync(join(folder, "udevadm"), `#!/bin/sh\ncat "${database}"\n`, { mode: 0o755 });
  const entry = ([path, numbers, serial], index) => {
    const [vendor, product] = numbers.split(":");
    const facts = [`DEVNAME=${path}`, `ID_VENDOR_ID=${vendor}`, `ID_MODEL_ID=${product}`];
    if (serial) facts.push(`ID_SERIAL_SHORT=${serial}`);
    return [`P: /devices/${index}`, `N: ttyUSB${index}`, ...facts.map((fact) => `E: ${fact}`), ""];
  };
  const plug = (...devices) => {
    writeFileSync(`${database}.next`, devices.flatMap(entry).join("\n"));
    renameSync(`${database}.next`, database);
  };
  plug(...plugged);
  const path = `${folder}${delimiter}${process.env.PATH}`;
  return { plug, path, through: ["env", `PATH=${path}`] };
}
