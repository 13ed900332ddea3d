// A show as the room sees it: on the screen, and on the lamps and digits.
import { MAX_TEAMS, type GameShowView, type ShowTeam } from "../protocol/index.ts";
import { FINAL_WORTHS } from "../rules/game-show/order.ts";
import { pointsAfter, worthOf } from "../rules/game-show/results.ts";
import { itemAt, range } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { DARK, type Lights } from "../show/controls.ts";
import { teamIn } from "../show/people.ts";
import type { Register } from "../show/register.ts";
import { audienceOf, orderOf, placesToTell, playedIn, type RunningShow } from "./show-running.ts";

export function gameShowView(
  register: Register,
  show: RunningShow,
  pressed: number | null,
): GameShowView {
  const { lesson, games, game, progress } = show;
  const { step, beat, checked, result } = progress;
  const [order, played] = [orderOf(lesson), playedIn(show)];
  const round = itemAt(order, game.round);
  const entered = lesson.lineUp.teams.flatMap(({ id }) => {
    const team = teamIn(register, lesson, id);
    return team ? { id, team: team.number, name: team.name, pupils: team.pupils ?? [] } : [];
  });
  const ids = entered.map(({ id }) => id);
  const [was, now] = [pointsAfter(played.slice(0, -1), ids), pointsAfter(played, ids)];
  const scored = entered.map(({ team, name }, at) => {
    return { team, name, before: itemAt(was, at), points: itemAt(now, at) };
  });
  const teams = scored.map(({ team, name, before, points }): ShowTeam => {
    const passed = scored.filter((other) => other.before > before && other.points < points);
    return { team, name, points, gained: points - before, overtook: passed.map((one) => one.team) };
  });

  const introduced = entered[beat - 1];
  const pupils = (introduced?.pupils ?? []).flatMap((id) => {
    const pupil = register.find(id, lesson.classId);
    return pupil?.isHere ? pupil.name : [];
  });
  const toCome = placesToTell(progress).slice(beat);
  const told = entered.flatMap(({ id, team, name }) => {
    const own = result?.teams.find((one) => one.team === id);
    if (!own || toCome.includes(own.place ?? 0)) return [];
    return { team, name, points: own.points, place: own.place, praise: own.praise };
  });
  return {
    lesson: lesson.id,
    title: lesson.title || phrase("show.usual-title"),
    isDemonstration: lesson.plan.show.isDemonstration,
    step,
    round: game.round,
    rounds: order,
    rule: phrase(`show.rule.${round}`),
    worths: round === "final" ? FINAL_WORTHS : round === "chart" ? [] : [worthOf(round)],
    teams,
    audience: audienceOf(games),
    meet: step === "meet" ? { team: introduced?.team ?? null, pupils, checked, pressed } : null,
    results: step === "results" ? { teams: told, toCome } : null,
  };
}

function lights(value: number | undefined, on: number[], blinking: number[] = []): Lights {
  return {
    digits: value === undefined ? DARK.digits : { show: "number", value, blink: false },
    lamps: range(0, MAX_TEAMS - 1).map((team) =>
      blinking.includes(team) ? "blink" : on.includes(team) ? "on" : "off",
    ),
  };
}

const numbersOf = (teams: { team: number }[]) => teams.map(({ team }) => team);

/** Null while the round's own game has the lights. */
export function lightsOf({ step, round, teams, meet, results }: GameShowView): Lights | null {
  if (meet) {
    const { team, checked } = meet;
    if (team === null) return lights(undefined, numbersOf(teams));
    return lights(team + 1, checked, checked.includes(team) ? [] : [team]);
  }
  if (results) {
    const placed = results.teams.filter(({ place }) => place !== null);
    if (placed.length === 0) return lights(undefined, numbersOf(results.teams));
    const latest = Math.min(...placed.map(({ place }) => place ?? 0));
    return lights(latest, [], numbersOf(placed.filter(({ place }) => place === latest)));
  }
  if (step === "title") return lights(round + 1, numbersOf(teams));
  if (step === "play") return null;
  const best = Math.max(...teams.map(({ points }) => points));
  const leaders = teams.filter(({ points }) => points === best && best > 0);
  const overtakers = teams.filter(({ overtook }) => overtook.length > 0);
  return lights(best, numbersOf(leaders), numbersOf(overtakers));
}
