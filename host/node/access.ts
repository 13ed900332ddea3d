import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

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
