export const battleDiceRequests = {};

export interface BattleDiceResults {}

export interface BattleDiceParts {}
