import {
  buttonFault,
  CLONE_DRIVERS,
  SILENT_DIGITS,
  type BoardView,
} from "../../protocol/buzzers.ts";
import { BUTTON_PINS } from "../pins.ts";
import { USB_BOARDS, type BoardSearch } from "../find-boards.ts";

export interface Finding {
  /** A note is worth knowing, but the show plays. */
  level: "ok" | "note" | "problem";
  /** A stable name for programs. */
  reason: string;
  /** What was found, and what to do. */
  message: string;
}

const finding = (level: Finding["level"]) => (reason: string, message: string) => ({
  level,
  reason,
  message,
});
const [ok, note, problem] = [finding("ok"), finding("note"), finding("problem")];

/** What can be said without opening a port. */
export function portFindings(search: BoardSearch, usbIdsOnBus: string[]): Finding[] {
  if (search.problem) return [problem("no-ports", search.problem)];
  const findings = search.boards.map(({ name, path }) => ok("found", `${name} is on ${path}.`));
  for (const path of search.others) {
    const advice = `If it is an Uno or Nano after all, add --board ${path}.`;
    findings.push(note("other-device", `${path} is another device, and is left alone. ${advice}`));
  }
  if (search.boards.length > 1) {
    findings.push(note("several-boards", "Say which board to examine, with --board and its port."));
  } else if (search.boards.length === 0) {
    const board = usbIdsOnBus.map((id) => USB_BOARDS[id]).find(Boolean);
    findings.push(board ? driverless(board.name) : noBoard());
  }
  return findings;
}

function driverless(name: string): Finding {
  return problem(
    "no-driver",
    `${name} is plugged in, but no driver has made a port for it. The braille service often ` +
      'takes these: if nobody needs it, run "sudo apt remove brltty". Or, after a system update, ' +
      "restart the computer. Then plug the board in again.",
  );
}

function noBoard(): Finding {
  return note(
    "no-board",
    "No Uno or Nano was found, so the show will use the virtual board and the keys. If one is " +
      `plugged in, try another USB cable: some carry only power. ${CLONE_DRIVERS}`,
  );
}

/** What a board said about itself, or why it said nothing. */
export function boardFindings(view: BoardView, digits: boolean | null): Finding[] {
  const { state, port, firmware, message } = view;
  const flash = `Run "tribulation flash --board ${port}".`;
  if (state === "no-firmware") return [problem("wrong-firmware", `${message} ${flash}`)];
  if (!firmware) return [problem(state, message)];

  const findings = [ok("firmware", `The board runs ${firmware.name} ${firmware.version}.`)];
  if (firmware.kind === "stock") findings.push(note("stock-firmware", `${message} ${flash}`));
  if (firmware.outdated) findings.push(note("old-firmware", `There is newer firmware. ${flash}`));
  if (digits === true) findings.push(ok("digits", "The digits answer."));
  if (digits === false) findings.push(note("no-digits", SILENT_DIGITS));

  const faults = view.buttons.flatMap((button, index) => {
    const fault = buttonFault(button);
    if (!fault) return [];
    const said = `The button on D${BUTTON_PINS[index]} is ${fault.name}. ${fault.cure}`;
    return [problem(fault.name.replace(" ", "-"), said)];
  });
  if (faults.length === 0) findings.push(ok("buttons", "No button is stuck or chattering."));
  return [...findings, ...faults];
}
