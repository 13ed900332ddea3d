import { expect, it } from "vitest";
import { decodeText } from "../../../host/store/decode-text.ts";

const TEXT = "Šárka O’Neill, 7\r\n";
const wide = (text) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE with a mark", wide(`\ufeff${TEXT}`)],
  ["UTF-16 BE with a mark", wide(`\ufeff${TEXT}`).swap16()],
  ["UTF-16 LE", wide(TEXT)],
  ["UTF-16 BE", wide(TEXT).swap16()],
  ["Windows-1252", Buffer.from("\x8a\xe1rka O\x92Neill, 7\r\n", "latin1")],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
