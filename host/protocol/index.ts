// Every message and view. Pages import their types and constants from here, and nothing else.
export * from "./battle-dice.ts";
export * from "./board.ts";
export * from "./class-lists.ts";
export * from "./constants.ts";
export { ROLES, type RequestDeclaration, type Role, type RouteDeclaration } from "./declare.ts";
export * from "./grids.ts";
export * from "./games.ts";
export * from "./buzzers.ts";
export * from "./lesson-seats.ts";
export * from "./lessons.ts";
export * from "./inputs.ts";
export * from "./messages.ts";
export * from "./platform.ts";
export * from "./preferences.ts";
export type * from "./window-messages.ts";
export type * from "./quick-facts.ts";
export { ENOUGH } from "../rules/reports/evidence.ts";
export * from "./tablets.ts";
export * from "./school.ts";
export * from "./tribulation.ts";
export type * from "./tribulation-view.ts";
export { dayOf } from "../rules/day.ts";
export { plainDigits } from "../rules/typed.ts";
export type { Placing } from "../rules/arbiter.ts";
export type { GameKind } from "../rules/record.ts";
export { CLASSIC, editionOf, type Edition } from "../rules/tribulation/edition.ts";
export { allLines, cellName, columnOf, rowOf, rowsOf, signed } from "../rules/tribulation/grid.ts";
export { conflictIn, everyDisk, mathsName, withMaths } from "../rules/tribulation/maths.ts";
export type { Homework } from "../rules/tribulation/homework.ts";
export * from "../rules/tribulation/homework-marking.ts";
export { lineLength, operand, shapesOf } from "../rules/tribulation/sums.ts";
export { wayOf } from "../rules/tribulation/ways.ts";
export { MOST_TABLES, TABLES, type Maths, type Variant } from "../rules/variant.ts";
export { CORNERS, NO_HANDICAP, type Corner, type Handicap } from "../rules/tribulation/handicap.ts";
export {
  DEFAULT_SETTINGS,
  TIMES,
  type Rival,
  type Settings,
} from "../rules/tribulation/settings.ts";
export type { Name } from "../rules/phrase.ts";
