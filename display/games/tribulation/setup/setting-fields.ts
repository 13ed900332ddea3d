import { html, nothing } from "lit";
import {
  DEFAULT_SETTINGS,
  editionOf,
  type Plan,
  type Settings,
} from "../../../../host/protocol/index.ts";
import { amount, choice, tick } from "./fields.ts";
import { nameOf } from "./plan.ts";

type Change = (change: Partial<Settings>) => void;
type KeysOf<Value> = {
  [K in keyof Settings]-?: Settings[K] extends Value ? K : never;
}[keyof Settings];

const TIE_RULES = { remove: "Removes the disk", prove: "Each must prove it" };
const PENALTIES = { "sit-out": "Sit out", "hand-back": "Sit out, lose a disk", none: "No penalty" };
const TURNING = { teacher: "The teacher", players: "The players", automatic: "Automatically" };
const ORDERS = { shuffled: "Shuffled", "easy-first": "Easy to hard" };

/** Builds each field and remembers whether it differs from the default, for its group's heading. */
function group(heading: string, settings: Settings, change: Change) {
  let changed = 0;
  const note = (key: keyof Settings) => {
    if (String(settings[key]) !== String(DEFAULT_SETTINGS[key])) changed += 1;
    return (value: unknown) => change({ [key]: value });
  };
  return {
    note,
    tick: (key: KeysOf<boolean>, label: string) => tick(label, settings[key], note(key)),
    amount: (key: KeysOf<number | null>, label: string, min: number, max: number, empty?: string) =>
      amount(label, settings[key], { min, max, empty }, note(key)),
    choice: <Key extends KeysOf<string>>(
      key: Key,
      label: string,
      words: Record<Settings[Key], string>,
    ) => choice<string>(label, settings[key], Object.entries<string>(words), note(key)),
    around: (...fields: unknown[]) =>
      html`<details>
        <summary>${heading} ${changed > 0 ? html`<b>${changed} changed</b>` : nothing}</summary>
        <div class="fields">${fields}</div>
      </details>`,
  };
}

function lesson(settings: Settings, change: Change) {
  const field = group("Length, disks and times tables", settings, change);
  const { digits, disks, lowestDisk, highestDisk } = editionOf(settings);
  const setTables = field.note("tables");
  const table = (digit: number) =>
    tick(`×${digit}`, settings.tables.includes(digit), (on) =>
      setTables(digits.filter((each) => (each === digit ? on : settings.tables.includes(each)))),
    );
  return field.around(
    field.amount("diskCount", "Number of disks", 1, disks.length),
    field.amount("timeLimitMinutes", "Time limit in minutes", 1, 180, "None"),
    field.amount("lowestDisk", "Lowest disk", lowestDisk, highestDisk),
    field.amount("highestDisk", "Highest disk", lowestDisk, highestDisk),
    field.choice("order", "Order", ORDERS),
    html`<fieldset class="row">
      <legend>Times tables to practise (none ticked means all)</legend>
      ${digits.filter((digit) => digit > 1).map(table)}
    </fieldset>`,
  );
}

function variants(settings: Settings, change: Change) {
  const field = group("Variants", settings, change);
  return field.around(
    field.tick("brackets", "Brackets: 6 × (7 + 1) = 48"),
    field.tick("four", "Four numbers: 6 × 7 + 2 × 3 = 48"),
  );
}

function help(settings: Settings, change: Change) {
  const field = group("Practice and hints", settings, change);
  return field.around(
    field.tick("practice", "Begin with an example and two practice disks"),
    field.tick("showMissed", "After each disk, show the lines that were missed"),
    field.amount("hintSeconds", "Seconds between hints", 1, 300, "On request"),
  );
}

function rulings({ settings, seats }: Plan, change: Change) {
  const field = group("Clocks, ties and penalties", settings, change);
  const named = seats.map((each, seat): [number, string] => [seat, nameOf(each, seat)]);
  return field.around(
    field.amount("claimSeconds", "Seconds to claim", 1, 120, "No clock"),
    field.amount("countdownSeconds", "Countdown in seconds", 0, 10),
    field.amount("tieWindowMs", "Tie window in ms", 0, 500),
    field.choice("tieRule", "A tie", TIE_RULES),
    field.choice("penalty", "A wrong claim", PENALTIES),
    field.choice("turning", "Disks are turned by", TURNING),
    settings.turning === "players"
      ? choice<number | null>(
          "Starting seat",
          settings.startingSeat,
          [[null, "Drawn by lot"], ...named],
          field.note("startingSeat"),
        )
      : nothing,
    field.amount("huntSeconds", "Seconds in Everyone plays", 1, 300),
  );
}

export function settingFields(plan: Plan, change: Change) {
  const groups = [lesson, variants, help].map((each) => each(plan.settings, change));
  return [...groups, rulings(plan, change)];
}
