import { z } from "zod";
import { SHOW_ROUNDS, USUAL_ROUNDS, type ShowRound } from "../rules/game-show/order.ts";
import type { Name, Phrase } from "../rules/phrase.ts";
import { MAX_NAME_LENGTH, MOST_SHOW_ROUNDS } from "./constants.ts";
import { FRONT, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { storedName } from "./fields.ts";

export const showPlanSchema = z.object({
  name: z.string().max(MAX_NAME_LENGTH).default("").describe("Its title."),
  minutes: z.number().min(2).max(90).default(20),
  rounds: z
    .array(z.enum(SHOW_ROUNDS))
    .max(MOST_SHOW_ROUNDS)
    .default(USUAL_ROUNDS)
    .describe("Those before the final."),
  isDemonstration: z.boolean().default(false).describe("It plays itself."),
});

/** Where a show has got to. It is kept in its lesson. */
export const showProgressSchema = z.object({
  /** The round that `step` is in. */
  round: z.int(),
  step: z.enum(["meet", "title", "play", "standings", "results"]),
  /** How many teams have been introduced, or how many places told. */
  beat: z.int(),
  /** The numbers of the teams that pressed when they were introduced. */
  checked: z.array(z.int()),
  /** How much of the show had gone when this step began, and the game's own time then. */
  spentMs: z.number(),
  since: z.number(),
  /** How long she has lately left a title card or the standings up. */
  stepMs: z.number(),
  /** Set once the results begin. A team that has no `place` is only praised. */
  result: z
    .object({
      audience: z.int(),
      teams: z.array(
        z.object({
          team: z.string(),
          points: z.int(),
          place: z.int().nullable(),
          praise: storedName,
        }),
      ),
    })
    .optional(),
});
export type ShowProgress = z.output<typeof showProgressSchema>;

export interface ShowTeam {
  /** Its number. */
  team: number;
  name: Name;
  points: number;
  /** What it has won in this round. */
  gained: number;
  /** The teams that were ahead of it before this round, and are now behind. */
  overtook: number[];
}

export interface PraisedTeam extends Pick<ShowTeam, "team" | "name" | "points"> {
  place: number | null;
  praise: Name;
}

export interface GameShowView {
  lesson: string;
  title: Name;
  isDemonstration: boolean;
  /** In `play` the round's own screen is up. Any other step covers it. */
  step: ShowProgress["step"];
  /** The round that it is in, from 0, and all of them. */
  round: number;
  rounds: (ShowRound | "final")[];
  /** The round's rule in one line, and what a win in it is worth. */
  rule: Phrase;
  worths: number[];
  /** In the order of their numbers. */
  teams: ShowTeam[];
  /** The disks that the audience has made. */
  audience: number;
  meet: {
    /** The team that is being introduced, and those of it who are here. Null on the opening card. */
    team: number | null;
    pupils: string[];
    checked: number[];
    /** Whose buzzer has just been pressed, whether or not it was their turn. */
    pressed: number | null;
  } | null;
  results: {
    /** Those with no place, and those whose places have been told. */
    teams: PraisedTeam[];
    /** The places that are still to tell, the next first. */
    toCome: number[];
  } | null;
}

export const gameShowRequests = {
  /** Goes from the introductions straight to the first round. */
  "gameShow.skip": { roles: TEACHER, body: z.object({ lesson: z.string().max(64) }) },
} satisfies Requests;

export const gameShowParts = {
  /** Null unless the featured game is a round of a show. `quizmaster.move` moves it on. */
  gameShow: { roles: FRONT, value: shape<GameShowView | null>() },
} satisfies PartList;
