import { html, type TemplateResult } from "lit";
import { teamName, type Owner, type Parts } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";

/** A team's name in the game on show, or else its colour. */
export function ownerName(parts: Partial<Parts>, owner: Owner): string {
  if (owner === "reveal") return "Reveal";
  const game = parts.tribulation;
  const team = game?.settings.mode === "buzzer" ? game.seats[owner]?.name : undefined;
  return team ?? say(teamName(owner));
}

export function ownerLabel(parts: Partial<Parts>, owner: Owner): TemplateResult {
  return html`${owner === "reveal" ? "" : seatMark(owner)} ${ownerName(parts, owner)}`;
}

export const ownerColour = (owner: Owner): string =>
  owner === "reveal" ? "var(--accent)" : seatColour(owner);

/** `key:pagedown` is "Page down"; `pad:4:0:Buzz (Vendor: 054c)` is "Buzz, button 5". */
export function inputName(input: string): string {
  const [, button, nth, pad = ""] = /^pad:(\d+):(\d+):(.*)$/.exec(input) ?? [];
  if (button === undefined) {
    const key = input.slice("key:".length).replace(/^(page|arrow|media|audio)/, "$1 ");
    return key.charAt(0).toUpperCase() + key.slice(1);
  }
  const name = pad.replace(/^\w{1,4}-\w{1,4}-|\s*\(.*$/g, "") || "Gamepad";
  return `${name}${nth === "0" ? "" : ` ${Number(nth) + 1}`}, button ${Number(button) + 1}`;
}
