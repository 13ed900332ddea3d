import { html, nothing, type ReactiveControllerHost } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import {
  editionOf,
  seatsIn,
  conflictIn,
  DEFAULT_SETTINGS,
  withMaths,
  MAX_NAME_LENGTH,
} from "../../../../host/protocol/index.ts";
import type { LessonPlan, Settings } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { amount, choice, fold, tick, worded, chips, button } from "../../../ui/fields.ts";
import { LessonPanel, valueOf } from "../../../panels/class/panel.ts";
import "../../../panels/class/reports/lesson-extras.ts";
import "../../../panels/maths/maths-choice.ts";
import { Kept } from "../../../ui/kept.ts";
import { toast } from "../../../ui/window.ts";
import "./grid-chooser.ts";
import { seatNames } from "./lesson-players.ts";

export const lengthWords = (minutes: number | null): string =>
  minutes === null ? say("gist.no-limit") : say("gist.minutes", { minutes });

function clockWords({ activity, settings }: LessonPlan) {
  const { claimSeconds, huntSeconds } = settings;
  if (activity === "chart") return false;
  if (activity === "whiteboards" || activity === "everyone")
    return say("gist.think", { seconds: huntSeconds });
  return claimSeconds === null
    ? say("gist.no-clock")
    : say("gist.claim", { seconds: claimSeconds });
}

const isHandicapped = ({ handicap }: LessonPlan["player"]) =>
  handicap.wrongSide ||
  handicap.lines > 1 ||
  handicap.corner ||
  handicap.bannedDigit !== null ||
  handicap.waitSeconds;

/** The small print of the lesson. It is as it was last time, so nothing must come as a surprise. */
export function planWords(lesson: LessonPlan): string[] {
  const { settings, gridFrom, grid } = lesson;
  const { lowestDisk, highestDisk } = settings;
  const inRange = Math.max(highestDisk - lowestDisk + 1, 0);
  const disks = Math.min(settings.diskCount, inRange);
  const all = editionOf(settings).disks.length;
  return [
    (settings.timeLimitMinutes === null || disks < all) && say("gist.disks", { disks }),
    inRange < all && say("gist.range", { lowestDisk, highestDisk }),
    settings.order === "easy-first" && say("gist.easy-first"),
    settings.brackets && say("gist.brackets"),
    settings.four && say("gist.four"),
    settings.practice && say("gist.practice"),
    gridFrom !== "fresh" && say(grid ? "gist.own-grid" : "gist.grid-missing"),
    seatsIn(lesson).some(isHandicapped) && say("gist.handicaps"),
    clockWords(lesson),
  ].filter((words) => typeof words === "string");
}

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
function usualSettings(settings: Settings): Settings {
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
  if (form.lesson.activity === "whiteboards") {
    return field.around(field.tick("steppingStones"), field.tick("showMultiples"));
  }
  return field.around(
    field.tick("practice"),
    field.tick("showMissed"),
    field.tick("showMultiples"),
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
  const turning = () => [
    field.choice("turning", ["teacher", "players", "automatic"]),
    settings.turning === "players" ? starter() : nothing,
  ];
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
    activity === "round-table" ? nothing : turning(),
  );
}

/** Only the groups that the chosen way of playing takes any notice of. */
function settingFields(form: Form) {
  const { activity } = form.lesson;
  if (activity === "chart") return [disks(form), variants(form)];
  return [disks(form), variants(form), help(form), clocks(form)];
}

const MINUTES = [5, 10, 15, 20, 30];
const presetName = new Kept("preset-name", "");

/** Tribulation's part of Change. The slot is for setting up the buzzers or the tablets. */
@customElement("game-setup")
export class GameSetup extends LessonPanel {
  protected lengths({ activity, settings }: LessonPlan) {
    const chosen = settings.timeLimitMinutes;
    const minutes = [...new Set([...MINUTES, chosen ?? 10])].sort((a, b) => a - b);
    // A chart is always against the clock.
    const isChart = activity === "chart";
    const options = worded([...minutes, ...(isChart ? [] : [null])], lengthWords);
    const choose = (timeLimitMinutes: number | null) => this.set({ timeLimitMinutes });
    return chips(say("setup.how-long"), options, isChart ? (chosen ?? 10) : chosen, choose);
  }

  protected length(lesson: LessonPlan) {
    return html`<section class="card row" style="column-gap: var(--space-l)">
      <h2>${say("setup.how-long")}</h2>
      ${this.lengths(lesson)}
    </section>`;
  }

  protected maths(lesson: LessonPlan) {
    return html`<section class="card stack tight">
      <h2>${say("setup.what-maths")}</h2>
      <maths-choice
        .settings=${lesson.settings}
        @change=${({ detail }: CustomEvent<Settings>) => this.set(detail)}
      ></maths-choice>
      <plan-choice></plan-choice>
    </section>`;
  }

  private async savePreset(event: Event, lesson: LessonPlan): Promise<void> {
    event.preventDefault();
    const name = presetName.value.trim();
    const old = this.parts.savedLessons?.find((preset) => preset.name === name);

    if (!(await this.done("lesson.save", { name, plan: lesson }))) return;
    presetName.forget();
    (event.target as HTMLFormElement | null)?.reset();
    this.requestUpdate();
    if (old) toast(say("setup.preset-replaced", { name }), () => this.ask("lesson.save", old));
    else toast(say("setup.preset-saved", { name }));
  }

  private presetForm(lesson: LessonPlan) {
    const type = (event: Event) => {
      presetName.value = valueOf(event);
      this.requestUpdate();
    };
    return html`<form class="row" @submit=${(event: Event) => this.savePreset(event, lesson)}>
      <input
        aria-label=${say("setup.preset-name")}
        placeholder=${say("setup.preset-name")}
        maxlength=${MAX_NAME_LENGTH}
        dir="auto"
        .value=${presetName.value}
        @input=${type}
      />
      <button data-once ?disabled=${presetName.value.trim() === ""}>
        ${say("setup.preset-save")}
      </button>
    </form>`;
  }

  protected saving(lesson: LessonPlan) {
    return fold(this, "preset", say("setup.preset"), () => this.presetForm(lesson));
  }

  private reset({ settings }: LessonPlan): void {
    const { classId } = this;
    this.set(usualSettings(settings));
    toast(say("setup.usual-done"), () => this.change({ settings }, classId));
  }

  private more(lesson: LessonPlan) {
    const names = seatNames(lesson, this.parts);
    const state =
      lesson.gridFrom === "fresh" ? "" : say(lesson.grid ? "setup.in-use" : "setup.not-ready");
    return html`<section class="card">
      <div class="row">
        <h2>${say("setup.more")}</h2>
        ${button(say("setup.usual"), () => this.reset(lesson), { look: "quiet soft push", once: true })}
      </div>
      ${settingFields({ element: this, lesson, names, change: this.set })}
      <details class="own-grid" ?open=${lesson.gridFrom !== "fresh" || this.choseGrid}>
        <summary>${say("setup.own-grid")} <b>${state}</b></summary>
        ${keyed(this.classId, html`<grid-chooser></grid-chooser>`)}
      </details>
      ${this.saving(lesson)}
    </section>`;
  }

  /** Keeps the grid's fold open when she goes back to a fresh one. */
  private choseGrid = false;

  protected override draw(lesson: LessonPlan) {
    this.choseGrid ||= lesson.gridFrom !== "fresh";
    // Whoever comes from "Names…" on Today must find them at the top.
    const isPlayersFirst = lesson.activity === "round-table";
    const players = html`<lesson-players></lesson-players>`;
    return html`${isPlayersFirst ? players : nothing} ${this.length(lesson)} ${this.maths(lesson)}
      ${isPlayersFirst ? nothing : players}
      <slot></slot>
      ${this.more(lesson)}`;
  }
}
