// What people do in a game. The teacher's moves are sent as `tribulation.*`, a device's as `play.*`.
import { z } from "zod";
import { CLASSIC } from "./grid.ts";
import { WAYS } from "./settings.ts";

const seat = z.int().min(0).lt(WAYS.everyone.seats.most);
const cells = z.array(z.int().min(0).lt(CLASSIC.tiles.length)).max(4);
/** With a `window`, a move meant for an earlier race is refused instead of acting on this one. */
const inRace = z.object({ window: z.int().optional() });
/** Typed, as `b3b5`, `c4573` or `c4 5x7-3`, or pointed at: both ends, or every cell. */
const entry = inRace.extend({ text: z.string().max(40).optional(), cells: cells.optional() });

export const TEACHER_MOVES = {
  /** Turns the next disk or, after the last, shows the standings. In Whiteboards she may choose. */
  turn: z.object({ disk: z.int().optional() }),
  /** Gives a team the floor, as if it had buzzed. */
  floor: inRace.extend({ seat }),
  /** Adds or takes a point, as a step that can be undone. */
  award: z.object({ seat, points: z.literal([1, -1]) }),
  /** Ends the time to think in Whiteboards. */
  showMe: inRace,
  /**
   * Checks a line at no cost to anyone: after "Show me!", for a `disk` of the chart, or between
   * disks for the last one. In Whiteboards a right line scores for `seat`.
   */
  check: entry.extend({ disk: z.int().optional(), seat: seat.optional() }),
  /** Checks two neighbouring cells against the stepping stone or, with none, shows two that make it. */
  stone: inRace.extend({ cells: cells.optional() }),
  /** Says whether a team had a right line on its whiteboards, which scores 1 for the disk. */
  credit: inRace.extend({ seat, right: z.boolean().default(true) }),
  /** In a show, says whether the audience had a line: for a passed disk, or after "Show me!". */
  audience: inRace.extend({ right: z.boolean().default(true) }),
  /** Picks one of the class who is here to explain, fairly over all its lessons. */
  pick: inRace,
  /** Turns one of the lines that the class has not found. */
  turnLine: inRace,
  /** Goes from the final standings to the recap, or back. */
  recap: z.object({ shown: z.boolean().default(true) }),
  pass: inRace,
  hint: inRace,
  /** Asks the teams to buzz if they agree that there is no line. */
  vote: inRace,
  /** The claim so far. While it is not empty the answer clock stands still. */
  draft: entry,
  /** The grid could not tell which of several swipes was meant. The claim's clock starts again, once. */
  doubt: inRace,
  /**
   * Judges the claim of the seat with the floor. A wrong claim is `done`; one that names no line is
   * refused. In Whiteboards and Chart it is a check.
   */
  claim: entry.extend({ seat: seat.optional() }),
  /** Counts the claim as wrong without naming cells. */
  reject: inRace,
  /** Turns a disk for the level leaders, on a fresh grid. */
  suddenDeath: inRace,
  /** Announces the level leaders as joint winners instead. */
  share: inRace,
};

const onDevice = z.object({ window: z.int() });

/** A device acts for the seat that it sits in, and names no other. */
export const PLAYER_MOVES = {
  /** Says that the claim has begun. */
  touch: onDevice,
  /** As the console's. */
  doubt: onDevice,
  /** Made `at` that time on the device's clock. "Everyone plays" needs the `sum`, as `5×7−3`. */
  claim: onDevice.extend({
    cells: cells.min(2),
    sum: z.string().max(40).optional(),
    at: z.number(),
  }),
  /** Agrees that no line makes the disk. */
  noLine: onDevice,
};
