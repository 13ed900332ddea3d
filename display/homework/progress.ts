import type { WorkedLine } from "../../host/protocol/index.ts";

/** By disk. `shown` says that the child asked for the answer. */
export type Progress = Partial<Record<number, WorkedLine & { shown: boolean }>>;

const keyOf = (code: string) => `tribulation.homework.${code}`;

/** It stays on the child's device and holds no name. Where storage is forbidden, it lasts for the visit. */
export function loadProgress(code: string): Progress {
  try {
    return (
      (JSON.parse(localStorage.getItem(keyOf(code)) ?? "{}") as { disks?: Progress }).disks ?? {}
    );
  } catch {
    return {};
  }
}

export function saveProgress(code: string, disks: Progress): void {
  try {
    localStorage.setItem(keyOf(code), JSON.stringify({ format: 1, disks }));
  } catch {
    // The game goes on from memory.
  }
}
