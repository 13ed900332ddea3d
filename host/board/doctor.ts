import {
  buttonFault,
  faultPhrases,
  type BoardView,
  type ButtonView,
  type Signal,
} from "../protocol/board.ts";
import { teamName } from "../protocol/constants.ts";
import { itemAt } from "../rules/lists.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { say } from "../words/english.ts";
import type { ButtonMap } from "./button-map.ts";
import { BoardConnection, type BoardPorts } from "./connection.ts";
import { kindOfBoard, type BoardSearch, type FoundBoard } from "./find-boards.ts";

export interface Finding {
  /** A note is worth knowing, but the show plays. */
  level: "ok" | "note" | "problem";
  /** A stable name for programs. */
  reason: string;
  /** What was found, and what to do. */
  message: string;
}

const finding =
  (level: Finding["level"]) =>
  (reason: string, said: Phrase): Finding => ({ level, reason, message: say(said) });
const [ok, note] = [finding("ok"), finding("note")];
const problem = finding("problem");

/** What can be said without opening a port. */
export function portFindings(search: BoardSearch, usbIdsOnBus: string[]): Finding[] {
  if (search.problem) return [problem("no-ports", search.problem)];
  const { boards, others } = search;
  const findings = [
    ...boards.map(({ name, path, sketch }) =>
      ok("found", phrase("doctor.found", { name, path, sketch })),
    ),
    ...others.map((path) => note("other-device", phrase("doctor.other-device", { path }))),
  ];
  if (boards.length > 1) findings.push(note("several-boards", phrase("doctor.several-boards")));
  if (boards.length > 0) return findings;

  const { name, sketch } = usbIdsOnBus.map(kindOfBoard).find(Boolean) ?? {};
  // A new Pico is a drive, and has no port until it has a sketch.
  if (name && sketch === "portable") {
    return [...findings, problem("needs-portable", phrase("board.needs-portable", { name }))];
  }
  const drivers = phrase("board.clone-drivers");
  if (name) return [...findings, problem("no-driver", phrase("doctor.no-driver", { name }))];
  return [...findings, note("no-board", phrase("doctor.no-board", { drivers }))];
}

/** What a board said about itself, or why it said nothing. */
export function boardFindings(view: BoardView, digits: boolean | null, found?: FoundBoard) {
  const { state, port, firmware } = view;
  const flash = (why: Phrase) =>
    phrase("doctor.run-flash", { why, port: port ?? "", known: found?.certain ? "uno" : "other" });
  const upload =
    found?.sketch === "portable" && phrase("board.needs-portable", { name: found.name });
  if (state === "no-firmware" && view.isRadio) return [problem("needs-program", view.phrase)];
  if (state === "no-firmware" && upload) return [problem("needs-portable", upload)];
  if (state === "no-firmware") return [problem("wrong-firmware", flash(view.phrase))];
  if (!firmware) return [problem(state, view.phrase)];

  const { name, version, precisionMs } = firmware;
  const findings = [ok("firmware", phrase("doctor.firmware", { name, version }))];
  if (precisionMs) {
    const buzzers = view.buttons.length - 1;
    findings.push(ok("portable", phrase("doctor.portable", { buzzers, precisionMs })));
  } else if (upload) {
    findings.push(note("needs-portable", upload));
  } else if (firmware.kind === "stock") {
    findings.push(note("stock-firmware", flash(view.phrase)));
  } else if (firmware.outdated) {
    const why = phrase("board.why-upgrade");
    findings.push(note("old-firmware", flash(phrase("doctor.old-firmware", { why }))));
  }
  if (digits === true) findings.push(ok("digits", phrase("doctor.digits")));
  if (digits === false) findings.push(note("no-digits", phrase("board.silent-digits")));
  return findings;
}

/** Each button goes by its usual owner. The last is the reveal. */
function buttonFindings(buttons: ButtonView[], pins: string[]): Finding[] {
  const faults = buttons.flatMap((button, number) => {
    const fault = buttonFault(button);
    if (!fault) return [];
    const team = number < buttons.length - 1 ? teamName(number) : undefined;
    const { part, name, cure } = faultPhrases(fault, button, team);
    const code = fault === "noisy" ? "doctor.noisy" : "doctor.button-fault";
    return [problem(fault, phrase(code, { part, fault: name, cure, pin: pins[number] ?? "" }))];
  });
  return faults.length > 0 ? faults : [ok("buttons", phrase("doctor.buttons"))];
}

/** `tables` has the team of each micro:bit that a table was given. Children's are only counted. */
function radioFindings(signals: ReadonlyMap<number, Signal>, tables: Record<string, number>) {
  const heard = [...signals.values()].filter((signal) => signal !== "silent");
  const weak = heard.filter((signal) => signal === "weak").length;
  const findings = [
    heard.length > 0
      ? ok("radios", phrase("doctor.radios", { count: heard.length }))
      : note("no-radios", phrase("doctor.no-radios")),
  ];
  if (weak > 0) findings.push(note("weak-radios", phrase("doctor.weak-radios", { count: weak })));
  for (const [id, team] of Object.entries(tables)) {
    if ((signals.get(+id) ?? "silent") !== "silent") continue;
    findings.push(problem("silent-radio", phrase("doctor.silent-radio", { team: teamName(team) })));
  }
  return findings;
}

interface Options extends BoardPorts {
  choice: string;
  /** What the port's USB numbers say that it is. */
  found: FoundBoard | undefined;
  /** Which micro:bits are this computer's. */
  map: Pick<ButtonMap, "radios" | "radioSet">;
  seconds: number;
  tell: (line: string) => void;
}

/** Connects as a show would, tests the lights, and watches the buttons for a while. */
export async function examine(options: Options) {
  const board = new BoardConnection(options);
  try {
    while (board.view.state === "connecting") {
      await new Promise<void>((changed) => board.once("change", changed));
    }
    const { view, portTrouble } = board;
    if (board.isInPlay) return await watch(board, options);
    const findings = portTrouble
      ? [problem(portTrouble.reason, portTrouble.phrase)]
      : boardFindings(view, null, options.found);
    return { findings, firmware: view.firmware, buttons: [] };
  } finally {
    await board.close();
  }
}

async function watch(board: BoardConnection, options: Options) {
  const { clock, seconds, tell, map } = options;
  const { pins } = board.view;
  const buttons = pins.map((pin) => ({ pin, presses: 0, rejected: 0 }));
  board.on("press", ({ button }) => {
    const counts = itemAt(buttons, button);
    const code = button === pins.length - 1 ? "doctor.reveal-works" : "doctor.buzzer-works";
    if (counts.presses++ === 0) tell(`  ${say(code, { pin: counts.pin, number: button + 1 })}`);
  });
  board.on("radio-press", ({ button }) => {
    const team = map.radios[button];
    const whose = team === undefined ? "doctor.radio-works" : "doctor.table-radio-works";
    tell(`  ${say(whose, { team: teamName(team ?? 0) })}`);
  });
  // It takes no new micro:bit in: one that was next door's would be lost to them.
  const set = board.receiver && map.radioSet;
  if (set) {
    const faces = Object.entries(map.radios).map(
      ([id, team]) => [+id, { team, state: "plain" }] as const,
    );
    board.receiver?.obey({ set, isOpen: false, faces: new Map(faces) });
  }
  const losses = new Map<string, Phrase>();
  board.on("lost", ({ phrase }) => losses.set(phrase.code, phrase));
  // These faults come and go, and count if they were ever seen.
  const passing: Pick<ButtonView, "chattering" | "noisy" | "rejected">[] = [];
  board.on("change", () =>
    board.view.buttons.forEach((now, button) => {
      const before = passing[button] ?? now;
      const rejected = Math.max(before.rejected, now.rejected);
      const chattering = before.chattering || now.chattering;
      passing[button] = { rejected, chattering, noisy: before.noisy || now.noisy };
      itemAt(buttons, button).rejected = rejected;
    }),
  );

  const digits = await board.digitsAnswer();
  tell(say(board.receiver ? "doctor.listening-to-radios" : "doctor.listening", { seconds }));
  board.lights.test();
  await new Promise<void>((resolve) => clock.after(seconds * 1000, resolve));

  const { view } = board;
  const seen = view.buttons.map((now, button) => ({ ...now, ...passing[button] }));
  const findings = [...losses.values()].map((loss) => problem("lost", loss));
  if (board.isInPlay) {
    const { signals } = board.receiver ?? {};
    const ofButtons = signals ? radioFindings(signals, map.radios) : buttonFindings(seen, pins);
    findings.unshift(...boardFindings(view, digits, options.found), ...ofButtons);
  }
  return { findings, firmware: view.firmware, buttons };
}
