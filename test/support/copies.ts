// Computers that swap backups, on engines in memory.
import { expect } from "vitest";
import { DAY_MS, morning } from "./classroom.ts";
import { memoryEngine } from "./memory-engine.ts";

export function computer({ daysOut = 0, seed = 1 } = {}) {
  const clock = morning();
  clock.dateAt += daysOut * DAY_MS;
  return memoryEngine({ clock, seed });
}

export const backupOf = async (engine) => (await engine.post("/api/backup")).file;

/** Gives the report. */
export async function restore(engine, file, query = "") {
  const { status, json } = await engine.post(`/api/restore?${query}`, file);
  expect(status, JSON.stringify(json)).toBe(200);
  await engine.clock.pass(200);
  return json;
}

export const bring = async (from, to, query?) => restore(to, await backupOf(from), query);

/** Each restores what the other had before the swap. */
export async function swap(one, other) {
  const files = [await backupOf(one), await backupOf(other)];
  return [await restore(one, files[1]), await restore(other, files[0])];
}

export const classesOn = ({ teacher }) => teacher.parts.school.classes;
export const namesOn = (engine, at = 0) => classesOn(engine)[at].pupils.map(({ name }) => name);
