import { html, nothing, type ReactiveControllerHost } from "lit";
import {
  conflictIn,
  DEFAULT_SETTINGS,
  editionOf,
  withMaths,
} from "../../../../host/protocol/index.ts";
import type { LessonPlan, Settings } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { amount, choice, fold, tick, worded } from "../../../ui/fields.ts";

type KeysOf<Value> = {
  [K in keyof Settings]-?: Settings[K] extends Value ? K : never;
}[keyof Settings];

interface Form {
  element: ReactiveControllerHost;
  lesson: LessonPlan;
  /** Of the seats, for choosing who starts. */
  names: string[];
  change: (change: Partial<Settings>) => void;
}

/** What "Back to the usual settings" gives. The maths and the length stay as she chose them. */
export function usualSettings(settings: Settings): Settings {
  return withMaths({ ...DEFAULT_SETTINGS, timeLimitMinutes: settings.timeLimitMinutes }, settings);
}

/** Builds each field and remembers whether it differs from the usual, for its group's heading. */
function group(name: string, { element, lesson, change }: Form) {
  const settings: Settings = lesson.settings;
  const usual = usualSettings(settings);
  let changed = 0;
  const note = (key: keyof Settings) => {
    if (String(settings[key]) !== String(usual[key])) changed += 1;
    return (value: unknown) => change({ [key]: value });
  };
  return {
    note,
    tick: (key: KeysOf<boolean>) => tick(say(`setting.${key}`), settings[key] ?? false, note(key)),
    amount: (key: KeysOf<number | null>, min: number, max: number, empty?: string) =>
      amount(say(`setting.${key}`), settings[key], { min, max, empty }, note(key)),
    choice<Key extends KeysOf<string>>(key: Key, values: (Settings[Key] & string)[]) {
      const options = worded(values, (value) => say(`setting.${key}.${value}`));
      return choice<string>(say(`setting.${key}`), settings[key], options, note(key));
    },
    around(...fields: unknown[]) {
      const count =
        changed > 0 ? html`<b>${say("setup.changed", { count: changed })}</b>` : nothing;
      const heading = html`${say(`setup.group.${name}`)} ${count}`;
      return fold(element, name, heading, () => html`<div class="fields">${fields}</div>`);
    },
  };
}

function disks(form: Form) {
  const field = group("disks", form);
  const { disks, lowestDisk, highestDisk } = editionOf(form.lesson.settings);
  return field.around(
    field.amount("diskCount", 1, disks.length),
    field.amount("lowestDisk", lowestDisk, highestDisk),
    field.amount("highestDisk", lowestDisk, highestDisk),
    field.choice("order", ["shuffled", "easy-first"]),
  );
}

function variants(form: Form) {
  const field = group("variants", form);
  const conflict = conflictIn({ ...form.lesson.settings, four: true });
  const four = conflict ? html`<p class="note tick">${say(conflict)}</p>` : field.tick("four");
  return field.around(field.tick("brackets"), four);
}

function help(form: Form) {
  const field = group("help", form);
  return field.around(
    field.tick("practice"),
    field.tick("showMissed"),
    field.amount("hintSeconds", 1, 300, say("setup.on-request")),
  );
}

function clocks(form: Form) {
  const field = group("clocks", form);
  const { activity, settings } = form.lesson;
  if (activity === "whiteboards") return field.around(field.amount("huntSeconds", 1, 300));
  const starter = () =>
    choice<number | null>(
      say("setting.startingSeat"),
      (settings.startingSeat ?? 0) < form.names.length ? settings.startingSeat : null,
      [[null, say("setup.by-lot")], ...form.names.entries()],
      field.note("startingSeat"),
    );
  if (activity === "everyone")
    return field.around(
      field.amount("huntSeconds", 1, 300),
      field.amount("countdownSeconds", 0, 10),
      field.choice("turning", ["teacher", "automatic"]),
    );
  return field.around(
    field.amount("claimSeconds", 1, 120, say("setup.no-clock")),
    field.amount("countdownSeconds", 0, 10),
    field.choice("penalty", ["sit-out", "hand-back", "none"]),
    field.choice("turning", ["teacher", "players", "automatic"]),
    settings.turning === "players" ? starter() : nothing,
  );
}

/** Only the groups that the chosen way of playing takes any notice of. */
export function settingFields(form: Form) {
  const { activity } = form.lesson;
  if (activity === "chart") return [disks(form), variants(form)];
  if (activity === "whiteboards") return [disks(form), variants(form), clocks(form)];
  return [disks(form), variants(form), help(form), clocks(form)];
}
