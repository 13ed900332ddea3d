// A name that nobody chose, such as "Red" or "Table 3", is stored and sent in English, as it has
// been since the first release. A page puts it into its own language as it arrives.
import { MAX_TEAMS, teamName } from "../../host/protocol/index.ts";
import { phrase, say, sayInEnglish, type Phrase } from "../../host/words/page.ts";

const NAMING = /^(name|names|title|team|sides|winners|resting)$/;
/** Children's names are never touched, even those that are also words. */
const OF_PUPILS = /^(pupils|members)$/;
const CLASS_TEAMS = 16;

const numbered = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const FIXED = [
  ...numbered(CLASS_TEAMS).map((team) => phrase(`class-team.${team}`)),
  ...["easy", "medium", "hard"].map((strength) => phrase("games.computer", { strength })),
  ...["lesson.computer", "tablets.everyone", "tablets.partner"].map((code) => phrase(code)),
  ...["name.game.battle-dice", "name.game.quick-facts"].map((code) => phrase(code)),
];
const COUNTED = ["games.seat", "tablets.table", "tablets.player"];

function inOwnWords(name: string, seat: number | undefined): string {
  const number = Number(/\d+$/.exec(name)?.[0]);
  const candidates: Phrase[] = [
    ...FIXED,
    ...(number ? COUNTED.map((code) => phrase(code, { number })) : []),
    // Only in its own seat, as a child may be called Brown.
    ...(seat !== undefined && seat < MAX_TEAMS ? [teamName(seat)] : []),
  ];
  const found = candidates.find((candidate) => sayInEnglish(candidate) === name);
  return found ? say(found) : name.split(sayInEnglish("name.deleted")).join(say("name.deleted"));
}

/** A copy of a part or a reply, with its default names in the page's language. */
export function withOwnNames<Value>(value: Value, key = "", seat?: number): Value {
  if (typeof value === "string")
    return (NAMING.test(key) ? inOwnWords(value, seat) : value) as Value;
  if (typeof value !== "object" || value === null || OF_PUPILS.test(key)) return value;
  if (Array.isArray(value)) {
    const isBySeat = /^(names|seats|sides)$/.test(key);
    return value.map((item, at) => withOwnNames(item, key, isBySeat ? at : undefined)) as Value;
  }
  const { seat: own, place } = value as { seat?: unknown; place?: { seat?: number } | null };
  const whose = typeof own === "number" ? own : (place?.seat ?? seat);
  const copy = { ...value };
  for (const field of Object.keys(copy) as (keyof Value & string)[]) {
    copy[field] = withOwnNames(copy[field], field, whose);
  }
  return copy;
}
