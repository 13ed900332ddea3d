// Chance and digests, from what Node and every browser both offer.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** From 0 up to `limit`, which is at most 2³². The bias is below one part in 65,000. */
export const randomBelow = (limit: number): number => parseInt(randomHex(6), 16) % limit;

/** SHA-256, in hex. */
export const digest = (content: string | Uint8Array): string =>
  bytesToHex(sha256(typeof content === "string" ? utf8ToBytes(content) : content));

/** The same for megabytes. The platform's own is five times as quick, but plain HTTP withholds it. */
export async function digestsOf(contents: readonly Uint8Array[]): Promise<string[]> {
  if (!crypto.subtle) return contents.map(digest);
  const sumOf = (bytes: Uint8Array) => crypto.subtle.digest("SHA-256", bytes as BufferSource);
  return (await Promise.all(contents.map(sumOf))).map((sum) => bytesToHex(new Uint8Array(sum)));
}
