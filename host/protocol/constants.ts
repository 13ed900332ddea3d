export const PROTOCOL_VERSION = 1;

/** Teams that race for the buzzer. "Everyone plays" has a seat for every child. */
export const MAX_TEAMS = 6;
export const MAX_SEATS = 500;
export const MAX_NAME_LENGTH = 40;

export const GAME_NAMES = { tribulation: "Tribulation", "battle-dice": "Battle Dice" };
export const TEAM_NAMES = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange"];

/** The host closes a socket with one of these codes when trying again cannot help. */
export const CLOSE_CODES = { badHello: 4400, notAllowed: 4403 };
