import { describe, expect, onTestFinished, test, vi } from "vitest";
import { webSerial } from "../../../host/browser/web-serial.ts";
import { systemClock } from "../../../host/node/clock.ts";
import { nodeSerial } from "../../../host/node/serial.ts";
import { SerialError } from "../../../host/ports/serial.ts";
import { range } from "../../../host/rules/lists.ts";
import { MemorySerial, standInOverMemory } from "../../support/memory-serial.ts";
import { canPretendUsb, pretendUsb, USB } from "../../support/usb.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";

/** Each gives a Serial with one clone plugged in, and that device's end of the cable. */
const IMPLEMENTATIONS = {
  async memory() {
    const serial = new MemorySerial();
    return { serial, device: serial.plugIn("COM3", USB.clone) };
  },

  async "a browser"() {
    const { serial, device } = standInOverMemory(USB.clone);
    return { serial: webSerial(serial, systemClock), device };
  },

  async Node() {
    const terminal = await arduinoForTest();
    terminal.silent = true;
    const device = {
      path: terminal.path,
      onBytes() {},
      send: (bytes) => terminal.noise(bytes),
      unplug: () => terminal.unplug(),
    };
    terminal.pacer.stop();
    terminal.socat.stdout.on("data", (bytes) => device.onBytes(bytes));
    vi.stubEnv("PATH", pretendUsb([device.path, USB.clone]).path);
    onTestFinished(() => vi.unstubAllEnvs());
    return { serial: nodeSerial(systemClock), device };
  },
};

describe.each(Object.entries(IMPLEMENTATIONS))("the Serial port of %s", (name, plugIn) => {
  async function opened() {
    const { serial, device } = await plugIn();
    const open = async () => {
      const port = await serial.open(device.path, 57600);
      onTestFinished(() => port.close());
      return Object.assign(port, { onGone: vi.fn() });
    };
    const received = [];
    device.onBytes = (bytes) => received.push(...bytes);
    return { device, open, received, port: await open() };
  }

  test.runIf(name !== "Node" || canPretendUsb)("lists a device by its USB numbers", async () => {
    const { serial, device } = await plugIn();
    expect(await serial.list()).toEqual([{ path: device.path, usbId: USB.clone }]);
  });

  test("carries every byte both ways, unchanged and in order", async () => {
    const { port, device, received } = await opened();
    const everyByte = range(0, 255);
    const heard = [];
    port.onBytes = (bytes) => heard.push(...bytes);
    for (const byte of everyByte) port.write(Uint8Array.of(byte));
    device.send(Uint8Array.from(everyByte));
    await expect
      .poll(() => ({ received, heard }))
      .toEqual({ received: everyByte, heard: everyByte });
  });

  test("keeps up a conversation in which no timer runs", async () => {
    const { port, device } = await opened();
    device.onBytes = (bytes) => queueMicrotask(() => device.send(bytes));
    const last = new Promise((resolve) => {
      port.onBytes = ([turn]) => (turn < 200 ? port.write(Uint8Array.of(turn + 1)) : resolve(turn));
    });
    port.write(Uint8Array.of(0));
    expect(await last).toBe(200);
  });

  test("is busy to anyone else until it is closed, and deaf afterwards", async () => {
    const { port, open, received } = await opened();
    await expect(open()).rejects.toMatchObject({ fault: "busy" });
    await Promise.all([port.close(), port.close()]);
    const next = await open();
    port.write(Uint8Array.of(1));
    next.write(Uint8Array.of(2));
    await expect.poll(() => received).toEqual([2]);
    expect(port.onGone).not.toHaveBeenCalled();
  });

  test("takes control lines, whether or not the device has them", async () => {
    const { port, received } = await opened();
    await port.setLines({ dtr: false, rts: false });
    port.write(Uint8Array.of(7));
    await expect.poll(() => received).toEqual([7]);
    await port.close();
    await expect(port.setLines({ dtr: true, rts: true })).resolves.toBeUndefined();
  });

  test("says once that a pulled cable is gone, and then that the port is missing", async () => {
    const { port, device, open } = await opened();
    await Promise.resolve(device.unplug());
    port.write(Uint8Array.of(1));
    await expect.poll(() => port.onGone).toHaveBeenCalled();
    port.write(Uint8Array.of(2));
    await port.close();
    const error = await open().catch((refused) => refused);
    expect(error).toBeInstanceOf(SerialError);
    expect(error.fault).toBe("missing");
    expect(port.onGone).toHaveBeenCalledOnce();
  });
});
