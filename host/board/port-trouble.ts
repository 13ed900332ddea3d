import { messageOf } from "../words/english.ts";

export interface PortTrouble {
  reason: "missing" | "permission" | "busy" | "not-serial" | "unknown";
  /** The cause and the cure. */
  message: string;
}

/** Turns the system's words for a port that would not open into something a teacher can act on. */
export function portTrouble(
  path: string,
  error: unknown,
  platform: NodeJS.Platform = process.platform,
): PortTrouble {
  const said = messageOf(error);
  const cause = said.replace(path, "");
  if (/no such (file|device)|not found|not configured|not a directory/i.test(cause)) {
    return {
      reason: "missing",
      message:
        `There is no port called ${path}. Plug the board in, with a USB cable that carries ` +
        'data, and run "tribulation doctor" to see its name.',
    };
  }
  // Windows has no permissions on ports: it denies access when another program has one open.
  if (/cannot lock|busy|temporarily unavailable|access (is )?denied/i.test(cause)) {
    const modem = " Just after plugging in, ModemManager may hold it for about 10 seconds.";
    return {
      reason: "busy",
      message:
        `Another program is using ${path}. Close the Arduino IDE's serial monitor or any ` +
        `other copy of Tribulation, then try again.${platform === "linux" ? modem : ""}`,
    };
  }
  if (/permission denied|not permitted/i.test(cause)) {
    const cure =
      platform === "linux"
        ? 'Run "sudo usermod -aG dialout $USER" (on Arch the group is uucp), then log out and in.'
        : "Allow the accessory in Privacy & Security, or ask whoever manages this computer.";
    return { reason: "permission", message: `You are not allowed to use ${path}. ${cure}` };
  }
  if (/inappropriate ioctl|is a directory|GetCommState/i.test(cause)) {
    return {
      reason: "not-serial",
      message: `${path} is not a serial port. Run "tribulation doctor" to see the board's port.`,
    };
  }
  return {
    reason: "unknown",
    message: `${path} would not open (${said}). Unplug the board, plug it in, and try again.`,
  };
}
