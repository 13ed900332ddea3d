import type { z } from "zod";
import { Refusal, refuse } from "../rules/refusal.ts";
import { messageOf } from "../words/english.ts";

/** What a page is told when its request throws. A fault of ours also goes to the terminal. */
export function explain(error: unknown): { reason: string; message: string } {
  if (error instanceof Refusal) return { reason: error.reason, message: messageOf(error) };
  console.error(error);
  const message = "Tribulation could not do that. The terminal has the details; nothing is lost.";
  return { reason: "fault", message };
}

export function parseOrRefuse<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join(".").slice(0, 80) || "The message";
  return refuse("malformed", `${field} is not right. ${issue?.message}.`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("malformed", "The message is not JSON.");
  }
}
