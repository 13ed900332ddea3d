import { z } from "zod";
import { MAX_NAME_LENGTH, MAX_SEATS } from "./constants.ts";

export const gameId = z.string().regex(/^[\w-]{1,64}$/);
export const seatNumber = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const shortName = z.string().trim().max(MAX_NAME_LENGTH);
export const inGame = z.object({ game: gameId });

export const billing = z.object({
  classId: z.string().max(64).nullable(),
  fixtureId: z.string().max(200).nullable(),
  pupils: z.array(z.array(z.string().max(64)).max(MAX_SEATS)).max(MAX_SEATS),
  teams: z
    .array(z.string().max(64).nullable())
    .max(MAX_SEATS)
    .optional()
    .describe("By seat, the class's team that it follows."),
  attempt: z.int().optional().describe("Counts the games that were played for the fixture."),
});

/** Pupils' names by id. They are stored beside a journal, never in it. */
export const pupilNames = z.record(z.string().max(64), z.string().max(200));
