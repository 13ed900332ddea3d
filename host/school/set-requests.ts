import { checkedName, unusedName } from "../rules/classes/school-class.ts";
import { checkedQuestion, withQuestions, type QuestionSet } from "../rules/question-set.ts";
import { refuse } from "../rules/refusal.ts";
import { newId } from "../store/json-collection.ts";
import type { School } from "./school.ts";

export const emptySet = (name: string): QuestionSet => ({
  id: newId(),
  name: checkedName(name),
  questions: [],
});

export function answerSets(school: School): void {
  const { sets, deleted, hub } = school;
  const freeName = (name: string, setId?: string) =>
    unusedName(checkedName(name), (wanted) =>
      sets.list().some((set) => set.id !== setId && set.name === wanted),
    );

  hub.route("/api/question-preview", (...given) =>
    school.progress.during("file", () => school.run("previewQuestions", given)),
  );

  hub.route("/api/questions", ({ setId, name, questions }) => {
    const added = questions.map((one, at) => checkedQuestion(one, questions[1] ? at + 1 : 0));
    return school.inTurn(async () => {
      const set = setId ? sets.get(setId) : emptySet(freeName(name));
      await sets.put(withQuestions(set, added, newId));
      school.publish();
      return { setId: set.id };
    });
  });

  school.onQuestion("set.get", ({ setId }) => {
    const { id, name, questions } = sets.get(setId);
    return { id, name, questions };
  });

  school.onChange("set.rename", ({ setId, name }) =>
    sets.change(setId, (set) => ({ ...set, name: freeName(name, setId) })),
  );

  school.onChange("set.edit", async ({ setId, questionId: id, question }) => {
    const edited = question ? [{ id, ...checkedQuestion(question) }] : [];
    await sets.change(setId, (set) => {
      if (!set.questions.some((one) => one.id === id)) refuse("not-found.question");
      return { ...set, questions: set.questions.flatMap((one) => (one.id === id ? edited : one)) };
    });
    if (!question) await deleted.add([id]);
  });

  school.onChange("set.delete", async ({ setId }) => {
    await sets.remove(setId);
    await deleted.add([setId]);
  });
}
