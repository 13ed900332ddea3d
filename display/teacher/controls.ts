// The controls that more than one of the console's screens draws.
import { css, html, nothing } from "lit";
import type { ClassView } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { go } from "../ui/place.ts";
import { chooseClass } from "../panels/class/panel.ts";
import { button, chips, card, worded } from "../ui/fields.ts";

export const tabStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 2px solid var(--raised);
  }
  .tabs button {
    padding-inline: var(--space-m);
    border: 0;
    border-radius: var(--radius-m) var(--radius-m) 0 0;
    background: none;
    font-size: var(--text-l);
    outline-offset: -3px;
  }
  .tabs button:hover {
    background: var(--raised);
  }
  .tabs [aria-current] {
    box-shadow: inset 0 -4px var(--accent-ink);
    color: var(--accent-ink);
  }
`;

/** A row of `[place, words]`. */
export function tabs(label: string, all: (readonly [string, string])[], current: string) {
  const tab = ([to, words]: readonly [string, string]) =>
    html`<button aria-current=${to === current ? "page" : nothing} @click=${() => go(to)}>
      ${words}
    </button>`;
  return html`<nav class="tabs" aria-label=${label}>${all.map(tab)}</nav>`;
}

/** Every class is one tap away. Today also offers play without one. */
export function classChips(
  classes: ClassView[],
  chosen: ClassView | undefined,
  screen: "today" | "class",
) {
  const chip = (classId: string | null, words: unknown) => {
    const pressed = classId === (chosen?.id ?? null);
    return button(words, () => chooseClass(classId), { look: "chip", pressed, chosen: pressed });
  };
  return html`<div class="row" role="group" aria-label=${say("today.classes")}>
    ${classes.map(({ id, name }) => chip(id, html`<bdi>${name}</bdi>`))}
    ${screen === "today" ? chip(null, say("today.no-class")) : nothing}
    <button class="chip quiet" @click=${() => go(`${screen}/new`)}>
      <span aria-hidden="true">+</span> ${say("today.new-class")}
    </button>
  </div>`;
}

/** Asked on Today until it is answered, and always to be found in Settings. */
export function mirrorQuestion(mirrored: boolean | undefined, answer: (mirrored: boolean) => void) {
  const options = worded([true, false], (yes) => say(yes ? "mirror.yes" : "mirror.no"));
  const question = say("mirror.question");
  const why = html`<p class="note">${say("mirror.why")}</p>`;
  return card(question, why, chips(question, options, mirrored, answer));
}
