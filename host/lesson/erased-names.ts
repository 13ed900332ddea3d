// Erasing Zain leaves "(deleted)'s Zebras". The teacher is shown such names, and retypes each once.
import { checkedName } from "../rules/classes/school-class.ts";
import { isSame } from "../rules/lists.ts";
import { DELETED } from "../rules/phrase.ts";
import type { School } from "../school/school.ts";
import type { Plans } from "./plans.ts";

function textsIn(held: unknown): string[] {
  if (typeof held === "string") return [held];
  return held && typeof held === "object" ? Object.values(held).flatMap(textsIn) : [];
}

/** Gives `held` itself if it has no such text. */
function retyped<Held>(held: Held, erased: string, name: string): Held {
  if (!textsIn(held).includes(erased)) return held;
  return JSON.parse(JSON.stringify(held), (_, value) => (value === erased ? name : value)) as Held;
}

export function answerErasedNames(school: School, plans: Plans): void {
  const { classes, competitions, registry, hub } = school;
  const { lessonStore } = registry;
  const competitionsOf = (classId: string) =>
    competitions.list().filter((one) => one.classId === classId);

  school.onQuestion("class.erasedNames", async ({ classId }) => {
    const group = classes.get(classId);
    const present = textsIn([
      [group, ...group.teams, ...competitionsOf(classId)].map(({ name }) => name),
      hub.latest("savedLessons")?.map(({ name }) => name),
    ]);
    const others = textsIn([
      [group.formerTeams, competitionsOf(classId), await lessonStore.ofClass(classId)],
      [plans.of(classId), hub.latest("savedLessons")],
    ]);
    // Where nothing else is left of a name in a lesson, it was the child, and needs no other.
    const all = [...present, ...others.filter((text) => text !== DELETED)];
    return [...new Set(all.filter((text) => text.includes(DELETED)))];
  });

  school.onChange("class.retype", async ({ classId, erased, name: typed }) => {
    const [group, name] = [classes.get(classId), checkedName(typed)];
    if (!erased.includes(DELETED)) return;
    // Two teams that were left with one name get a new one each.
    const team = group.teams.find((one) => one.name === erased);
    const teams = group.teams.map((one) => (one === team ? { ...one, name } : one));
    if (erased === DELETED && team) return classes.put({ ...group, teams });

    const edit = <Held>(held: Held) => retyped(held, erased, name);
    const editName = <Named extends { name: string }>(one: Named) =>
      erased === DELETED ? { ...one, name: edit(one.name) } : edit(one);
    await classes.put({ ...editName(group), teams });
    for (const one of competitionsOf(classId)) {
      if (!isSame(editName(one), one)) await competitions.put(editName(one));
    }
    plans.editSaved((file) => ({ ...file, saved: file.saved.map(editName) }));
    if (erased === DELETED) return;
    plans.set(classId, edit(plans.of(classId)));
    for (const lesson of await lessonStore.ofClass(classId)) {
      const running = registry.findLesson(lesson.id);
      if (running) registry.keepLesson(edit(running));
      else if (edit(lesson) !== lesson) lessonStore.keep(edit(lesson));
    }
    await school.files.catchUp();
    registry.emit("games");
  });
}
