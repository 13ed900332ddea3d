import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import type { MergeReport } from "./school-views.ts";

/** What differs between the Node program and the one HTML file. */
export interface PlatformView {
  /** Whether other devices can connect. */
  tablets: boolean;
  /** `listed`: every port is seen. `granted`: only those that the teacher has picked in her browser. */
  serial: "listed" | "granted" | "none";
  /** With `granted`, the USB numbers of the boards to offer her, as in "2341:0043". */
  usbIds?: string[];
  /** Where the one HTML file can be downloaded, unless this is it. */
  oneFile: string | null;
}

export interface BrowserStorageView {
  /** Why all will be gone when the tab closes. With `newer`, a later copy's data is left alone. */
  trouble: "blocked" | "private" | "newer" | null;
  /**
   * Where the names are, apart from her folder. Other local pages can read a store in which she has
   * `chosen` to keep them, or in which an earlier release has `left` some.
   */
  namesIn: "memory" | "left" | "chosen" | "private";
  folder: FolderView | null;
  /** When the last backup was saved. */
  backedUpAt: string | null;
  /** Something has changed that neither her folder nor the last backup holds. */
  isBehind: boolean;
}

export interface FolderView {
  name: string;
  /** One that is `refused` has been left as it was. One that is `failing` is tried again. */
  state: "opening" | "open" | "refused" | "failing";
  why: Phrase | null;
  /** Reading waits for her answer: about what the `browser` would add, or the `folder`'s namesakes. */
  question: { about: "browser" | "folder"; report: MergeReport } | null;
}

/** The file by which her folder is known. */
export const FOLDER_MARK = "tribulation-folder.json";

export const platformRequests = {
  /** One file only: a backup is about to be made, and will hold every change so far. */
  "backup.begun": { roles: TEACHER, body: z.object({}) },
  /** One file only: that backup is now saved. */
  "backup.saved": { roles: TEACHER, body: z.object({}) },
  /** One file only: names may be kept in a store that other local pages can read. */
  "storage.keepNames": { roles: TEACHER, body: z.object({}) },
  /** One file only: answers the folder's `question`. */
  "storage.answer": {
    roles: TEACHER,
    body: z.object({
      same: z.array(z.string()).default([]).describe("The `namesakes` that are one with ours."),
      isForeign: z.boolean().default(false).describe("Throws away what was found in the browser."),
    }),
  },
} satisfies Requests;

export const platformParts = {
  /** What this host can offer. It never changes. */
  platform: { roles: TEACHER, value: shape<PlatformView>() },
  /** One file only: where her work is kept, and whether any could be lost. */
  browserStorage: { roles: TEACHER, value: shape<BrowserStorageView>() },
} satisfies PartList;
