import { html, type TemplateResult } from "lit";
import {
  buzzHandset,
  readInput,
  teamName,
  wayOf,
  type Owner,
  type Parts,
} from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";

/** Names by team number. A game's may have gaps, for teams that are not in it. */
export type Teams = readonly string[];

/** Today's teams or, unless it is `forLesson`, those of a race that is on show. */
export function teamsOf({ tribulation, today }: Partial<Parts>, forLesson: boolean): Teams {
  const isRacing =
    !forLesson && tribulation && wayOf(tribulation).race && tribulation.phase.name !== "over";
  const names: string[] = [];
  for (const { team, name } of (isRacing ? tribulation.seats : today?.teams) ?? [])
    names[team] = sayName(name);
  return names;
}

export function ownerName(teams: Teams, owner: Owner): string {
  return owner === "reveal" ? say("buzzers.reveal") : teams[owner] || say(teamName(owner));
}

export function ownerLabel(teams: Teams, owner: Owner): TemplateResult {
  return html`${owner === "reveal" ? "" : seatMark(owner)} <bdi>${ownerName(teams, owner)}</bdi>`;
}

export const ownerColour = (owner: Owner): string =>
  owner === "reveal" ? "var(--accent)" : seatColour(owner);

const NAMED_KEY = /^(space|enter|backspace|page(up|down)|arrow(up|down|left|right))$/;

/** Chromium puts the USB numbers after a gamepad's name, and Firefox before. */
export function padName(pad: string, nth: number): string {
  if (buzzHandset({ pad, nth, button: 0 })) return say("buzzers.buzz-set", { number: nth + 1 });
  const name = pad.replace(/^\w{1,4}-\w{1,4}-|\s*\(.*$/g, "") || say("buzzers.gamepad");
  return nth === 0 ? name : say("buzzers.nth-pad", { name, number: nth + 1 });
}

/** `key:pagedown` is "Page down"; `pad:4:0:Quiz Pad (Vendor: 1234)` is "Quiz Pad, button 5". */
export function inputName(name: string): string {
  const input = readInput(name);
  if ("key" in input) {
    const { key } = input;
    if (NAMED_KEY.test(key)) return say(`buzzers.key.${key}`);
    return key.charAt(0).toUpperCase() + key.slice(1);
  }
  const pad = padName(input.pad, input.nth);
  const buzz = buzzHandset(input);
  return buzz?.button === 0
    ? say("buzzers.handset", { pad, number: buzz.handset + 1 })
    : say("buzzers.pad-button", { pad, number: input.button + 1 });
}

/** The same, where a letter alone would not be taken for a key. */
export function longInputName(input: string): string {
  const key = inputName(input);
  return key.length === 1 ? say("buzzers.letter", { key }) : key;
}
