import type { BoardView, ButtonView } from "../../protocol/board.ts";
import { itemAt } from "../../rules/lists.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { say } from "../../words/english.ts";
import { BoardConnection, type BoardPorts } from "../connection.ts";
import type { FoundBoard } from "../find-boards.ts";
import { boardFindings, buttonFindings, problem, type Finding } from "./findings.ts";

export interface Examination {
  findings: Finding[];
  firmware: BoardView["firmware"];
  buttons: { pin: string; presses: number; rejected: number }[];
}

interface Options extends BoardPorts {
  choice: string;
  /** What the port's USB numbers say that it is. */
  found: FoundBoard | undefined;
  seconds: number;
  tell: (line: string) => void;
}

/** Connects as a show would, tests the lights, and watches the buttons for a while. */
export async function examine(options: Options): Promise<Examination> {
  const board = new BoardConnection(options);
  try {
    while (board.view.state === "connecting") {
      await new Promise<void>((changed) => board.once("change", changed));
    }
    const { view, portTrouble } = board;
    if (view.buttons.length > 0) return await watch(board, options);
    const findings = portTrouble
      ? [problem(portTrouble.reason, portTrouble.phrase)]
      : boardFindings(view, null, options.found);
    return { findings, firmware: view.firmware, buttons: [] };
  } finally {
    await board.close();
  }
}

async function watch(board: BoardConnection, options: Options): Promise<Examination> {
  const { clock, seconds, tell } = options;
  const { pins } = board.view;
  const buttons = pins.map((pin) => ({ pin, presses: 0, rejected: 0 }));
  board.on("press", ({ button }) => {
    const counts = itemAt(buttons, button);
    const code = button === pins.length - 1 ? "doctor.reveal-works" : "doctor.buzzer-works";
    if (counts.presses++ === 0) tell(`  ${say(code, { pin: counts.pin, number: button + 1 })}`);
  });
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
  tell(say("doctor.listening", { seconds }));
  board.testLights();
  await new Promise<void>((resolve) => clock.after(seconds * 1000, resolve));

  const { view } = board;
  const seen = view.buttons.map((now, button) => ({ ...now, ...passing[button] }));
  const findings = [
    ...(seen.length > 0
      ? [...boardFindings(view, digits, options.found), ...buttonFindings(seen, pins)]
      : []),
    ...[...losses.values()].map((loss) => problem("lost", loss)),
  ];
  return { findings, firmware: view.firmware, buttons };
}
