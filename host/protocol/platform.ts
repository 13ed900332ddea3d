import { z } from "zod";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";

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
  /** No class, competition or game is stored: the browser is new, or has been wiped. */
  isEmpty: boolean;
  /** When the last backup was saved. */
  backedUpAt: string | null;
  /** Counts changes. It is null while the last backup holds them all. */
  revision: number | null;
  /** Now is a good moment for a backup. */
  isDue: boolean;
  /** The last game that a class has finished since that backup, which is reason to ask for another. */
  played: string | null;
}

export const platformRequests = {
  /** One file only: a backup that was asked for at this `revision` is now saved. */
  "backup.saved": { roles: TEACHER, body: z.object({ revision: z.int().nullable() }) },
} satisfies Requests;

export const platformParts = {
  /** What this host can offer. It never changes. */
  platform: { roles: TEACHER, value: shape<PlatformView>() },
  /** One file only: whether the browser keeps anything, and whether a backup is wanted. */
  browserStorage: { roles: TEACHER, value: shape<BrowserStorageView>() },
} satisfies PartList;
