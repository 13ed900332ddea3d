import { html } from "lit";
import { say } from "../../host/words/page.ts";
import { chips } from "../ui/fields.ts";

/** Asked on Today until it is answered, and always to be found in Settings. */
export function mirrorQuestion(mirrored: boolean | undefined, answer: (mirrored: boolean) => void) {
  const options = [
    [true, say("mirror.yes")],
    [false, say("mirror.no")],
  ] as const;
  return html`<section class="card stack tight">
    <h2>${say("mirror.question")}</h2>
    <p class="note">${say("mirror.why")}</p>
    ${chips(say("mirror.question"), options, mirrored, answer)}
  </section>`;
}
