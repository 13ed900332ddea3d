// What the contacts on a grid mean. Nothing here knows of a page or a clock.
import { columnOf, lineBetween, rowOf, type Edition } from "../../../../host/protocol/index.ts";
import type { Finger } from "../../../ui/fingers.ts";

/** A contact that has not moved this many cells for this long is a hand at rest. */
const REST = { cells: 0.25, ms: 400 };
const LONGEST_TAP_MS = 1500;
/** A cuff is this many cells wide, and this many times as wide as the finger beside it. */
const CUFF = { cells: 0.6, times: 2.5 };

export interface GridRules {
  edition: Edition;
  lineLength: 3 | 4;
  /** No line can cost anything, so lines that are swiped together all count. */
  shared: boolean;
}

interface Contact {
  id: number;
  /** The first cell that it touched, and the latest. */
  from: number;
  to: number;
  size: number;
  downAt: number;
  /** Infinity while it is down. */
  upAt: number;
  /** Where and when it last moved. */
  stirred: Finger;
  /** It was down when another's line was taken. */
  isStray: boolean;
}

export interface Pointing {
  /** Those that are down, and those that have lifted but may yet turn out to be a cuff. */
  contacts: readonly Contact[];
  /** The cells that have been tapped. */
  picked: readonly number[];
}
export const NO_POINTING: Pointing = { contacts: [], picked: [] };

export interface Reading extends Pointing {
  /** See `DigitGrid` for each. A `doubt` is gestures that cannot be told apart. */
  told: { type: "touch" | "pick" | "line" | "doubt"; cells: readonly number[] }[];
  /** When to call `settle`, unless a finger is felt first. */
  settleAt?: number;
}

export const isDown = ({ upAt }: Contact): boolean => upAt === Infinity;

export function cellAt({ size }: Edition, column: number, row: number): number | null {
  return [column, row].every((place) => place >= 0 && place < size) ? row * size + column : null;
}

/** The cells to send once a person has pointed at enough of a line; until then, null. */
function pointedLine({ edition, lineLength }: GridRules, picked: readonly number[]) {
  if (picked.length >= lineLength) return picked;
  const last = picked[picked.length - 1];
  if (last === undefined) return null;
  const steps = (cell: number) =>
    Math.max(
      Math.abs(columnOf(edition, cell) - columnOf(edition, last)),
      Math.abs(rowOf(edition, cell) - rowOf(edition, last)),
    );
  const otherEnd = picked.find((cell) => steps(cell) >= lineLength - 1);
  return otherEnd === undefined ? null : [otherEnd, last];
}

function pick(rules: GridRules, { contacts, told }: Reading, cells: readonly number[]): Reading {
  const line = pointedLine(rules, cells);
  const news = line ? { type: "line" as const, cells: line } : { type: "pick" as const, cells };
  return { contacts, picked: line ? [] : cells, told: [...told, news] };
}

/** Picks a cell, or lets it go. */
export function tap(rules: GridRules, reading: Reading, cell: number): Reading {
  const others = reading.picked.filter((other) => other !== cell);
  return pick(rules, reading, others.length < reading.picked.length ? others : [...others, cell]);
}

/** No contact has drawn a line. Each one that came and went by itself is a tap, or part of a line. */
function readTaps(rules: GridRules, { contacts, picked }: Pointing): Reading {
  const lifted = contacts.filter((contact) => !isDown(contact) && !contact.isStray);
  const isAlone = (one: Contact) =>
    lifted.every((other) => other === one || other.upAt <= one.downAt || other.downAt >= one.upAt);
  let reading: Reading = { contacts: contacts.filter(isDown), picked, told: [] };
  for (const { from, to, downAt, upAt } of lifted.filter(isAlone)) {
    if (from !== to) reading = pick(rules, reading, [from, to]);
    else if (upAt - downAt <= LONGEST_TAP_MS) reading = tap(rules, reading, from);
  }
  if (reading.told.length > 0 || lifted.length === 0) return reading;
  return { ...reading, told: [{ type: "touch", cells: picked }] };
}

/** Reads the contacts that have lifted, once none that is still down could be the real swipe. */
export function settle(rules: GridRules, { contacts, picked }: Pointing, now: number): Reading {
  const { edition, lineLength, shared } = rules;
  const lineOf = ({ from, to }: Contact) => lineBetween(edition, from, to, lineLength);
  const down = contacts.filter(isDown);
  const take = (lines: Contact[]): Reading => ({
    contacts: down.map((contact) => ({ ...contact, isStray: true })),
    picked: [],
    told: lines.map(({ from, to }) => ({ type: "line", cells: [from, to] })),
  });
  if (down.length === contacts.length) return { contacts, picked, told: [] };

  const swipes = contacts.filter((contact) => lineOf(contact) && (shared || !contact.isStray));
  const narrowest = Math.min(...swipes.map(({ size }) => size));
  const lines = swipes.filter(({ size }) => size < Math.max(CUFF.cells, CUFF.times * narrowest));
  const finished = lines.filter((contact) => !isDown(contact));
  if (shared && finished.length > 0) return take(finished);

  const restAt = down.map(({ stirred, isStray }) => (isStray ? now : stirred.at + REST.ms));
  const settleAt = Math.max(now, ...restAt);
  if (settleAt > now) return { contacts, picked, told: [], settleAt };

  if (lines.length === 0) return readTaps(rules, { contacts, picked });
  if (finished.length === 0) return { contacts: down, picked, told: [] };
  if (new Set(lines.map(lineOf)).size === 1) return take(finished.slice(0, 1));
  return { ...take([]), told: [{ type: "doubt", cells: [] }] };
}

function follow(contact: Contact, finger: Finger, cell: number | null): Contact {
  const { stirred } = contact;
  const hasMoved = Math.hypot(finger.x - stirred.x, finger.y - stirred.y) > REST.cells;
  return {
    ...contact,
    to: cell ?? contact.to,
    size: Math.max(contact.size, finger.size),
    upAt: finger.edge === "up" ? finger.at : Infinity,
    stirred: hasMoved ? finger : stirred,
  };
}

/** Takes a finger whose place and size are in cells, from the grid's top left. */
export function feel(rules: GridRules, { contacts, picked }: Pointing, finger: Finger): Reading {
  const { id, edge, size, at } = finger;
  const cell = cellAt(rules.edition, Math.floor(finger.x), Math.floor(finger.y));
  const own = contacts.find((contact) => contact.id === id && isDown(contact));
  if (edge === "down" && cell !== null) {
    const ends = { from: cell, to: cell, downAt: at, upAt: Infinity };
    const added = [...contacts, { id, size, ...ends, stirred: finger, isStray: false }];
    const reading = settle(rules, { contacts: added, picked }, at);
    return { ...reading, told: [{ type: "touch", cells: [...new Set([...picked, cell])] }] };
  }
  if (own && edge === "lost") {
    // It may have been the real swipe, and what has lifted meanwhile a cuff.
    const others = contacts.filter((contact) => contact !== own && isDown(contact));
    return {
      contacts: others,
      picked,
      told: own.isStray ? [] : [{ type: "touch", cells: picked }],
    };
  }
  const moved = contacts.map((contact) => (contact === own ? follow(own, finger, cell) : contact));
  return settle(rules, { contacts: moved, picked }, at);
}
