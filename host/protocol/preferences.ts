import { z } from "zod";
import { isHomeworkAddress, PAPERS } from "./constants.ts";
import { ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";

const tag = z.string().regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/);

/** Each is absent until the teacher chooses, so whatever reads one has a default. */
export const preferencesSchema = z
  .object({
    classId: z.string().max(64).nullable().describe("The class on Today. Unsaid, the first."),
    mirrored: z.boolean().describe("Whether the class can see the console. Unsaid, it can."),
    fourDigits: z
      .boolean()
      .describe("Whether the LED display has room for 100 or −15. Unsaid, not."),
    volume: z.int().min(0).max(100).describe("Of every sound. Unsaid, 100."),
    quiet: z.boolean().describe("No music, and softer sounds. Unsaid, not."),
    language: tag.nullable().describe("The language that she chose. Null follows her browser."),
    browserLocale: tag.describe("Her browser's language and country, which the console reports."),
    timesSign: z.enum(["×", "·"]).describe("How pages and PDFs write a product. Unsaid, ×."),
    paper: z
      .enum(PAPERS)
      .describe("What the Print screen asks for. Unsaid, it goes by the country."),
    homeworkAddress: z
      .string()
      .refine((text) => text === "" || isHomeworkAddress(text), "Give a web address")
      .describe("Where the school keeps the one-file edition, for homework's QR link."),
    ties: z
      .object({ tieWindowMs: z.number().min(0).max(500), tieRule: z.enum(["remove", "prove"]) })
      .describe("For every game, in place of the lesson's own."),
  })
  .partial();
export type Preferences = z.infer<typeof preferencesSchema>;

export const preferenceRequests = {
  /** Changes the preferences that are given, and keeps the others. */
  "preferences.set": { roles: TEACHER, body: preferencesSchema },
} satisfies Requests;

export const preferenceParts = {
  /** The teacher's choices that hold for every lesson. None is private. */
  preferences: { roles: [...ROLES, "pairing"], value: shape<Preferences>() },
} satisfies PartList;
