// Who on a list is who in the class. A shared name is never proof, so the teacher says.
import { html, nothing } from "lit";
import type { ClassView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { button, chips, select, worded } from "../../ui/fields.ts";
import type { Change, Pick } from "./list-preview.ts";

/** So few questions are shown even where their answer is taken for granted. */
const FEW = 3;

/** For each name that the class has already: is it that child, or another? */
export function sameChildren(picks: Pick[], isAssumed: boolean, change: Change) {
  const matches = picks.filter(({ entry, taken }) => entry.pupilId && taken);
  if (matches.length === 0) return nothing;
  const answers = worded([true, false], (same) => say(same ? "year.same" : "year.another"));
  const answer = (pick: Pick, same: boolean) =>
    change([pick], { pupilId: same ? pick.entry.pupilId : null });
  const question = (pick: Pick) => {
    const name = pick.entry.knownAs ?? "";
    const same = pick.pupilId === undefined ? undefined : pick.pupilId === pick.entry.pupilId;
    return html`<li class="outlined stack tight ${same === undefined ? "flagged" : ""}">
      <bdi>${name}</bdi>
      ${chips(name, answers, same, (now) => answer(pick, now))}
    </li>`;
  };
  const open = matches.filter(({ pupilId }) => pupilId === undefined);
  const rest = () => open.forEach((pick) => answer(pick, true));
  const count = open.length;
  return html`<details class="same" ?open=${!isAssumed || matches.length <= FEW}>
    <summary>${say("year.same-question", { count: matches.length })}</summary>
    <div class="stack tight">
      <ul class="tiles" style="--least: 18rem">
        ${matches.map(question)}
      </ul>
      <p>${button(say("year.all-same", { count }), rest, { hidden: count < 2 })}</p>
    </div>
  </details>`;
}

/** The class's pupils whom no name on the list is, or may yet turn out to be. */
export const unlistedIn = ({ pupils }: ClassView, taken: Pick[]) =>
  pupils.filter(({ id }) =>
    taken.every(({ pupilId, entry }) => (pupilId === undefined ? entry.pupilId : pupilId) !== id),
  );

/** Each has left, stays all the same, or is on the list under another spelling. */
export function leavers(
  group: ClassView,
  taken: Pick[],
  staying: readonly string[],
  change: Change,
  stay: (pupilId: string, stays: boolean) => void,
) {
  const pupils = unlistedIn(
    group,
    taken.filter(({ entry, pupilId }) => !pupilId || pupilId === entry.pupilId),
  );
  if (pupils.length === 0) return nothing;
  const line = ({ id, name }: ClassView["pupils"][number]) => {
    const own = taken.filter(({ pupilId }) => pupilId === id);
    const spellings = [...own, ...taken.filter(({ pupilId }) => pupilId === null)];
    const fates: [Pick | boolean, string][] = [
      ...worded([false, true], (stays) => say(stays ? "year.stays" : "year.left")),
      ...spellings.map((pick): [Pick, string] => [pick, say("year.is", { name: pick.name })]),
    ];
    const choose = (fate: Pick | boolean) => {
      change(own, { pupilId: null });
      if (typeof fate === "boolean") stay(id, fate);
      else change([fate], { pupilId: id });
    };
    return html`<li class="outlined stack tight">
      <bdi>${name}</bdi> ${select(own[0] ?? staying.includes(id), fates, choose, name)}
    </li>`;
  };
  return html`<h3>${say("year.unlisted")}</h3>
    <ul class="tiles leavers" style="--least: 18rem">
      ${pupils.map(line)}
    </ul>`;
}
