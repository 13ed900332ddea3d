// Until format 3 a name that nobody chose was stored in English. Those are known here by sight.
import { teamName } from "../../protocol/index.ts";
import { classTeamName } from "../../rules/classes/teams.ts";
import { range } from "../../rules/lists.ts";
import { phrase, type Name } from "../../rules/phrase.ts";
import { sayName } from "../../words/english.ts";

const FIXED: Name[] = [
  ...range(0, 15).map((team) => classTeamName(team)),
  ...["easy", "medium", "hard"].map((strength) => phrase("games.computer", { strength })),
  phrase("lesson.computer"),
  phrase("tablets.everyone"),
  phrase("tablets.partner"),
];

/** A colour counts only in its own seat, as a child may be called Brown. */
export function codedName(stored: string, seat = -1): Name {
  const number = Number(/\d+$/.exec(stored)?.[0] ?? 0);
  const counted = [phrase("tablets.table", { number }), phrase("tablets.player", { number })];
  const known = [...FIXED, ...counted, teamName(seat)];
  return (stored && known.find((name) => sayName(name) === stored)) || stored;
}
