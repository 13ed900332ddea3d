import { WAYS } from "../rules/tribulation/settings.ts";

// A value that a page uses belongs here: one taken from a file of schemas would bring zod with it.
import { phrase, type Phrase } from "../rules/phrase.ts";
import type { GameKind } from "../rules/record.ts";

export const PROTOCOL_VERSION = 2;

/** Teams that race for the buzzer. "Everyone plays" has a seat for every child. */
export const MAX_TEAMS = WAYS.buzzer.seats.most;
export const MAX_SEATS = WAYS.everyone.seats.most;
/** Arduinos that play together. */
export const MOST_WIRED_BOARDS = 4;
export const MAX_NAME_LENGTH = 40;

export const gameName = (kind: GameKind): Phrase => phrase(`name.game.${kind}`);

export const TEAM_COLOURS = [
  "red",
  "blue",
  "green",
  "yellow",
  "purple",
  "orange",
  "pink",
  "teal",
  "brown",
  "silver",
  "lime",
  "indigo",
];

/** What a seat is called until it is given a name: its colour, or nothing past the last one. */
export function teamName(seat: number): Phrase {
  const colour = TEAM_COLOURS[seat];
  return colour ? phrase(`name.team.${colour}`) : phrase("words.verbatim", { text: "" });
}

export const ROOM_CODE_LENGTH = 6;
/** In characters as a reader counts them. A number is added to tell duplicates apart. */
export const MAX_PLAYER_NAME = 20;

export const PAPERS = ["a4", "letter"] as const;
export const MAT_THEMES = ["regular", "zombie"] as const;
export const MOST_BOARDS = 100;
export const MOST_HOMEWORK_SHEETS = 200;
/** Whether the PDFs' font has every letter of a name. Any other name must come as a picture. */
export const isPrintable = (name: string): boolean => /^[ -~\u00a0-ÿŒœ‘’]*$/.test(name.normalize());
/** A longer address would make a QR code too fine for a school's copier. */
export const MAX_HOMEWORK_ADDRESS = 200;
export const isHomeworkAddress = (text: string): boolean =>
  text.length <= MAX_HOMEWORK_ADDRESS && /^https?:\/\/[^\s/?#]+\S*$/i.test(text);
/** A grid is about 100 bytes; the rest is room for a spreadsheet's empty cells. */
export const MAX_GRID_BYTES = 32 * 1024;

/** The host closes a socket with one of these codes when trying again cannot help. */
export const CLOSE_CODES = { badHello: 4400, notAllowed: 4403 };
