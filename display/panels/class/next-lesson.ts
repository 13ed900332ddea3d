// Which class the teacher has chosen, and its next lesson. Every panel shares both.
import type { ClassView, LessonPlan, Parts } from "../../../host/protocol/index.ts";
import type { Connection } from "../../client/connection.ts";

const STORED = "tribulation-class";
const NO_CLASS = "none";
/** On the window, when the class is chosen or its lesson is edited. */
export const CHOICE_CHANGED = "choice-changed";

const announce = () => window.dispatchEvent(new Event(CHOICE_CHANGED));

/** Undefined if there are no classes, or she has chosen to play without one. */
export function chosenClass({ school }: Partial<Parts>): ClassView | undefined {
  const chosen = localStorage.getItem(STORED);
  if (chosen === NO_CLASS) return undefined;
  return school?.classes.find(({ id }) => id === chosen) ?? school?.classes[0];
}

export function chooseClass(classId: string | null): void {
  localStorage.setItem(STORED, classId ?? NO_CLASS);
  announce();
}

/** Edits on their way to the host. The next key's edit builds on these, not on the older part. */
const unanswered = new Map<string | null, LessonPlan>();

export function lessonOf({ lessons }: Partial<Parts>, classId: string | null) {
  const stored =
    classId === null ? lessons?.noClass : (lessons?.classes[classId] ?? lessons?.usual);
  return unanswered.get(classId) ?? stored;
}

export async function changeLesson(
  connection: Connection,
  classId: string | null,
  change: Partial<LessonPlan>,
): Promise<void> {
  const old = lessonOf(connection.parts, classId);
  if (!old) return;
  const lesson = { ...old, ...change };
  unanswered.set(classId, lesson);
  announce();
  try {
    await connection.request("lesson.set", { classId, lesson });
  } finally {
    if (unanswered.get(classId) === lesson) unanswered.delete(classId);
    announce();
  }
}
