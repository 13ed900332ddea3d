import { DEFAULT_SETTINGS, NO_HANDICAP, working } from "../../host/protocol/index.ts";

/** Each is as long as a name may be. */
export const LONG_NAMES = [
  "The Magnificent Multiplying Marmosets 7B",
  "Aleksandra, Muhammad and the Times Table",
  "Llanfairpwllgwyngyllgogerychwyrndrobwlll",
  "W".repeat(40),
  "Les Élèves Extraordinaires de Mme Noëlle",
  "<b>Pythagoras</b> & the Right Angles Inc",
];

// prettier-ignore
const GRID = [
  5, 7, 3, 1, 7, 8, 1,
  7, 1, 2, 8, 3, 4, 4,
  2, 6, 9, 5, 4, 2, 6,
  3, 4, 8, 6, 9, 3, 5,
  6, 5, 2, 7, 1, 6, 8,
  9, 3, 4, 2, 5, 7, 3,
  4, 8, 6, 5, 1, 2, 9,
];

const HANDICAPS = [
  { wrongSide: true, lines: 3, corner: "bottom-right", bannedDigit: 7 },
  { ...NO_HANDICAP, bannedDigit: 5 },
];

function seats(change = () => ({})) {
  return LONG_NAMES.map((name, seat) => ({
    seat,
    name,
    score: [12, 9, 9, 4, 0, 7][seat],
    place: [1, 2, 2, 5, 6, 4][seat],
    speaker: seat === 2 ? "Maryam Mirzakhani" : null,
    computer: false,
    handicap: HANDICAPS[seat] ?? NO_HANDICAP,
    handicapLifted: false,
    status: "in",
    lockedUntil: null,
    ...change(seat),
  }));
}

const timer = { endsAt: 3000, totalMs: 3000 };
const line = { cells: [0, 1, 2], sum: "5×7−3", finders: 0 };
const others = [3, 8, 15, 22, 25, 30, 32, 10].map((cell) => ({
  cells: [cell, cell + 7, cell + 14],
  sum: "(5+3)×(9−5)",
}));
const race = { name: "race", timer: null, found: 0 };
const claim = { name: "claim", timer, entering: false, linesNeeded: 1, lines: [], proving: [] };
const everyone = { ...DEFAULT_SETTINGS, mode: "everyone" };
const leaders = [...seats(), ...seats().slice(0, 4)].map((leader, seat) => ({
  ...leader,
  seat,
  score: 148 - 9 * seat,
  place: seat + 1,
}));
const miss = {
  seat: 3,
  cells: [16, 24, 32],
  why: {
    code: "miss.nearest",
    values: { digits: [9, 6, 1], worked: working("9×1+6"), disk: 32 },
  },
};
const finish = (tied, ...gaps) => ({
  order: gaps.map((gapMs, seat) => ({ seat, gapMs, precisionMs: seat < 4 ? 0.005 : 12 })),
  tied,
});
const ready = (result, more = {}) => ({
  disk: null,
  phase: {
    name: "ready",
    result: result && {
      disk: 32,
      practice: false,
      seats: [],
      lines: [line],
      missed: [],
      ...result,
    },
    example: null,
    turner: null,
    timer: null,
    ...more,
  },
});
const over = (solo = null, winners = 1) => ({
  disk: null,
  phase: { name: "over", undecided: false, winners, solo },
});

function viewWith(change) {
  return {
    id: "game",
    title: "",
    settings: DEFAULT_SETTINGS,
    paused: false,
    window: 1,
    grid: GRID,
    lineLength: 3,
    barred: [],
    disk: 32,
    disksLeft: 17,
    diskCount: 50,
    stage: "game",
    timeLimit: null,
    stopwatch: { ms: 83_000, runningSince: null },
    seats: seats(),
    seatCount: 6,
    you: null,
    yourLines: [],
    phase: race,
    photoFinish: null,
    misses: [],
    hint: null,
    multiplesOf: null,
    stone: null,
    checked: null,
    chart: null,
    tally: null,
    show: null,
    toBeat: null,
    mayHaveFloor: [],
    actions: [],
    ...change,
  };
}

/** Every phase, each as crowded as it can get. */
export const VIEWS = Object.fromEntries(
  Object.entries({
    start: ready(null),
    example: { ...ready(null, { example: { ...line, disk: 32 }, turner: 0 }), stage: "practice" },
    countdown: { disk: null, phase: { name: "countdown", timer, reopening: false } },
    race: {
      timeLimit: { endsAt: 754_000, totalMs: 1_200_000 },
      seats: seats((seat) => ({
        status: seat === 4 ? "locked" : "in",
        handicapLifted: seat === 1,
      })),
    },
    claim: {
      phase: { ...claim, seat: 0, linesNeeded: 3, lines: [others[3]] },
      barred: [...GRID.keys()].filter((cell) => cell < 7 || cell % 7 === 0 || GRID[cell] === 7),
      photoFinish: finish([], 0, 62.4),
    },
    proving: { phase: { ...claim, seat: 2, proving: [0, 2] }, photoFinish: finish([0, 2], 0, 0.3) },
    wrong: {
      phase: { name: "countdown", timer, reopening: true },
      misses: [miss],
      seats: seats((seat) => ({ status: seat === 3 ? "out" : "in" })),
    },
    strip: { multiplesOf: 12, disk: 109 },
    hint: {
      multiplesOf: 7,
      misses: [miss],
      hint: {
        stage: 3,
        clue: {
          code: "hint.cell",
          values: {
            digit: 7,
            cell: "B1",
            a: 5,
            b: 7,
            where: { code: "hint.on-diagonal", values: { row: 2 } },
          },
        },
        cells: [1],
      },
    },
    vote: {
      phase: { name: "vote", timer },
      seats: seats((seat) => ({ status: seat % 2 ? "in" : "agreed" })),
    },
    won: ready({ how: "won", seats: [1], missed: others }),
    proved: {
      ...ready({ how: "won", seats: [1] }),
      misses: [miss],
      photoFinish: finish([0, 1], 0, 0.3),
    },
    unproved: {
      phase: { name: "countdown", timer, reopening: true },
      misses: [{ ...miss, seat: 2, cells: [7, 8, 9] }, miss],
    },
    tied: {
      ...ready({ how: "tied", seats: [0, 1] }),
      photoFinish: finish([0, 1], 0, 0.042, 51, 64, 120, 188),
    },
    passed: ready({ how: "passed" }, { timer }),
    paused: { paused: true, grid: null, disk: null },
    suddenDeath: {
      stage: "sudden-death",
      seats: seats((seat) => ({ status: seat > 1 ? "watching" : "in" })),
    },
    hunt: {
      settings: everyone,
      seats: [],
      seatCount: 30,
      phase: { name: "race", timer, found: 11 },
    },
    hunted: {
      ...ready({
        how: "hunted",
        seats: [4],
        lines: [line, ...others].map((found) => ({ ...found, finders: 12 })),
      }),
      settings: everyone,
      seats: leaders,
      seatCount: 30,
    },
    classStandings: { ...over(), settings: everyone, seats: leaders, seatCount: 30 },
    standings: over(),
    level: { ...over(null, 6), seats: seats(() => ({ place: 1, score: 8 })) },
    soloClaim: { seats: seats().slice(1, 2), seatCount: 1, phase: { ...claim, seat: 1 } },
    soloRace: { seats: seats().slice(1, 2), seatCount: 1 },
    soloHelped: {
      ...over({ disks: 12, ms: 754_000, best: { disks: 11, ms: 800_000 }, helped: true }),
      seats: seats().slice(0, 1),
      seatCount: 1,
    },
    soloResult: {
      ...over({ disks: 12, ms: 754_000, best: { disks: 11, ms: 800_000 }, isBest: true }),
      seats: seats().slice(0, 1),
      seatCount: 1,
    },
  }).map(([name, change]) => [name, viewWith(change)]),
);

const TWELVE_NAMES = [
  ...LONG_NAMES,
  "Oluwaseun's Outstandingly Odd Octahedra!",
  "Die Donaudampfschifffahrtsrechenmeister!",
  "The Prime Suspects from the Back Row, 6C",
  "فريق الخوارزمي لجداول الضرب والقسمة معاً",
  "Hypatia, Emmy, Katherine and Sophie Rule",
  "Seven Eights Are Fifty-Six, We All Agree",
];
const SCORES = [12, 9, 9, 4, 0, 7, 3, 1, 2, 5, 0, 6];

/** The same view with more teams, which take the states of the first six in turn. */
function withTeams(view, names) {
  const scores = SCORES.slice(0, names.length);
  const isLevel = view.seats.every(({ place }) => place === 1);
  const teams = names.map((name, seat) => ({
    ...view.seats[seat % view.seats.length],
    seat,
    name,
    ...(!isLevel && {
      score: scores[seat],
      place: 1 + scores.filter((score) => score > scores[seat]).length,
    }),
  }));
  const phase = isLevel ? { ...view.phase, winners: names.length } : view.phase;
  return { ...view, phase, seats: teams, seatCount: names.length };
}

const whiteboards = {
  settings: { ...DEFAULT_SETTINGS, mode: "whiteboards" },
  tally: { count: 14, record: 23, isRecord: false },
};
const shown = others.slice(0, 4).map((found) => ({ ...found, turned: false }));
const recap = {
  lineCount: 14,
  diskCount: 5,
  lines: shown.map((found) => ({ ...found, disk: 32 })),
  facts: [{ a: 7, b: 8, product: 56 }],
};

const alone = { ...whiteboards, seats: [], seatCount: 0 };
const many = Array.from({ length: 24 }, (_, at) => ({
  cells: [at, at + 7, at + 14],
  sum: "(−4)×(−3)−(−2)",
  turned: at > 20,
}));
const show = { name: "show", lines: many, found: 21, total: 30, credited: [1], explainer: null };
const chart = (lowest, highest) => ({
  ...alone,
  settings: { ...DEFAULT_SETTINGS, mode: "chart", timeLimitMinutes: 10 },
  disk: null,
  phase: { name: "chart" },
  timeLimit: { endsAt: 600_000, totalMs: 600_000 },
  chart: {
    disks: Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at),
    covered: [highest, 5].map((disk) => ({ ...line, disk })),
  },
});
const fullRecap = {
  ...recap,
  lines: many.slice(0, 6).map((found) => ({ ...found, disk: -14 })),
  facts: Array(10).fill({ a: 11, b: 12, product: 132 }),
};
const recapped = (shown) => ({ disk: null, phase: { ...over().phase, recap: shown } });

/** The whole-class modes and the recap, as crowded as they get. */
export const CLASS_VIEWS = Object.fromEntries(
  Object.entries({
    thinking: { ...alone, phase: { ...race, timer } },
    stone: { ...alone, phase: { ...race, timer }, stone: 35, multiplesOf: 7 },
    teamStone: {
      ...whiteboards,
      phase: { ...show, lines: [{ ...line, turned: false }, ...shown] },
      stone: 108,
      checked: { cells: [0, 1], sum: "12×9", disk: 108, why: null },
    },
    picked: {
      ...alone,
      phase: { ...show, lines: [], found: 0, explainer: "W".repeat(80), isPickLatest: true },
    },
    manyLines: { ...alone, phase: show, checked: { ...many[3], disk: 32, why: null } },
    teamLines: { ...whiteboards, phase: show, checked: { ...miss, disk: 32, sum: null } },
    fifty: chart(1, 50),
    hundred: { ...chart(1, 100), tally: { count: 24, record: 23, isRecord: true } },
    negatives: chart(-15, 15),
    record: { ...alone, ...recapped(fullRecap), tally: { count: 24, record: 23, isRecord: true } },
    teamRecap: { ...whiteboards, ...recapped(fullRecap) },
    emptyRecap: { ...alone, ...recapped({ lineCount: 0, diskCount: 0, lines: [], facts: [] }) },
    toBeat: { seats: seats().slice(1, 2), seatCount: 1, toBeat: { disks: 12, ms: 754_000 } },
  }).map(([name, change]) => [name, viewWith(change)]),
);

/** Every phase that has teams, with as many as a game can have. */
export const TWELVE_VIEWS = Object.fromEntries(
  Object.entries({
    ...VIEWS,
    allTied: viewWith({
      ...ready({ how: "tied", seats: [...SCORES.keys()] }),
      photoFinish: finish([...SCORES.keys()], ...SCORES.keys()),
    }),
    thinking: viewWith({ ...whiteboards, phase: { ...race, timer } }),
    showMe: viewWith({
      ...whiteboards,
      phase: { name: "show", lines: shown, found: 4, total: 9, credited: [1, 8], explainer: null },
    }),
    recap: viewWith({ ...whiteboards, disk: null, phase: { ...over().phase, recap } }),
  })
    .filter(([, view]) => view.seatCount === LONG_NAMES.length)
    .map(([name, view]) => [name, withTeams(view, TWELVE_NAMES)]),
);
