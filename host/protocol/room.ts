export const roomRequests = {};

export interface RoomResults {}

export interface RoomParts {}

export interface LinkQuality {
  grade: "measuring" | "good" | "fair" | "poor";
  roundTripMs: number;
  jitterMs: number;
}
