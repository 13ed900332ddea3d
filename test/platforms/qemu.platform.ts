import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Listener } from "../support/microbit/listener.ts";
import { hexFor } from "../support/microbit/microbit.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startProgram } from "./programs.ts";

test("the V1 image boots on QEMU, answers as the receiver, and restarts without a host", async () => {
  const image = join(scratchFolder(), "v1.hex");
  writeFileSync(image, hexFor(1));
  const machine = "-M microbit -display none -monitor none -serial stdio".split(" ");
  const qemu = startProgram("qemu-system-arm", [...machine, "-device", `loader,file=${image}`]);
  const receiver = { receive: (bytes) => qemu.child.stdin.write(Uint8Array.from(bytes)) };
  const host = new Listener(receiver);
  qemu.child.stdout.on("data", (bytes) => bytes.forEach((byte) => receiver.onByte(byte)));
  const boots = () => qemu.output().replaceAll("\0", "").split("Tribulation Radio").length - 1;

  await expect.poll(boots).toBe(1);
  host.beat();
  host.say(0x0a, 7);
  await expect.poll(() => host.answers).toMatchObject([{ token: 7, presses: 0 }]);
  // Only its stopwatch can wake it to see that five seconds have passed.
  await expect.poll(boots).toBe(2);
});
