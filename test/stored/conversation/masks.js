// What differs from one run to the next. Everything else is compared to the letter.

const isDigits = (value) => Array.isArray(value) && value.every(Number.isInteger);

/** A stored `<kind>` stands for any value that passes its check. */
export const KINDS = {
  "<number>": (value) => Number.isFinite(value),
  "<figures>": (value) => typeof value === "string" && /^\d+$/.test(value),
  "<date>": (value) => /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value),
  /** Of the firmware that ships, which a later release may raise. */
  "<version>": (value) => /^\d+\.\d+$/.test(value),
  "<grade>": (value) => ["measuring", "good", "fair", "poor"].includes(value),
  "<qr>": (value) => Array.isArray(value) && value.every((row) => /^[01]{21,}$/.test(row)),
  "<networks>": (value) =>
    Array.isArray(value) &&
    value.every(({ address, adapter, kind }) => address && adapter && kind) &&
    value.some(({ address, kind }) => address === "127.0.0.1" && kind === "laptop"),
  /** The search for a fresh grid stops sooner on a busy machine. */
  "<grid>": (value) => isDigits(value) && value.length === 49,
};

const CLOCKS = ["endsAt", "lockedUntil", "runningSince", "ms", "medianMs"];
const MEASURED = ["gapMs", "precisionMs", "roundTripMs", "jitterMs"];
const FIELDS = {
  ...Object.fromEntries([...CLOCKS, ...MEASURED, "revision"].map((field) => [field, "<number>"])),
  "7 Median ms": "<figures>",
  startedAt: "<date>",
  version: "<version>",
  grade: "<grade>",
  qr: "<qr>",
  addresses: "<networks>",
};

/** Within a text, `<id3>` stands for whatever it first stood for, and no other name may. */
const NAMES = {
  game: /\d{17}-[\da-f]{6}/g,
  id: /\b[\da-f]{12}\b/g,
  code: /(?<=^|#)[1-9]\d{5}$/g,
  day: /\d{4}-\d\d-\d\d(?=\.)/g,
};

/** Makes the function that masks one scene's values. */
export function masker(session, isOwnGrid) {
  const names = new Map();
  const nameFor = (kind) => (found) => {
    if (!names.has(found)) names.set(found, `<${kind}${names.size + 1}>`);
    return names.get(found);
  };
  const maskText = (text) =>
    Object.entries(NAMES)
      .reduce((masked, [kind, pattern]) => masked.replace(pattern, nameFor(kind)), text)
      .replaceAll(session.key, "<key>")
      .replaceAll(`:${session.port}`, ":<port>");

  return function mask(value, field, path = "") {
    const isFresh = path.endsWith("/tribulation") && field === "grid" && !isOwnGrid(value);
    const kind = isFresh ? "<grid>" : FIELDS[field];
    if (kind && KINDS[kind](value)) return kind;
    if (typeof value === "string") return maskText(value);
    if (Array.isArray(value)) return value.map((item) => mask(item));
    if (value === null || typeof value !== "object") return value;
    const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return Object.fromEntries(
      entries.map(([key, inner]) => [maskText(key), mask(inner, key, `${path}/${field}`)]),
    );
  };
}
