import { html, nothing } from "lit";
import type { ClassView } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { chooseClass } from "../panels/class/next-lesson.ts";
import { go } from "../ui/place.ts";

/** Every class is one tap away. Today also offers play without one. */
export function classChips(
  classes: ClassView[],
  chosen: ClassView | undefined,
  screen: "today" | "class",
) {
  const chip = (classId: string | null, words: unknown) => {
    const pressed = classId === (chosen?.id ?? null);
    return html`<button
      class="chip"
      aria-pressed=${pressed}
      ?data-chosen=${pressed}
      @click=${() => chooseClass(classId)}
    >
      ${words}
    </button>`;
  };
  return html`<div class="row" role="group" aria-label=${say("today.classes")}>
    ${classes.map(({ id, name }) => chip(id, html`<bdi>${name}</bdi>`))}
    ${screen === "today" ? chip(null, say("today.no-class")) : nothing}
    <button class="chip quiet" @click=${() => go(`${screen}/new`)}>
      <span aria-hidden="true">+</span> ${say("today.new-class")}
    </button>
  </div>`;
}
