export const roomRequests = {};

export interface RoomResults {}

export interface RoomParts {}
