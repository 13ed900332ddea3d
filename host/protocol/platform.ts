import { shape, TEACHER, type PartList } from "./declare.ts";

/** What differs between the Node program and the one HTML file. */
export interface PlatformView {
  /** Whether other devices can connect. */
  tablets: boolean;
  /** `listed`: every port is seen. `granted`: only those that the teacher has picked in her browser. */
  serial: "listed" | "granted" | "none";
  /** Where the one HTML file can be downloaded, unless this is it. */
  oneFile: string | null;
}

export const platformParts = {
  /** What this host can offer. It never changes. */
  platform: { roles: TEACHER, value: shape<PlatformView>() },
} satisfies PartList;
