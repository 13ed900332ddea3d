import { SerialError, type SerialFault } from "../ports/serial.ts";
import { messageOf } from "../words/english.ts";

export interface PortTrouble {
  reason: SerialFault;
  /** The cause and the cure. */
  message: string;
  /** The system's own words. */
  said: string;
}

/** Turns a port that would not open into something that a teacher can act on. */
export function portTrouble(path: string, error: unknown): PortTrouble {
  const known = error instanceof SerialError ? error : new SerialError("unknown", messageOf(error));
  return { reason: known.fault, message: advice(path, known), said: known.message };
}

function advice(path: string, { fault, system, message: said }: SerialError): string {
  const modem = " Just after plugging in, ModemManager may hold it for about 10 seconds.";
  const cure =
    system === "linux"
      ? 'Run "sudo usermod -aG dialout $USER" (on Arch the group is uucp), then log out and in.'
      : "Allow the accessory in Privacy & Security, or ask whoever manages this computer.";
  return {
    missing:
      `There is no port called ${path}. Plug the board in, with a USB cable that carries ` +
      'data, and run "tribulation doctor" to see its name.',
    busy:
      `Another program is using ${path}. Close the Arduino IDE's serial monitor or any ` +
      `other copy of Tribulation, then try again.${system === "linux" ? modem : ""}`,
    permission: `You are not allowed to use ${path}. ${cure}`,
    "not-serial": `${path} is not a serial port. Run "tribulation doctor" to see the board's port.`,
    driver:
      `Windows could not set up ${path} (error code 31). This is a known fault of version 3.8 of ` +
      "the driver for the CH340, the USB chip on most clones. Unplug the board and plug it back " +
      "in, which may do for today. To cure it, ask whoever manages this computer to roll the " +
      '"USB-SERIAL CH340" driver back to version 3.5.2019.1 in Device Manager, or use a genuine Uno.',
    unknown: `${path} would not open (${said}). Unplug the board, plug it in, and try again.`,
  }[fault];
}
