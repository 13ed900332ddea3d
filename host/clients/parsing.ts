import type { z } from "zod";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { Refusal, refuse, type Reason } from "../rules/refusal.ts";

/** What a client is told when its request throws. A fault of ours also goes to the log. */
export function explain(error: unknown): { reason: Reason; phrase: Phrase } {
  if (error instanceof Refusal) return { reason: error.reason, phrase: error.phrase };
  console.error(error);
  return { reason: "fault", phrase: phrase("fault.ours") };
}

export function parseOrRefuse<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const [field = "", detail = ""] = [issue?.path.join(".").slice(0, 80), issue?.message];
  return field ? refuse("malformed.field", { field, detail }) : refuse("malformed.all", { detail });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("malformed.json");
  }
}
