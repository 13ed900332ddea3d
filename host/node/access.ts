import { createHash, timingSafeEqual, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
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

const digest = (text: string) => createHash("sha256").update(text).digest();

export function isKey(offered: string | undefined, key: string): boolean {
  return timingSafeEqual(digest(offered ?? ""), digest(key));
}

export function isLaptop(address: string): boolean {
  return /^(::1|(::ffff:)?127\.0\.0\.1)$/.test(address);
}

/**
 * Keeps other sites out. The origin stops a foreign page's script, and the host's name stops a
 * foreign domain that has been pointed at this laptop.
 */
export function isOurOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const name = host.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  const ours = name === "localhost" || isIP(name) !== 0;
  return ours && (origin === undefined || origin === `http://${host}`);
}
