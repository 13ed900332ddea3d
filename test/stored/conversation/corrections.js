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
];
