// Every message and view. Pages import their types and constants from here, and nothing else.
export * from "./protocol/battle-dice.ts";
export * from "./protocol/constants.ts";
export {
  ROLES,
  type RequestDeclaration,
  type Role,
  type RouteDeclaration,
} from "./protocol/declare.ts";
export * from "./protocol/grids.ts";
export * from "./protocol/games.ts";
export * from "./protocol/buzzers.ts";
export * from "./protocol/messages.ts";
export * from "./protocol/tablets.ts";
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
