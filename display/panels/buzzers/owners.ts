// Whose each key and gamepad button is, and what it and its owner are called.
import { html, type TemplateResult } from "lit";
import { buzzHandset, readInput, teamName, wayOf } from "../../../host/protocol/index.ts";
import type { Owner, Parts } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";

/** Names by team number. A game's may have gaps, for teams that are not in it. */
export type Teams = readonly string[];

/** The game on show, if teams race for it on their buzzers. */
const raceOnShow = ({ tribulation, questions }: Partial<Parts>) =>
  tribulation && wayOf(tribulation).race ? tribulation : questions;

/** Today's teams or, unless it is `forLesson`, those of a race that is on show. */
export function teamsOf(parts: Partial<Parts>, forLesson: boolean): Teams {
  const race = raceOnShow(parts);
  const isRacing = !forLesson && race && race.phase.name !== "over";
  const names: string[] = [];
  for (const { team, name } of (isRacing ? race.seats : parts.today?.teams) ?? [])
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
function inputName(name: string): string {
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

type KeyPress = Pick<KeyboardEvent, "key" | "code">;

const CLAIM_KEY = /^([a-gx0-9*+()-]|enter|backspace)$/;

const typed = ({ key }: KeyPress) => (key === " " ? "space" : key.toLowerCase());

/** A keyboard with another alphabet has the Latin letters printed beside its own. */
function printed(press: KeyPress): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(press.code) ?? [];
  if (digit) return digit;
  return letter && !/^[a-z]$/.test(typed(press)) ? letter.toLowerCase() : typed(press);
}

/**
 * The name under which a key is given to a team. A Makey Makey or a USB buzzer sends a place on the
 * keyboard, and what that types changes with the layout and with Shift.
 */
export function newInput(press: KeyPress): string {
  const typesSomething = press.key.length === 1 || press.key === "Dead";
  const byPlace = typesSomething && press.key !== " " && /^\w+$/.test(press.code);
  return byPlace ? `place:${press.code}:${printed(press)}` : `key:${typed(press)}`;
}

/** The name under which a key has been given, if it has. The usual keys go by their letters. */
export function givenInput(inputs: Record<string, Owner>, press: KeyPress): string | undefined {
  const atPlace = Object.keys(inputs).find((name) => name.startsWith(`place:${press.code}:`));
  return atPlace ?? [`key:${typed(press)}`, `key:${printed(press)}`].find((name) => name in inputs);
}

/** Whether the game on the screen has a use for this owner's button. */
export const isPlaying = (parts: Partial<Parts>, owner: Owner): boolean =>
  owner === "reveal" || (raceOnShow(parts)?.seats.some(({ team }) => team === owner) ?? false);

function keysOf({ buzzers }: Partial<Parts>, counts: (owner: Owner) => boolean) {
  return Object.entries(buzzers?.inputs ?? {}).flatMap(([name, owner]) => {
    const input = readInput(name);
    return "key" in input && counts(owner) ? [input] : [];
  });
}

export const hasClaimKeys = (parts: Partial<Parts>, counts: (owner: Owner) => boolean): boolean =>
  keysOf(parts, counts).some(({ key }) => CLAIM_KEY.test(key));

/** A claim cannot be typed while one of its characters is somebody's buzzer. */
export const claimsByPointing = (parts: Partial<Parts>): boolean =>
  hasClaimKeys(parts, (owner) => isPlaying(parts, owner));

/** Such a key, as in "s" or "arrowleft", never reaches the console's shortcuts. */
export const isBuzzerKey = (parts: Partial<Parts>, wanted: string): boolean =>
  keysOf(parts, (owner) => isPlaying(parts, owner)).some(({ key }) => key === wanted);

/** What is printed on an owner's key, if it has one. */
export function keyNameOf({ buzzers }: Partial<Parts>, owner: Owner): string | undefined {
  const [input] =
    Object.entries(buzzers?.inputs ?? {}).find(
      ([name, whose]) => whose === owner && "key" in readInput(name),
    ) ?? [];
  return input && inputName(input);
}
