import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { teamName, type DiceSettings, type LessonPlan } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { LessonPanel, sameNames, sideName } from "../../../panels/class/panel.ts";
import { chips, choice, worded, card } from "../../../ui/fields.ts";

type Some = Partial<DiceSettings>;

const WAYS = {
  show: { mode: "show", computers: [null, null] },
  tablets: { mode: "tablets", computers: [null, null] },
  shared: { mode: "shared", computers: [null, null] },
  computer: { mode: "shared", computers: [null, "medium"] },
} satisfies Record<string, Some>;
type Way = keyof typeof WAYS;

export function wayOf({ mode, computers }: DiceSettings): Way {
  if (mode === "tablets" || mode === "shared-tablet") return "tablets";
  return mode === "shared" && computers[1] ? "computer" : mode;
}

/** By the names of their messages. */
const CHOICES = {
  strength: {
    medium: { computers: [null, "medium"] },
    easy: { computers: [null, "easy"] },
    hard: { computers: [null, "hard"] },
  },
  opponents: {
    each: WAYS.tablets,
    two: { mode: "shared-tablet", computers: [null, null] },
    easy: { mode: "tablets", computers: [null, "easy"] },
    medium: { mode: "tablets", computers: [null, "medium"] },
    hard: { mode: "tablets", computers: [null, "hard"] },
  },
  dice: {
    "3d6": { dice: [6, 6, 6] },
    "1d4": { dice: [4] },
    "1d6": { dice: [6] },
    "2d4": { dice: [4, 4] },
    "2d6": { dice: [6, 6] },
    "3d4": { dice: [4, 4, 4] },
    varied: { dice: [4, 6, 10] },
    "2d10": { dice: [10, 10] },
    "3d10": { dice: [10, 10, 10] },
    "2d20": { dice: [20, 20] },
    "3d20": { dice: [20, 20, 20] },
  },
  deck: { playing: { deck: "playing" }, digits: { deck: "digits" } },
  products: {
    retry: { products: "retry" },
    zero: { products: "zero" },
    shown: { products: "shown" },
  },
  lead: { alternate: { lead: "alternate" }, stronger: { lead: "stronger" } },
  roll: { own: { sameRoll: false }, same: { sameRoll: true } },
  theme: { regular: { theme: "regular" }, zombie: { theme: "zombie" } },
} satisfies Record<string, Record<string, Some>>;
export type Choice = keyof typeof CHOICES;

export function optionsOf(choice: Choice, settings: DiceSettings) {
  const holds = ([key, value]: [string, unknown]) =>
    String(settings[key as keyof DiceSettings]) === String(value);
  return Object.entries<Some>(CHOICES[choice]).map(([name, sets]) => ({
    words: say(`dice-setup.${choice}.${name}`),
    sets,
    chosen: Object.entries(sets).every(holds),
  }));
}

const RULES: Choice[] = ["dice", "deck", "products", "lead", "roll", "theme"];

/** Battle Dice's part of Change. The slot is for setting up the tablets. */
@customElement("dice-setup")
export class DiceSetup extends LessonPanel {
  private field(dice: DiceSettings, which: Choice) {
    const options = optionsOf(which, dice);
    const chosen = options.find((one) => one.chosen) ?? options[0];
    const all = worded(options, ({ words }) => words);
    const set = (one: typeof chosen) => this.change({ dice: { ...dice, ...one?.sets } });
    return choice(say(`dice-setup.${which}`), chosen, all, set);
  }

  private nameField({ dice, sides }: LessonPlan, seat: 0 | 1) {
    const type = (name: string) =>
      this.change({ sides: seat === 0 ? [{ name }, sides[1]] : [sides[0], { name }] });
    return html`<label class="field">
      ${say(dice.mode === "show" ? "dice-setup.team" : "dice-setup.player", { seat })}
      ${sideName(sides[seat].name, say(teamName(seat)), type)}
    </label>`;
  }

  private players(lesson: LessonPlan, way: Way) {
    if (way === "tablets") return this.field(lesson.dice, "opponents");
    if (way === "computer") return [this.nameField(lesson, 0), this.field(lesson.dice, "strength")];
    if (way === "show" && this.group) return nothing;
    const names = lesson.sides.map(({ name }, seat) => name.trim() || say(teamName(seat)));
    return [this.nameField(lesson, 0), this.nameField(lesson, 1), sameNames(names)];
  }

  protected override draw(lesson: LessonPlan) {
    const { dice } = lesson;
    const way = wayOf(dice);
    const ways = worded(Object.keys(WAYS) as Way[], (each) => say(`dice-setup.way.${each}`));
    const rules = RULES.map((which) => this.field(dice, which));
    const choose = (each: Way) => this.change({ dice: { ...dice, ...WAYS[each] } });
    return html`<div class="stack" style="--least: 18rem">
      <section class="card stack tight">
        <h2>${say("setup.who")}</h2>
        ${chips(say("setup.who"), ways, way, choose)}
        <p class="note">${say(`dice-setup.about.${way}`, { inClass: Boolean(this.group) })}</p>
        <div class="fields">${this.players(lesson, way)}</div>
      </section>
      ${card(say("dice-setup.rules"), html`<div class="fields">${rules}</div>`)}
      <slot></slot>
    </div>`;
  }
}
