/** Bits 0 to 6 light segments a to g. */
const SHAPES = new Map([
  [" ", 0x00],
  ["-", 0x40],
  ["≡", 0x49],
  ...[0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f].map(
    (shape, digit) => [String(digit), shape] as const,
  ),
]);

/** Two characters, set to the right, or three. */
export function segmentsFor(text: string): number[] {
  return Array.from(text.padStart(2), (character) => SHAPES.get(character) ?? 0);
}

export function readSegments(segments: readonly number[]): string {
  const read = (lit: number) => [...SHAPES].find(([, shape]) => shape === lit)?.[0] ?? "?";
  return segments.map(read).join("").trimStart();
}
