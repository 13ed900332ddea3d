// Her own questions, on an engine in memory.
import { expect } from "vitest";
import { bytesOf } from "../../host/store/bytes.ts";

export const postQuestions = (engine, body) =>
  engine.post("/api/questions", bytesOf(JSON.stringify(body)));

/** Gives the new set's id. */
export async function addSet(engine, name, questions) {
  const { status, json } = await postQuestions(engine, { name, questions });
  expect(status, JSON.stringify(json)).toBe(200);
  await engine.clock.pass(50);
  return json.setId;
}
