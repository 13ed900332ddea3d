// Chance and digests, from what Node and every browser both offer.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** From 0 up to `limit`, which is at most 2³². The bias is below one part in 65,000. */
export const randomBelow = (limit: number): number => parseInt(randomHex(6), 16) % limit;

/** SHA-256, in hex. */
export const digest = (content: string | Uint8Array): string =>
  bytesToHex(sha256(typeof content === "string" ? utf8ToBytes(content) : content));
