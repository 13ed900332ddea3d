import { randomUUID } from "node:crypto";
import { solve } from "../../host/rules/tribulation/sums.ts";
import { connectPage } from "./host.ts";

/** Lets tablets join on loopback alone, and returns the invitation. */
export async function openRoom(teacher) {
  await teacher.request("room.open", { address: "127.0.0.1" });
  return teacher.until((parts) => parts.invitation);
}

/**
 * A device that has given the code and then `choice`, such as `{name: "Ada"}`. Like the player's
 * page, it knocks again whenever it reconnects. Other options are the Connection's.
 */
export async function joinDevice({ code, choice, token = randomUUID(), ...options }) {
  const device = await connectPage({ role: "player", ...options });
  const knock = () => device.request("player.knock", { token, code });
  device.token = token;
  device.listen(({ state }) => {
    if (state === "open") knock().catch(() => undefined);
  });
  try {
    await knock();
    if (choice) await device.request("player.join", choice);
  } catch (error) {
    device.close();
    throw error;
  }
  return device;
}

/** What a device's requests must name: the game and the race on its screen. */
export const raceOn = ({ parts: { tribulation } }) => ({
  game: tribulation.id,
  window: tribulation.window,
});

/** A right claim for the disk on a device's screen, worked out from nothing but that screen. */
export function rightClaim(device, which = 0) {
  const { grid, settings, disk } = device.parts.tribulation;
  const lines = solve(grid, settings, disk);
  if (lines.length === 0) throw new Error(`No line makes ${disk}: deal other disks on this grid`);
  const { line, sum } = lines[which % lines.length];
  return { ...raceOn(device), cells: line, sum: sum.text, at: device.ownTime() };
}
