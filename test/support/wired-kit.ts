import { expect, onTestFinished } from "vitest";
import { BoardConnection } from "../../host/board/connection.ts";
import { systemClock } from "../../host/node/clock.ts";
import { nodeSerial } from "../../host/node/serial.ts";
import { threads } from "../../host/node/threads.ts";
import { plugInArduino } from "./arduino.ts";
import { noteEvents } from "./board-events.ts";

export const listing = (...paths) => paths.map((path) => ({ path, usbId: "2341:0043" }));

export const openPort = (path) => nodeSerial(systemClock).open(path, 57600);

/** A kit that notes what it emits, sees no port but those that `list` gives, and closes itself. */
export function openKit(choice, list = async () => listing()) {
  const serial = { ...nodeSerial(systemClock), list };
  const kit = new BoardConnection({ choice, clock: systemClock, serial, background: threads });
  onTestFinished(() => kit.close());
  const noted = noteEvents(kit);
  const reaches = (state) => expect.poll(() => kit.view.state).toBe(state);
  const pressed = async () => {
    await kit.heard();
    return noted.presses.map(({ button }) => button);
  };
  return { kit, ...noted, reaches, pressed };
}

export async function arduinoForTest(options) {
  const arduino = await plugInArduino(options);
  onTestFinished(() => arduino.close());
  return arduino;
}

/** A kit that is live on a simulated Arduino behind a pseudo-terminal. */
export async function liveKit(options) {
  const arduino = await arduinoForTest(options);
  const opened = openKit(arduino.path);
  await opened.reaches("live");
  return { arduino, ...opened };
}
