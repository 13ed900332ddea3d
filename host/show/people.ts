// A game takes its people from today's register, whatever it was sent or had stored.
import { speakingOrder } from "../rules/classes/teams.ts";
import type { Billing } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { speakersOf, withSpeakers } from "../rules/rota.ts";
import type { Names } from "../store/game-store.ts";
import { scrub } from "../store/scrub.ts";
import type { Game } from "./games.ts";
import { seatName, type Register } from "./register.ts";

interface People {
  names: Names;
  billing: Billing;
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A line-up that a page has kept would have the same children speak first every time. */
export async function inSpeakingOrder<Plan extends { billing?: Billing }>(
  register: Register,
  plan: Plan,
): Promise<Plan> {
  const { billing } = plan;
  if (!billing?.classId || billing.pupils.every((seat) => seat.length < 2)) return plan;
  const answersOf = await register.answersIn(billing.classId);
  register.checkDay();
  const today = register.seated(billing, billing.pupils);
  // Whoever is away stays listed: only the start may refuse a seat that is left with nobody.
  const pupils = billing.pupils.map((sent, seat) =>
    speakingOrder([...new Set([...sent, ...(today[seat] ?? [])])], answersOf),
  );
  return { ...plan, billing: { ...billing, pupils } };
}

/** The people that a new game is stored with. A seat for one child is refused without that child. */
export function startingPeople(register: Register, { names, billing: sent }: People): People {
  if (sent.pupils.length === 0) return { names, billing: sent };
  register.checkDay();
  const today = register.seated(sent, sent.pupils);
  for (const [seat, [pupil, another]] of sent.pupils.entries()) {
    if (!pupil || another || today[seat]?.length || sent.teams?.[seat]) continue;
    if (names.seats[seat] !== seatName(names.pupils[pupil] ?? "")) continue;
    const person = register.find(pupil, sent.classId) ?? refuse("not-found.pupil");
    refuse("absent.pupil", { name: person.name });
  }

  const listed = Object.entries(names.pupils);
  const isGone = (pupil: string) => sent.classId !== null && !register.find(pupil, sent.classId);
  const gone = listed.flatMap(([pupil, name]) => (isGone(pupil) ? [name, seatName(name)] : []));
  const kept = listed.flatMap(([pupil, name]) => (isGone(pupil) ? [] : name));
  const seats = names.seats.map((name) => scrub(name, gone, kept));
  const named = [...seats.keys()].filter((seat) => {
    const team = register.teamAt(sent, seat);
    return team && seatName(team.name) !== seats[seat];
  });
  // A team's pupil who is away is found through the team. Any other seat keeps them for next time.
  const away = sent.pupils.map((pupils, seat) =>
    sent.teams?.[seat] ? [] : pupils.filter((one) => !isGone(one) && !today[seat]?.includes(one)),
  );
  const billing = away.reduce<Billing>(
    (sofar, pupils, seat) =>
      pupils.length === 0
        ? sofar
        : withSpeakers(sofar, seat, { spoken: [], turn: 0, next: today[seat] ?? [] }),
    {
      ...sent,
      pupils: today.map((pupils, seat) => [...pupils, ...(away[seat] ?? [])]),
      ...(named.length > 0 && { named }),
    },
  );
  const ids = new Set(billing.pupils.flat());
  const pupils = Object.fromEntries(listed.filter(([pupil]) => ids.has(pupil)));
  const title = scrub(names.title, gone, kept);
  return { billing, names: register.named({ title, seats, pupils }, billing) };
}

function billingToday(register: Register, game: Game): Billing {
  const { billing } = game;
  // A class whose file cannot be read has not gone home.
  const isUnknown = billing.classId !== null && !register.hasClass(billing.classId);
  if (game.isOver || !game.hasSpeakers || isUnknown) return billing;
  const { answers } = game.outcome;
  const seats = billing.pupils.map((_, seat) => {
    const [pupils, spoken] = [game.pupilsAt(seat), speakersOf(billing, seat, answers)];
    // After an undo, whoever gave the answer that was taken back speaks again.
    const again = billing.rotas?.[seat]?.spoken[spoken.length];
    const order = again === undefined ? pupils : [...new Set([again, ...pupils])];
    return { pupils, spoken, order, isUndone: again !== undefined };
  });
  const today = register.seated(
    billing,
    seats.map(({ order }) => order),
  );
  return seats.reduce((sofar, { pupils, spoken, isUndone }, seat) => {
    const next = today[seat] ?? [];
    if (!isUndone && isSame(next, pupils)) return sofar;
    return withSpeakers(sofar, seat, { spoken, turn: game.turnOf(seat), next });
  }, billing);
}

/** What has to change in a running game for it to agree with the register. */
export function changesFor(register: Register, game: Game): Partial<People> {
  if (game.billing.pupils.length === 0) return {};
  const billing = billingToday(register, game);
  const names = register.named(game.names, billing);
  const { title, seats, pupils } = game.names;
  return {
    ...(billing !== game.billing && { billing }),
    ...(!isSame(names, { title, seats, pupils }) && { names }),
  };
}
