import { html } from "lit";
import type { MergeReport } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { confirmed } from "../../ui/confirm.ts";

/** A class list changes a little in a year. Two classes that share fewer names are probably two. */
const ONE_CLASS_SHARE = 0.8;

function whatComesIn({
  classes,
  competitions,
  sets,
  games,
  plans,
  settings,
}: MergeReport): string[] {
  return [
    ...classes.map(({ isNew, ...counts }) =>
      say(isNew ? "merge.new-class" : "merge.class", counts),
    ),
    ...competitions.map((name) => say("merge.competition", { name })),
    ...sets.map((name) => say("merge.set", { name })),
    games.added > 0 && say("merge.games-added", { count: games.added }),
    games.changed > 0 && say("merge.games-changed", { count: games.changed }),
    games.parted > 0 && say("merge.games-parted", { count: games.parted }),
    plans && say("merge.plans"),
    settings && say("merge.settings"),
  ].filter((line) => line !== false);
}

function whatGoes({
  erased: { classes, pupils, competitions, sets, lessons },
}: MergeReport): string[] {
  const names = [...classes, ...pupils, ...competitions, ...sets];
  return lessons > 0 ? [...names, say("merge.lessons", { count: lessons })] : names;
}

/**
 * Shows her what a copy would bring, and asks what only she knows. Null if she does not go ahead.
 * A copy that `mayBeForeign` was found in the browser's shared store.
 */
export async function askToMerge(
  report: MergeReport,
  title: string,
  yes: string,
  mayBeForeign = false,
) {
  const { namesakes, deletedClasses, leftOut } = report;
  const likely = namesakes.filter(({ shared, pupils }) => shared >= pupils * ONE_CLASS_SHARE);
  const [same, bringBack] = [new Set(likely.map(({ id }) => id)), new Set<string>()];
  const foreign = new Set<string>();
  const tick = (ids: Set<string>, id: string, words: string) => {
    const changed = ({ target }: Event) =>
      (target as HTMLInputElement).checked ? ids.add(id) : ids.delete(id);
    return html`<label>
      <input type="checkbox" .checked=${ids.has(id)} @change=${changed} /> ${words}
    </label>`;
  };
  const listed = (heading: string, lines: string[]) =>
    lines.length > 0
      ? [html`<strong>${heading}</strong>${lines.map((line) => html`<br />• ${line}`)}`]
      : [];

  const [coming, going] = [whatComesIn(report), whatGoes(report)];
  const isNews = coming.length + going.length > 0;
  const says = [
    say(mayBeForeign ? "merge.found" : isNews ? "merge.says" : "merge.nothing-new"),
    ...listed(say("merge.comes-in"), coming),
    ...listed(say("merge.goes"), going),
    ...(leftOut.length > 0
      ? [say("merge.left-out", { count: leftOut.length, file: leftOut[0] ?? "" })]
      : []),
    ...namesakes.flatMap(({ id, ...counts }) => [
      say("merge.namesake", counts),
      tick(same, id, say("merge.same")),
    ]),
    ...deletedClasses.map(({ id, name }) => tick(bringBack, id, say("merge.bring-back", { name }))),
    ...(mayBeForeign ? [tick(foreign, "all", say("merge.foreign"))] : []),
  ];
  if (!(await confirmed({ title, says, yes }))) return null;
  return { same: [...same], bringBack: [...bringBack], isForeign: foreign.size > 0 };
}
