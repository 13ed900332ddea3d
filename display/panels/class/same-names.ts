import { html } from "lit";
import { say } from "../../../host/words/page.ts";

/** Says so when two teams have one name, as the class could not tell their scores apart. */
export function sameNames(names: readonly string[]) {
  const plain = names.map((name) => name.trim().toLocaleLowerCase());
  const name = names.find((_, team) => plain.indexOf(plain[team] ?? "") < team);
  return html`<p class="bad same-names" role="status" ?hidden=${name === undefined}>
    ${name === undefined ? "" : say("teams.same-name", { name: name.trim() })}
  </p>`;
}
