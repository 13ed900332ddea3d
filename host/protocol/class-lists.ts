// Reading a class list: what the teacher may choose, and what she is shown before it is stored.
import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import { shape, TEACHER, type Routes } from "./declare.ts";
import { LIST_ENCODINGS, MAX_LIST_BYTES, NAME_ORDERS, NAME_PARTS } from "./school-views.ts";

export type NameOrder = (typeof NAME_ORDERS)[number];
export type NamePart = (typeof NAME_PARTS)[number];
export type ListEncoding = (typeof LIST_ENCODINGS)[number];

const ID = /^[\w-]{1,64}$/;

/** Each choice is written as on the command line, and answers any doubts of its kind. */
const listChoices = z.object({
  /** A sheet's name, or its number from 1. */
  sheet: z.string().max(100).optional(),
  /** `B`, or letters with their parts: `B:first,A:last`. */
  columns: z.string().max(2000).optional(),
  /** The rows that hold pupils: `2-30,33`. */
  rows: z.string().max(2000).optional(),
  encoding: z.enum(LIST_ENCODINGS).optional(),
  /** For a name in two halves that no heading explains. */
  order: z.enum(NAME_ORDERS).optional(),
});
export type ListChoices = z.infer<typeof listChoices>;

export type LeftOut =
  "title" | "label" | "hidden" | "crossed" | "adult" | "gone" | "repeat" | "unchosen";

export interface ListEntry {
  /** From 1, as the spreadsheet or the editor counts. */
  row: number;
  name: string;
  /** Null for a pupil. */
  leftOut: LeftOut | null;
  /** Whether it is a pupil, or how it was read, is a guess. */
  unsure: boolean;
  /** What the list's class column says, or "". */
  group: string;
  /** With a `classId`: what this pupil is called in that class, unless they are new to it. */
  knownAs?: string;
  pupilId?: string;
}

export interface ListDoubt {
  /** The choice that answers it. Only mending the name answers one about a `name`. */
  about: Exclude<keyof ListChoices, "encoding"> | "name";
  /** Its code starts with the reason for which `class import` refuses. */
  why: Phrase;
}

export interface ListColumn {
  letter: string;
  heading: string;
  samples: string[];
  part: NamePart | null;
}

export interface ListPreview {
  /** The visible sheets that hold something, and the one that was read. Text has none. */
  sheets: string[];
  sheet: string | null;
  /** Null for Unicode. */
  encoding: ListEncoding | null;
  /** The columns that hold words. */
  columns: ListColumn[];
  entries: ListEntry[];
  notes: Phrase[];
  doubts: ListDoubt[];
  /** It is one of our own reports, whose names are exactly as a class shows them. */
  isReport?: boolean;
  /** With a `classId`: those in that class whom the list lacks. */
  unlisted?: string[];
}

export const classListRoutes = {
  /** Reads the names in a CSV, xlsx or text file, with its doubts, and stores nothing. */
  "/api/class-preview": {
    roles: TEACHER,
    // The reader itself refuses the byte past the limit, with advice that suits a class list.
    maxBytes: MAX_LIST_BYTES + 1,
    query: listChoices.extend({ classId: z.string().regex(ID).optional() }),
    reply: shape<ListPreview>(),
  },
} satisfies Routes;
