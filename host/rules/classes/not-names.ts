import { folded } from "./headings.ts";

const EMAIL = /[<(]?[^\s<>(),;@]{1,64}@[^\s<>(),;@]+[>)]?/g;
const DATE = /\(?\b(?:\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\d{1,2}[ -]\p{L}{3,9}\.?[ -]\d{2,4})\b\)?/gu;
const LONG_NUMBER = /\(?\+?\b\d{5,}\b\)?/g;
const LIST_MARK = /^(?:[(#]?\d{1,3}(?:\s?[.):、–-]\s*|\s+)|[-*–]\s+|[•·◦▪]\s*)/;

/** A cell without the numbering, address, birth date or pupil number typed beside the name. */
export function nameIn(cell: string): string {
  return cell
    .replace(EMAIL, "")
    .replace(DATE, "")
    .replace(LONG_NUMBER, "")
    .replace(LIST_MARK, "")
    .replace(/ +/g, " ")
    .replace(/^[ ,;]+|(?:[ ,;]| [-–])+$/g, "");
}

/** The rows that gradebooks put among their pupils. */
const LABELS = new Set(
  `points possible, points, date, student test, test student, total, totals, sum, count, average,
  class average, overall average, mean, moyenne, durchschnitt, summe, gesamt, promedio, n/a, null,
  end of report`
    .split(",")
    .map(folded),
);

const TALLY =
  /^(?:(?:total|count|number of|anzahl|effectif|page|seite)\b.*\d|\d+ (?:pupils|students|children|rows|records|élèves|schüler|alumnos)|(?:printed|generated|exported|created|source)\b[: ]|#\s)/i;

export function isLabel(text: string): boolean {
  return LABELS.has(folded(text)) || TALLY.test(text);
}

const TITLE =
  /(?<!\p{L})(?:class|classe|klasse|clase|klassenliste|list|liste|lista|roster|register|year|grade|period|form|group|school|maths?|export|report)(?!\p{L})|^#(?!\d)|:$|^\d{1,2} ?\p{L}$/iu;

/** Asked only of the lines above the first name, in a list without headings. */
export function isTitle(line: string): boolean {
  return TITLE.test(line) || isLabel(line);
}

const OTHER_HEADING =
  /\b(?:id|upn|e-?mail|section|dob|birth|gender|sex|username|login|klasse|classe|institution)\b/i;

/** A row of headings, though perhaps with none for the names. */
export const headsOtherColumns = (cells: readonly string[]): boolean =>
  cells.filter((cell) => !cell.includes("@") && OTHER_HEADING.test(cell)).length >= 2;

/** In a column with no heading: not a number, a class such as 5b, a sex or a yes or no. */
export function couldBeName(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) && !/^(?:\d+ ?\p{L}|\p{L}?\d+|[mfwdxyn]|(?:fe)?male|yes|no)$/iu.test(cell)
  );
}
