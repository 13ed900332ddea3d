import { html, nothing } from "lit";
import { MAX_NAME_LENGTH, teamName } from "../../../../host/protocol/index.ts";
import type { DiceSettings, LessonPlan } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { LessonPanel } from "../../../panels/class/lesson-panel.ts";
import { sameNames } from "../../../panels/class/same-names.ts";
import { chips, choice, worded } from "../../../ui/fields.ts";
import { optionsOf, wayOf, WAYS, type Choice, type Way } from "./choices.ts";

const RULES: Choice[] = ["dice", "deck", "products", "lead", "roll", "theme"];

/** Battle Dice's part of Change. The slot is for setting up the tablets. */
class DiceSetup extends LessonPanel {
  private field(dice: DiceSettings, which: Choice) {
    const options = optionsOf(which, dice);
    return choice(
      say(`dice-setup.${which}`),
      Math.max(
        options.findIndex(({ chosen }) => chosen),
        0,
      ),
      options.map(({ words }, at) => [at, words]),
      (at) => this.change({ dice: { ...dice, ...options[at]?.sets } }),
    );
  }

  private nameField({ dice, sides }: LessonPlan, seat: 0 | 1) {
    const type = ({ target }: Event) => {
      const side = { name: (target as HTMLInputElement).value };
      this.change({ sides: seat === 0 ? [side, sides[1]] : [sides[0], side] });
    };
    return html`<label class="field">
      ${say(dice.mode === "show" ? "dice-setup.team" : "dice-setup.player", { seat })}
      <input
        dir="auto"
        data-starts
        maxlength=${MAX_NAME_LENGTH}
        placeholder=${say(teamName(seat))}
        .value=${sides[seat].name}
        @input=${type}
      />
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
    const choose = (each: Way) => this.change({ dice: { ...dice, ...WAYS[each] } });
    return html`<div class="stack" style="--least: 18rem">
      <section class="card stack tight">
        <h2>${say("setup.who")}</h2>
        ${chips(say("setup.who"), ways, way, choose)}
        <p class="note">${say(`dice-setup.about.${way}`, { inClass: Boolean(this.group) })}</p>
        <div class="fields">${this.players(lesson, way)}</div>
      </section>
      <section class="card stack tight">
        <h2>${say("dice-setup.rules")}</h2>
        <div class="fields">${RULES.map((which) => this.field(dice, which))}</div>
      </section>
      <slot></slot>
    </div>`;
  }
}

customElements.define("dice-setup", DiceSetup);
