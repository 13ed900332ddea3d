// What becomes of a class when its year ends: it moves up, is put away, or is deleted.
import { unusedName, withoutPupil } from "../rules/classes/school-class.ts";
import { FORGOTTEN, pupilsIn } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { classNamed, freeName, listed, withList } from "./enrol.ts";
import type { Eraser } from "./eraser.ts";
import type { School } from "./school.ts";

export function answerNewYear(school: School, eraser: Eraser): void {
  const { classes, registry } = school;

  school.onChange("class.moveUp", async ({ classId, ...wish }) => {
    const group = classes.get(classId);
    const name = freeName(classes, wish.name, classId);
    const list = wish.list.map((one) => listed(one.name, one.listedAs));
    const known = wish.list.map(({ pupilId }) => pupilId);
    const isPupil = (id: string) => group.pupils.some((pupil) => pupil.id === id);
    const leavers = wish.leavers.filter(isPupil);
    const named = [...known.filter((id) => id !== null), ...leavers];
    if (!named.every(isPupil)) refuse("not-found.pupil");
    if (new Set(named).size < named.length) refuse("ambiguous.same-pupil");
    // A list that is too long must be refused before anyone is erased.
    withList(leavers.reduce(withoutPupil, group), list, known);

    // The leavers go first, as a newcomer with a leaver's name would keep it in the old titles.
    if (leavers.length > 0) await eraser.erase({ classId, pupils: leavers, wholeClass: false });
    await classes.put({ ...withList(classes.get(classId), list, known), name });
    return { erased: leavers.length };
  });

  school.onChange("class.putAway", async ({ classId }) => {
    const group = classes.get(classId);
    await registry.putAway(registry.running.filter((game) => game.classId === classId));
    await classes.put({ ...group, putAway: true });
  });

  school.onChange("class.bringBack", ({ classId }) => {
    const isTaken = (name: string) => (classNamed(classes, name)?.id ?? classId) !== classId;
    const group = classes.get(classId);
    const name = unusedName(group.name, isTaken);
    return classes.put({ ...group, name, putAway: undefined });
  });

  school.onChange("class.delete", async ({ classId }) => {
    const enrolled = classes.get(classId).pupils.map(({ id }) => id);
    school.results.lookAgain();
    const { results: played } = await school.progress.during("erase", () =>
      school.results.period(classId),
    );
    // Its games may name a pupil whom the list has lost.
    const unlisted = played
      .flatMap(pupilsIn)
      .filter((pupil) => pupil !== FORGOTTEN && !registry.register.find(pupil));
    const pupils = [...new Set([...enrolled, ...unlisted])];
    await eraser.erase({ classId, pupils, wholeClass: true });
  });
}
