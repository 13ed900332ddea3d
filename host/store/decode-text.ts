/** Without a byte-order mark, UTF-16 shows itself by the zero half of every plain character. */
function wideEncoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 1024);
  const zeros = (side: number) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= start.length / 16) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** The text of a file as editors and spreadsheets save it: UTF-16, UTF-8, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !marked }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads this encoding as Latin-1, and loses ’ and Š.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
