// Journals of formats 1 and 2 belong to no lesson. Each says who plays in a `billing`, and has a
// file of names beside it. Such a game is read as a lesson of one round, with the game's own id.
import { z } from "zod";
import {
  diceSettingsSchema,
  lessonSchema,
  playedAs,
  MAX_NAME_LENGTH,
} from "../../protocol/index.ts";
import { MAX_TEAMS, roundSchema, type LessonPlan } from "../../protocol/index.ts";
import { shortened } from "../../rules/classes/school-class.ts";
import type { LineUp } from "../../rules/line-up.ts";
import type { Side } from "../../rules/record.ts";
import { sidesAfter, type Entry, type Heading, type JournalLines } from "../../rules/record.ts";

import { codedName } from "./names.ts";
import { planFromSetUp } from "./plans.ts";

/** Each list is by seat. */
interface Billing {
  classId: string | null;
  fixtureId: string | null;
  attempt?: number;
  pupils: string[][];
  teams?: (string | null)[];
  rotas?: (Side["rota"] | null)[];
  dealt?: true;
}

interface Setup {
  settings?: { mode?: string; turning?: string };
  seats?: { rival: unknown }[] | number;
}

type Billed<Line> = Line & { billing?: Billing };

function sidesOf(
  { pupils, teams, rotas, dealt }: Billing,
  { kind, setup }: Heading<Setup>,
): Side[] {
  const isPersonal = dealt || setup.settings?.mode === "everyone" || kind === "quick-facts";
  const seats = kind === "battle-dice" ? 2 : Array.isArray(setup.seats) ? setup.seats.length : 0;
  return Array.from({ length: Math.max(seats, pupils.length) }, (_, seat) => {
    const side = { pupils: pupils[seat] ?? [], rota: rotas?.[seat] ?? undefined };
    const [pupil, another] = side.pupils;
    if (teams?.[seat]) return { ...side, team: teams[seat] };
    if (pupil === undefined || another !== undefined) {
      return { ...side, [isPersonal ? "player" : "team"]: `seat-${seat}` };
    }
    // A seat that was merged into a child's own still lists her, for the answers that it holds.
    const isMerged = side.rota && pupils.some((other, at) => at !== seat && other[0] === pupil);
    return isMerged ? side : { ...side, player: pupil };
  });
}

/** The lines of a journal with a `billing`, as they would be written today. */
export function withSides(id: string, lines: JournalLines): JournalLines {
  const { billing, ...heading } = lines.heading as Billed<Heading<Setup>>;
  const entries = lines.entries as Billed<Entry>[];
  if (!billing) return lines;
  const { fixtureId, attempt = 0, dealt } = billing;
  // Format 1 did not say whether a game was on tablets, and its settings imply it.
  const { mode = "", turning } = heading.setup.settings ?? {};
  const wasOnTablets = mode.includes("tablet") || (fixtureId !== null && turning === "automatic");
  return {
    heading: {
      ...heading,
      lessonId: id,
      round: 0,
      classId: (entries.findLast((entry) => entry.billing)?.billing ?? billing).classId,
      fixture: fixtureId ? { id: fixtureId, attempt } : undefined,
      sides: sidesOf(billing, heading),
      onTablets: heading.onTablets ?? wasOnTablets,
      dealt,
    },
    entries: entries.map((entry) =>
      entry.billing ? { ...entry, sides: sidesOf(entry.billing, heading) } : entry,
    ),
  };
}

export const namesPath = (id: string) => `games/${id}.names.json`;

const namesSchema = z.object({
  format: z.literal(1),
  title: z.string(),
  seats: z.array(z.string()),
  pupils: z.record(z.string(), z.string()),
});
type Names = z.infer<typeof namesSchema>;

export const NAMES = { schema: namesSchema, newest: 1, whenDamaged: "begin-again" } as const;

function lineUpOf(sides: Side[], names: Names | null): LineUp {
  const lineUp: LineUp = { here: [], teams: [], guests: {} };
  for (const [seat, { team, player, pupils }] of sides.entries()) {
    const stored = names?.seats[seat] ?? "";
    const name = codedName(stored, seat);
    if (team !== undefined) {
      lineUp.teams.push({
        id: team,
        number: seat,
        name,
        ...(team === `seat-${seat}` && { pupils }),
      });
    } else if (
      player &&
      stored &&
      stored !== shortened(names?.pupils[player] ?? "", MAX_NAME_LENGTH)
    ) {
      lineUp.guests[player] = name;
    }
  }
  return lineUp;
}

/** The plan that would play a game again. */
function planOf({ kind, setup, classId, dealt }: Heading<Setup>, names: Names | null): LessonPlan {
  const nameOf = (seat: number) => {
    const name = codedName(names?.seats[seat] ?? "", seat);
    return classId || dealt || typeof name !== "string" ? "" : name.slice(0, MAX_NAME_LENGTH);
  };
  if (kind === "battle-dice") {
    const sides = [{ name: nameOf(0) }, { name: nameOf(1) }];
    return lessonSchema.parse({
      activity: kind,
      dice: diceSettingsSchema.parse(setup.settings),
      sides,
    });
  }
  if (!Array.isArray(setup.seats)) return lessonSchema.parse({});
  const seats = setup.seats.slice(0, MAX_TEAMS).map((seat, at) => ({ ...seat, name: nameOf(at) }));
  const plan = planFromSetUp({ settings: setup.settings, seats });
  return dealt && plan.activity !== "everyone" ? { ...plan, activity: "tables" } : plan;
}

/** For a game with no lesson's file: one of an earlier format, or one whose file has been lost. */
export function lessonAround(id: string, lines: JournalLines, names: Names | null) {
  const heading = lines.heading as Heading<Setup>;
  const { lessonId, classId, startedAt, kind, fixture, round } = heading;
  const plan = planOf(heading, names);
  const activity = fixture ? "match" : kind === "quick-facts" ? kind : playedAs(plan);
  const rounds = Array.from({ length: round + 1 }, (_, at) => ({
    ...roundSchema.parse({ activity }),
    games: at === round ? [id] : [],
  }));
  const [title, lineUp] = [codedName(names?.title ?? ""), lineUpOf(sidesAfter(lines), names)];
  return { format: 1 as const, id: lessonId, classId, startedAt, title, lineUp, plan, rounds };
}
