import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { unlessRefused } from "../rules/refusal.ts";
import { JsonFile } from "../store/json-file.ts";

const schema = z.object({ format: z.literal(1), key: z.string().min(16) });

/**
 * The secret that makes a page the teacher's. It is stored so that an open console reconnects
 * after a restart; where it cannot be, it lasts for this run.
 */
export function teacherKey(dataFolder: string): string {
  const file = new JsonFile(join(dataFolder, "key.json"), schema);
  const stored = unlessRefused(() => file.read());
  if (stored) return stored.key;
  const key = randomBytes(18).toString("base64url");
  unlessRefused(() => file.write({ format: 1, key }));
  return key;
}
