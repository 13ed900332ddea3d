import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock } from "../../node/clock.ts";
import type { BoardView } from "../../protocol/buzzers.ts";
import { BUTTON_PINS, REVEAL_BUTTON } from "../pins.ts";
import { WiredKit } from "../wired-kit.ts";
import { boardFindings, type Finding } from "./findings.ts";

export interface Examination {
  findings: Finding[];
  firmware: BoardView["firmware"];
  buttons: { pin: string; presses: number }[];
}

/** Connects as a show would, tests the lights, and watches the buttons for a while. */
export async function examine(
  choice: string,
  seconds: number,
  say: (line: string) => void,
): Promise<Examination> {
  const kit = new WiredKit({ choice, clock: systemClock });
  try {
    while (kit.view.state === "connecting") await once(kit, "change");
    if (kit.portTrouble) {
      const { reason, message } = kit.portTrouble;
      return { findings: [{ level: "problem", reason, message }], firmware: null, buttons: [] };
    }
    if (kit.view.buttons.length === 0) {
      return { findings: boardFindings(kit.view, null), firmware: kit.view.firmware, buttons: [] };
    }
    const buttons = BUTTON_PINS.map((pin) => ({ pin: `D${pin}`, presses: 0 }));
    const count = (index: number) => {
      const button = buttons[index];
      const job = index === REVEAL_BUTTON ? "the reveal button" : `buzzer ${index + 1}`;
      if (button?.presses === 0) say(`  ${button.pin} works: ${job}.`);
      if (button) button.presses++;
    };
    const losses = new Set<string>();
    const chattered = new Set<number>();
    kit.on("press", ({ button }) => count(button));
    kit.on("reveal", ({ down }) => down && count(REVEAL_BUTTON));
    kit.on("lost", ({ message }) => losses.add(message));
    kit.on("change", () => {
      kit.view.buttons.forEach(({ chattering }, button) => chattering && chattered.add(button));
    });

    const digits = await kit.digitsAnswer();
    say(`Watch the lamps and digits, and press each button. Listening for ${seconds} seconds…`);
    kit.testLights();
    await sleep(seconds * 1000);

    const seen = kit.view.buttons.map((view, at) => ({ ...view, chattering: chattered.has(at) }));
    const findings = seen.length > 0 ? boardFindings({ ...kit.view, buttons: seen }, digits) : [];
    for (const message of losses) findings.push({ level: "problem", reason: "lost", message });
    return { findings, firmware: kit.view.firmware, buttons };
  } finally {
    await kit.close();
  }
}
