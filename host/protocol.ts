// Every message and view. Pages import their types and constants from here, and nothing else.
export * from "./protocol/battle-dice.ts";
export * from "./protocol/constants.ts";
export * from "./protocol/grids.ts";
export * from "./protocol/hall.ts";
export * from "./protocol/kit.ts";
export * from "./protocol/messages.ts";
export * from "./protocol/room.ts";
export * from "./protocol/school.ts";
export * from "./protocol/tribulation.ts";
export type * from "./protocol/tribulation-view.ts";
export type { Placing } from "./rules/arbiter.ts";
export type { Billing, GameKind } from "./rules/record.ts";
export { CORNERS, NO_HANDICAP, type Corner, type Handicap } from "./rules/tribulation/handicap.ts";
export {
  DEFAULT_SETTINGS,
  TIMES,
  type Rival,
  type Settings,
} from "./rules/tribulation/settings.ts";
