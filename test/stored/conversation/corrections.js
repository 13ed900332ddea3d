const COLUMNS = [
  "\ufeffName",
  "Games",
  "Right",
  '"Of those, slow"',
  "Wrong",
  "Per cent right",
  "Median ms",
  "Trend",
];
const playerRow = (...cells) =>
  Object.fromEntries(COLUMNS.map((name, at) => [`${at + 1} ${name}`, cells[at] ?? ""]));
const silent = (name) => playerRow(name, "0", "0", "0", "0");
const ZOE = playerRow("Zoë Müller", "1", "0", "0", "1", "0");
const EVE = playerRow(`"'=Eve Ross"`, "1", "1", "0", "0", "100", "<figures>");

const listing = (id, title, names, finished) => {
  return { id, kind: "tribulation", startedAt: "<date>", title, names, finished };
};
const leader = (seat, score, name) => ({ seat, score, name });
const seats = (...names) => names.map((name, seat) => ({ seat, name }));
const TEAMS = listing("<game2>", "", ["Red", "Blue"], false);
const TABLE = listing("<game4>", "Table 1", ["Ada", ""], false);
const EVERYONE = {
  ...listing("<game3>", "Everyone plays", ["Ada", "Ben"], true),
  paused: false,
  leaders: [leader(1, 3, "Ben")],
};
const TEAM_SEATS = { game: "<game2>", title: "Tribulation", seats: seats("Red", "Blue") };
const emptied = {
  only: ["tablets.jsonl:52", "tablets.jsonl:53"],
  why: "Emptying the room puts its unfinished games away, or the next class would inherit them.",
};

/**
 * Results of the release that were wrong, and have been put right. Wherever the recording has
 * `was` in a field of that name, the host must now give `now`. Each is
 * `{ field, was, now, why }`, and `only: ["tablets.jsonl:25"]` keeps it to those lines. A change
 * that is not a correction does not belong here.
 */
export const CORRECTIONS = [
  {
    field: "rows",
    was: [ZOE, EVE],
    now: [...["Ada O.", "Ben Lee"].map(silent), ZOE, silent("Dev Khan"), EVE, silent("Fay Wu")],
    only: ["school.jsonl:34"],
    why: "The players' CSV has a row for every pupil, and not only for those who have answered.",
  },
  {
    field: "timer",
    was: { endsAt: "<number>", totalMs: 120000 },
    now: null,
    only: ["tribulation.jsonl:25"],
    why: "After a claim is undone the clock waits, as the slip may have been the teacher's.",
  },
  {
    field: "message",
    was: "A buzzer game takes 1 to 6 teams. For more, use tables or Everyone plays.",
    now: "A buzzer game takes 1 to 12 teams. For more, use tables or Everyone plays.",
    why: "The message states the limit, which has been raised.",
  },
  ...[
    "This class has no teams. Make them under Classes.",
    "This class has no teams yet. Make them under Classes first.",
  ].map((was) => ({
    field: "message",
    was,
    now: was.replace("Classes", "Class"),
    why: "The message names a screen, which is called Class.",
  })),
  {
    field: "games",
    was: [TEAM_SEATS, { game: "<game4>", title: "Table 1", seats: [{ seat: 1, name: "Ben" }] }],
    now: [],
    only: ["tablets.jsonl:47"],
    why: "A child's own seat is offered to nobody, and neither is a game that has been set aside.",
  },
  {
    ...emptied,
    field: "hall",
    was: {
      running: [
        { ...TEAMS, paused: true, leaders: [leader(1, 1, "Blue"), leader(0, 0, "Red")] },
        EVERYONE,
        { ...TABLE, paused: false, leaders: [leader(0, 0, "Ada"), leader(1, 0, "Seat 2")] },
      ],
      saved: [],
      saveError: null,
    },
    now: { running: [EVERYONE], saved: [TABLE, TEAMS], saveError: null },
  },
  {
    ...emptied,
    field: "games",
    was: [TEAM_SEATS, { game: "<game4>", title: "Table 1", seats: seats("Ada", "Seat 2") }],
    now: [],
  },
  {
    field: "replies",
    was: [
      {
        type: "refused",
        reason: "key-in-use",
        message:
          "The A key is used to type claims, so it cannot be given away. Press another button or, if the device's maker lets you, set it to send a key such as F7.",
      },
    ],
    now: [{ type: "done" }],
    why: "Refusing the letters of a claim shut out every Makey Makey. Claims are then made by pointing.",
  },
  ...[
    ["status", 413, 400],
    ["reason", "too-big", "malformed"],
    [
      "message",
      "That file is too big: the limit is 2048 bytes. Check that it is the right one.",
      "The message is not JSON.",
    ],
  ].map(([field, was, now]) => ({
    field,
    was,
    now,
    only: ["variants.jsonl:33"],
    why: "The limit on an order has been raised to hold a class's names, so this one is read, and is no JSON.",
  })),
];
