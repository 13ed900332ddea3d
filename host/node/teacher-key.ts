import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";

const schema = z.object({ format: z.literal(1), key: z.string().min(16) });

/**
 * The secret that makes a page the teacher's. It is stored so that an open console reconnects
 * after a restart; where it cannot be, it lasts for this run.
 */
export async function teacherKey(files: Files): Promise<string> {
  const file = new JsonFile(files, "key.json", { schema, newest: 1, whenDamaged: "begin-again" });
  const stored = await file.load();
  if (stored) return stored.key;
  const key = randomBytes(18).toString("base64url");
  await file.keep(() => ({ format: 1, key }));
  return key;
}
