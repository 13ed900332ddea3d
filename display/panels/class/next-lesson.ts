// Which class the teacher has chosen, and its next lesson. Every panel shares both.
import type { ClassView, LessonPlan, Parts } from "../../../host/protocol/index.ts";
import { pageConnection, type Connection } from "../../client/connection.ts";

/** On the window, when the class is chosen or its lesson is edited. */
export const CHOICE_CHANGED = "choice-changed";

const announce = () => window.dispatchEvent(new Event(CHOICE_CHANGED));

/** Her choice, while it is on its way to the host. */
let choosing: { classId: string | null } | undefined;

/** Undefined if there are no classes, or she has chosen to play without one. */
export function chosenClass({ school, today }: Partial<Parts>): ClassView | undefined {
  const { classId } = choosing ?? today ?? {};
  return school?.classes.find(({ id }) => id === classId);
}

export function chooseClass(classId: string | null): void {
  const choice = (choosing = { classId });
  const settle = () => {
    if (choosing === choice) choosing = undefined;
    announce();
  };
  announce();
  pageConnection().request("lesson.choose", choice).then(settle, settle);
}

/** Edits on their way to the host. The next key's edit builds on these, not on the older part. */
const unanswered = new Map<string | null, LessonPlan>();

export function lessonOf({ plans }: Partial<Parts>, classId: string | null) {
  const stored = classId === null ? plans?.noClass : (plans?.classes[classId] ?? plans?.usual);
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
