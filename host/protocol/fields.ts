import { z } from "zod";
import { MAX_NAME_LENGTH, MAX_SEATS } from "./constants.ts";
import type { Phrase } from "../rules/phrase.ts";

const isPhrase = (value: unknown) => typeof (value as Phrase | null)?.code === "string";

export const gameId = z.string().regex(/^[\w-]{1,64}$/);
export const seatNumber = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const shortName = z.string().trim().max(MAX_NAME_LENGTH);
export const inGame = z.object({ game: gameId });

/** As it is stored: typed, or a code. */
export const storedName = z.union([z.string(), z.custom<Phrase>(isPhrase)]);
