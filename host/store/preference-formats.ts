import { z } from "zod";
import { preferencesSchema, type Preferences } from "../protocol/index.ts";
import { cellsOf } from "./cells.ts";
import type { SharedFormat } from "./json-file.ts";

/** These follow her from one computer to another. The rest are the computer's. */
const HERS = ["timesSign", "paper", "homeworkAddress", "ties"];

export const hersIn = (chosen: Preferences): Preferences =>
  Object.fromEntries(Object.entries(chosen).filter(([key]) => HERS.includes(key)));

/** Loose, so that a later release's choices survive a visit to this one. */
const schema = z.object({ format: z.literal(1), chosen: preferencesSchema.loose() });
export type Chosen = z.infer<typeof schema>;

/** All that holds on this computer. */
export const PREFERENCES = { schema, newest: 1, whenDamaged: "begin-again" } as const;

export const HER_CHOICES_PATH = "her-choices.json";
export const HER_CHOICES: SharedFormat<Chosen> = {
  ...PREFERENCES,
  cells: {
    flatten: ({ chosen }) => cellsOf(Object.entries(chosen)),
    build: (cells) => ({ format: 1, chosen: Object.fromEntries(cells) }),
  },
};
