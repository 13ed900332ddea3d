import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import {
  AT_TABLE,
  conflictIn,
  CORNERS,
  editionOf,
  NO_HANDICAP,
  signed,
  teamName,
  MAX_TEAMS,
  playedAs,
  seatsIn,
  type Handicap,
  type PlannedSeat,
  type Rival,
  type Variant,
  type LessonPlan,
  type Parts,
} from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { sideName, LessonPanel, sameNames } from "../../../panels/class/panel.ts";
import { amount, choice, tick, worded, button, card } from "../../../ui/fields.ts";
import { seatMark } from "../../../ui/seats.ts";
import { cornerWords, handicapWords } from "../grid/words.ts";
import { go } from "../../../ui/place.ts";

type Change = (change: Partial<PlannedSeat>) => void;

interface SeatForm {
  variant: Variant;
  seat: number;
  planned: PlannedSeat;
  change: Change;
  /** A name that is not the teacher's to type here: a pupil's, or that of a class's team. */
  fixedName?: string;
  /** What an empty name stands for, if not the team's colour. */
  usualName?: string;
  handicaps: boolean;
  mayBeComputer: boolean;
  /** Round the table a seat is a person, who sees the grid from wherever they sit. */
  atTable?: boolean;
}

const USUAL_RIVAL: Rival = { paceSeconds: 20, slipRate: 0.15 };

const seatStyles = css`
  .seats {
    --least: 17rem;
    align-items: start;
    gap: var(--space-s) var(--space-l);
  }
  .seat summary {
    color: var(--soft-ink);
    font-size: var(--text-s);
    font-weight: 400;
    margin-inline-start: 1.75rem;
  }
  .seat .fields {
    grid-template-columns: 1fr 1fr;
    font-size: var(--text-s);
  }
`;

function handicapFields({ variant, planned, change, mayBeComputer, atTable }: SeatForm) {
  const edition = editionOf(variant);
  const works = (part: Partial<Handicap>) => !conflictIn(variant, [{ ...NO_HANDICAP, ...part }]);
  const { handicap, claimSeconds, rival } = planned;
  const set = (part: keyof Handicap) => (value: unknown) =>
    change({ handicap: { ...handicap, [part]: value } });
  const corners = worded([null, ...CORNERS.filter((corner) => works({ corner }))], (corner) =>
    corner === null ? say("setup.whole-grid") : cornerWords(edition, corner),
  );
  const banned = [null, ...edition.digits.filter((bannedDigit) => works({ bannedDigit }))];
  const digits = worded(banned, (digit) => (digit === null ? say("setup.none") : signed(digit)));
  const ownClock = { min: 1, max: 120, empty: say("setup.as-others") };
  const setClock = (claimSeconds: number | null) => change({ claimSeconds });
  const wait = { min: 1, max: 60, empty: say("setup.none") };
  const setWait = (seconds: number | null) => set("waitSeconds")(seconds ?? undefined);
  const setRival = (on: boolean) => change({ rival: on ? USUAL_RIVAL : null });
  return [
    amount(say("round-table.wait"), handicap.waitSeconds ?? null, wait, setWait),
    choice(say("setup.lines"), handicap.lines, worded([1, 2, 3], signed), set("lines")),
    choice(say("setup.corner"), handicap.corner, corners, set("corner")),
    choice(say("setup.banned"), handicap.bannedDigit, digits, set("bannedDigit")),
    amount(say("setup.own-seconds"), claimSeconds, ownClock, setClock),
    atTable ? nothing : tick(say("setup.wrong-side"), handicap.wrongSide, set("wrongSide")),
    mayBeComputer ? tick(say("setup.by-computer"), rival !== null, setRival) : nothing,
  ];
}

function rivalFields(rival: Rival, change: Change) {
  const setPace = (paceSeconds: number) => change({ rival: { ...rival, paceSeconds } });
  const setSlips = (percent: number) => change({ rival: { ...rival, slipRate: percent / 100 } });
  return html`<div class="fields">
    ${amount(say("setup.pace"), rival.paceSeconds, { min: 1, max: 120 }, setPace)}
    ${amount(say("setup.slips"), Math.round(rival.slipRate * 100), { min: 0, max: 100 }, setSlips)}
  </div>`;
}

function seatFields(form: SeatForm) {
  const { variant, seat, planned, change, fixedName, usualName = say(teamName(seat)) } = form;
  const { name, handicap, claimSeconds, rival } = planned;
  const chosen = [
    ...handicapWords(editionOf(variant), handicap),
    ...(claimSeconds === null ? [] : [say("gist.claim", { seconds: claimSeconds })]),
  ];
  const label = say(form.atTable ? "round-table.player-name" : "setup.team-name", {
    number: seat + 1,
  });
  const typed = sideName(name, usualName, (name) => change({ name }), label);
  return html`<div class="seat">
    <div class="named hbox">
      ${seatMark(seat)} ${fixedName === undefined ? typed : html`<bdi>${fixedName}</bdi>`}
    </div>
    ${rival ? rivalFields(rival, change) : nothing}
    <details ?hidden=${!form.handicaps}>
      <summary>${say("setup.handicaps")} <b>${chosen.join(" · ")}</b></summary>
      <div class="fields">${handicapFields(form)}</div>
    </details>
  </div>`;
}

function counts(
  least: number,
  most: number,
  chosen: number,
  code: string,
  set: (count: number) => void,
) {
  const option = (_: unknown, step: number) => {
    const count = least + step;
    const [pressed, words] = [count === chosen, say(code, { count })];
    const options = { look: "chip", label: words, pressed, chosen: pressed };
    return button(pressed ? words : count, () => set(count), options);
  };
  return html`<div class="row">${Array.from({ length: most - least + 1 }, option)}</div>`;
}

export const playerCounts = ({ playerCount }: LessonPlan, set: (count: number) => void) =>
  counts(AT_TABLE.least, AT_TABLE.most, playerCount, "round-table.players", set);

/** The names that the lesson's seats will have. */
export function seatNames(lesson: LessonPlan, { today }: Partial<Parts>): string[] {
  const seats = seatsIn(lesson);
  const isGuests = ["solo", "computer", "round-table"].includes(lesson.activity);
  if (today?.classId && seats[0] && !isGuests) return today.teams.map(({ name }) => sayName(name));
  return seats.map(({ name }, seat) => name.trim() || say(teamName(seat)));
}

/** Who plays the next lesson of Tribulation: teams, one child, or tables of tablets. */
@customElement("lesson-players")
export class LessonPlayers extends LessonPanel {
  static override styles = [LessonPanel.styles, seatStyles];

  private counts({ teamCount }: LessonPlan) {
    return counts(2, MAX_TEAMS, teamCount, "setup.teams", (count) =>
      this.change({ teamCount: count }),
    );
  }

  private atTable(lesson: LessonPlan) {
    const all = seatsIn({ ...lesson, playerCount: AT_TABLE.most });
    const form = (planned: PlannedSeat, seat: number) =>
      seatFields({
        variant: lesson.settings,
        seat,
        planned,
        handicaps: true,
        mayBeComputer: false,
        atTable: true,
        change: (change) => this.change({ players: all.with(seat, { ...planned, ...change }) }),
      });
    return html`${playerCounts(lesson, (playerCount) => this.change({ playerCount }))}
      <div class="tiles seats">${seatsIn(lesson).map(form)}</div>
      ${sameNames(seatNames(lesson, this.parts))}`;
  }

  private teams(lesson: LessonPlan) {
    const { group } = this;
    const made = group?.teams.slice(0, MAX_TEAMS) ?? [];
    if (group && made.length === 0)
      return html`${this.counts(lesson)}
        <p class="note">${say("setup.teams-at-start")}</p>`;
    const teamCount = made.length || lesson.teamCount;
    const all = seatsIn({ ...lesson, activity: "buzzer", teamCount: MAX_TEAMS });
    const races = playedAs(lesson) === "buzzer";
    const mayBeComputer = lesson.activity === "buzzer" && !group;
    const form = (planned: PlannedSeat, seat: number) =>
      seatFields({
        variant: lesson.settings,
        seat,
        planned: mayBeComputer ? planned : { ...planned, rival: null },
        fixedName: made[seat] && sayName(made[seat].name),
        handicaps: races,
        mayBeComputer,
        change: (change) =>
          this.change({ teams: all.map((old, at) => (at === seat ? { ...old, ...change } : old)) }),
      });
    const edit = html`<p>${button(say("setup.edit-teams"), () => go("class/teams"))}</p>`;
    return html`${group ? nothing : this.counts(lesson)}
      <div class="tiles seats">${all.slice(0, teamCount).map(form)}</div>
      ${sameNames(seatNames(lesson, this.parts))} ${group ? edit : nothing}`;
  }

  private alone(lesson: LessonPlan) {
    const pupils = this.group?.pupils ?? [];
    const pupil = pupils.find(({ id }) => id === lesson.pupilId);
    const options = worded([undefined, ...pupils], (one) => one?.name ?? say("setup.guest"));
    const set = (one: typeof pupil) => this.change({ pupilId: one?.id ?? null });
    const who = choice(say("setup.pupil"), pupil, options, set);
    const form = (planned: PlannedSeat, seat: number) =>
      seatFields({
        variant: lesson.settings,
        seat,
        planned,
        fixedName: seat === 0 ? pupil?.name : undefined,
        usualName: seat === 0 ? undefined : say("lesson.computer"),
        handicaps: true,
        mayBeComputer: false,
        change: (change) =>
          this.change({ [seat ? "computer" : "player"]: { ...planned, ...change } }),
      });
    return html`${this.group ? html`<div class="fields">${who}</div>` : nothing}
      <div class="tiles seats">${seatsIn(lesson).map(form)}</div>`;
  }

  private players(lesson: LessonPlan) {
    const { activity, inTeams, tableSize } = lesson;
    if (activity === "questions" || playedAs(lesson) === "buzzer") return this.teams(lesson);
    if (activity === "solo" || activity === "computer") return this.alone(lesson);
    if (activity === "round-table") return this.atTable(lesson);
    if (activity === "whiteboards")
      return html`${tick(say("setup.in-teams"), inTeams, (on) => this.change({ inTeams: on }))}
      ${inTeams ? this.teams(lesson) : nothing}`;
    if (activity !== "tables") return null;
    const set = (size: number) => this.change({ tableSize: size });
    const size = amount(say("setup.table-size"), tableSize, { min: 1, max: MAX_TEAMS }, set);
    return html`<div class="fields">${size}</div>`;
  }

  protected override draw(lesson: LessonPlan) {
    const players = this.players(lesson);
    this.hidden = !players;
    return card(say("setup.who"), players);
  }
}
