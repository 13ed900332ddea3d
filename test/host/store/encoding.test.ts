import { expect, it } from "vitest";
import { LIST_ENCODINGS } from "../../../host/protocol/index.ts";
import { decoded, encodingOf } from "../../../host/store/encoding.ts";

const TEXT = "Šárka O’Neill, 7\r\n";
const textOf = (bytes) => decoded(bytes, encodingOf(bytes, LIST_ENCODINGS));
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
  expect(textOf(bytes)).toBe(TEXT);
});

it("reads UTF-8 with one accent among many plain German names", () => {
  const text = `Jan Müller\n${"Christian Schneider\nSteffen Richter\nDennis Schuster\n".repeat(9)}`;
  expect(textOf(Buffer.from(text))).toBe(text);
});

it("reads Windows-1252 whose only accent is its last byte", () => {
  const text = "Anne Martin\nChloé";
  expect(textOf(Buffer.from(text, "latin1"))).toBe(text);
});
