// A value that a page uses belongs here: one taken from a file of schemas would bring zod with it.
export const PROTOCOL_VERSION = 1;

/** Teams that race for the buzzer. "Everyone plays" has a seat for every child. */
export const MAX_TEAMS = 6;
export const MAX_SEATS = 500;
export const MAX_NAME_LENGTH = 40;

export const GAME_NAMES = { tribulation: "Tribulation", "battle-dice": "Battle Dice" };
export const TEAM_NAMES = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange"];

export const ROOM_CODE_LENGTH = 6;
/** In characters as a reader counts them. A number is added to tell duplicates apart. */
export const MAX_PLAYER_NAME = 20;

export const PAPERS = ["a4", "letter"] as const;
export const MAT_THEMES = ["regular", "zombie"] as const;
export const MOST_BOARDS = 100;
/** A grid is about 100 bytes; the rest is room for a spreadsheet's empty cells. */
export const MAX_GRID_BYTES = 32 * 1024;

/** The host closes a socket with one of these codes when trying again cannot help. */
export const CLOSE_CODES = { badHello: 4400, notAllowed: 4403 };
