// A value that a page uses belongs here: one taken from a file of schemas would bring zod with it.
import type { Holder } from "./buzzers.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import type { GameKind } from "../rules/record.ts";
import { conflictIn, editionOf, NO_HANDICAP, type Handicap } from "../rules/tribulation/grid.ts";
import { MODES, WAYS, type Settings } from "../rules/tribulation/settings.ts";
import type { Activity, LessonPlan } from "./lessons.ts";
import type { PlannedSeat, RaceAction } from "./tribulation.ts";

export const PROTOCOL_VERSION = 2;

/** Teams that race for the buzzer. "Everyone plays" has a seat for every child. */
export const MAX_TEAMS = WAYS.buzzer.seats.most;
export const MAX_SEATS = WAYS.everyone.seats.most;
/** How many can sit round one screen. */
export const AT_TABLE = WAYS["round-table"].seats;
/** Arduinos that play together. */
export const MOST_WIRED_BOARDS = 4;
export const MAX_NAME_LENGTH = 40;
/** Before the final. */
export const MOST_SHOW_ROUNDS = 6;

export const gameName = (kind: GameKind): Phrase => phrase(`name.game.${kind}`);

const TEAM_COLOURS = [
  "red",
  "blue",
  "green",
  "yellow",
  "purple",
  "orange",
  "pink",
  "teal",
  "brown",
  "silver",
  "lime",
  "indigo",
];

/** What a seat is called until it is given a name: its colour, or nothing past the last one. */
export function teamName(seat: number): Phrase {
  const colour = TEAM_COLOURS[seat];
  return colour ? phrase(`name.team.${colour}`) : phrase("words.verbatim", { text: "" });
}

export const ROOM_CODE_LENGTH = 6;
/** In characters as a reader counts them. A number is added to tell duplicates apart. */
export const MAX_PLAYER_NAME = 20;

export const PAPERS = ["a4", "letter"] as const;
export const MAT_THEMES = ["regular", "zombie"] as const;
export const MOST_BOARDS = 100;
export const MOST_HOMEWORK_SHEETS = 200;
/** Whether the PDFs' font has every letter of a name. Any other name must come as a picture. */
export const isPrintable = (name: string): boolean => /^[ -~\u00a0-ÿŒœ‘’]*$/.test(name.normalize());
/** A longer address would make a QR code too fine for a school's copier. */
export const MAX_HOMEWORK_ADDRESS = 200;
export const isHomeworkAddress = (text: string): boolean =>
  text.length <= MAX_HOMEWORK_ADDRESS && /^https?:\/\/[^\s/?#]+\S*$/i.test(text);
/** A grid is about 100 bytes; the rest is room for a spreadsheet's empty cells. */
export const MAX_GRID_BYTES = 32 * 1024;

/** The host closes a socket with one of these codes when trying again cannot help. */
export const CLOSE_CODES = { badHello: 4400, notAllowed: 4403 };

export const PLAIN_SEAT: PlannedSeat = {
  name: "",
  handicap: NO_HANDICAP,
  claimSeconds: null,
  rival: null,
};

/** A show is no round of its own, and has its teams as a buzzer game does. */
export const playedAs = ({ activity }: LessonPlan) => (activity === "show" ? "buzzer" : activity);

export function modeOf(activity: Activity): Settings["mode"] {
  return MODES.find((mode) => mode === activity) ?? "buzzer";
}

/** The seats that a lesson has before any class's names are put on them. */
export function seatsIn(lesson: LessonPlan): PlannedSeat[] {
  const { player, computer, teams, teamCount } = lesson;
  const activity = playedAs(lesson);
  if (activity === "solo") return [player];
  if (activity === "computer") return [player, computer];
  if (activity === "round-table") {
    return Array.from({ length: lesson.playerCount }, (_, at) => lesson.players[at] ?? PLAIN_SEAT);
  }
  const seats = Array.from({ length: teamCount }, (_, team) => teams[team] ?? PLAIN_SEAT);
  if (activity === "buzzer") return seats;
  const scored = activity === "questions" || (activity === "whiteboards" && lesson.inTeams);
  return scored ? seats.map(({ name }) => ({ ...PLAIN_SEAT, name })) : [];
}

/** A league match's length: its disks in Tribulation, and each side's dice in Battle Dice. */
export const MATCH_LENGTHS: Record<
  LessonPlan["matchLength"],
  { disks: number; dice: LessonPlan["dice"]["dice"] }
> = {
  short: { disks: 7, dice: [4, 4] },
  standard: { disks: 15, dice: [6, 6, 6] },
  long: { disks: 25, dice: [10, 10, 10] },
};

/** An earlier or a saved lesson's plan, as a class's next. What belongs to the class stays. */
export function withPlan(next: LessonPlan, earlier: LessonPlan, isClass: boolean): LessonPlan {
  const { plan, competitionId, pupilId } = next;
  const teams = isClass ? withSettings(next, earlier.settings).teams : earlier.teams;
  return { ...earlier, plan, competitionId, pupilId, teams };
}

/** The lesson with other settings. A grid or a handicap that cannot go with them is dropped. */
export function withSettings(lesson: LessonPlan, settings: Settings): LessonPlan {
  const fits = (part: Partial<Handicap>) => !conflictIn(settings, [{ ...NO_HANDICAP, ...part }]);
  const fitted = (seat: PlannedSeat): PlannedSeat => {
    const { bannedDigit, corner } = seat.handicap;
    const kept = {
      bannedDigit: fits({ bannedDigit }) ? bannedDigit : null,
      corner: fits({ corner }) ? corner : null,
    };
    return { ...seat, handicap: { ...seat.handicap, ...kept } };
  };
  const { teams, player, computer } = lesson;
  const seats = { teams: teams.map(fitted), player: fitted(player), computer: fitted(computer) };
  const next = { ...lesson, ...seats, players: lesson.players.map(fitted), settings };
  if (editionOf(settings) === editionOf(lesson.settings)) return next;
  return { ...next, gridFrom: "fresh", grid: null };
}

/** The codes of what actions are called. Turning has several names. */
export const ACTION_LABELS: Partial<Record<RaceAction, string>> = {
  "game.close": "playing.close",
  "game.resume": "playing.resume",
  "game.undo": "playing.undo",
  "questions.pass": "playing.pass",
  "questions.wrong": "playing.wrong",
  "tribulation.hint": "playing.hint",
  "tribulation.pass": "playing.pass",
  "tribulation.audience": "show.audience.tap",
  "tribulation.pick": "playing.pick",
  "tribulation.recap": "playing.recap",
  "tribulation.reject": "playing.wrong",
  "tribulation.share": "playing.share",
  "tribulation.showMe": "playing.show-me",
  "tribulation.suddenDeath": "playing.sudden-death",
  "tribulation.turnLine": "playing.turn-line",
  "tribulation.vote": "playing.vote",
};

export const endsWithCheck = (lesson: Pick<LessonPlan, "practiceCheck" | "plan">): boolean =>
  lesson.practiceCheck || lesson.plan?.isCheckDue === true;

export const isChild = (holder: Holder | null): holder is `pupil:${string}` =>
  typeof holder === "string" && holder !== "reveal";
export const asHolder = (pupil: string): Holder => `pupil:${pupil}`;
export const pupilOf = (holder: Holder | null): string | undefined =>
  isChild(holder) ? holder.slice("pupil:".length) : undefined;
