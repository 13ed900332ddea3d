import { parse } from "node:path";
import { systemClock } from "../node/clock.ts";
import { dataFolder, fileStorage } from "../node/file-storage.ts";
import { LIST_ENCODINGS } from "../protocol/school-views.ts";
import { checkedName, MAX_NAME_LENGTH, shortened } from "../rules/classes/school-class.ts";
import { MAX_QUESTION_FILE_BYTES, MAX_QUESTION_LENGTH } from "../rules/question-set.ts";
import { MAX_QUESTIONS, withQuestions } from "../rules/question-set.ts";
import { previewQuestions } from "../school/lists/questions.ts";
import { emptySet } from "../school/set-requests.ts";
import { Files } from "../store/files.ts";
import { newId } from "../store/json-collection.ts";
import { setCollection } from "../store/question-sets.ts";
import { messageOf, say } from "../words/english.ts";
import { fail, oneOf, readArgs, SWITCH, TEXT, type CliCommand } from "./command.ts";
import { startOf } from "./inputs.ts";

const USAGE = "tribulation questions import FILE [--name NAME] [--data-dir DIR] [--json]";

export const command: CliCommand = {
  help: `Usage: ${USAGE}

Stores a set of questions. FILE is CSV, xlsx or plain text: a question and its
answer on each line, or a file for Kahoot, Blooket, Gimkit or Quizlet. It may have
1 MB, and ${MAX_QUESTIONS} questions of ${MAX_QUESTION_LENGTH} characters.

  --name NAME      The set; by default the file's name. An existing set gains the
                   questions it lacks, and takes the file's answers.
  --data-dir DIR   Where classes, games and questions are kept
  --json           Print {"questions": [{"text": …, "answer": …}, …]} in the file's
                   order, with "choices" where there are any
  --sheet NAME     A workbook's sheet, by its name or its number
  --encoding PAGE  For text that is not Unicode, as in class import`,

  async run(args) {
    const flags = { name: TEXT, sheet: TEXT, encoding: TEXT, "data-dir": TEXT, json: SWITCH };
    const { values, positionals } = readArgs(args, flags, 2);
    const [verb, path] = positionals;
    if (verb !== "import" || path === undefined) fail(`Usage: ${USAGE}`);
    const encoding =
      values.encoding === undefined
        ? undefined
        : oneOf("encoding", values.encoding, LIST_ENCODINGS);
    const { locale } = new Intl.NumberFormat().resolvedOptions();

    const file = await startOf(path, MAX_QUESTION_FILE_BYTES);
    const read = await previewQuestions(file, { sheet: values.sheet, encoding, locale }).catch(
      (error: unknown) => fail(`${path}: ${messageOf(error)}`),
    );
    if (read.problem) fail(`${path}: ${say(read.problem)}`);
    if (read.hasRival) {
      const sheets = read.sheets.join(", ");
      fail(`${path}: More than one sheet holds questions (${sheets}). Add --sheet NAME.`);
    }

    const sets = setCollection(new Files(fileStorage(dataFolder(values["data-dir"])), systemClock));
    await sets.refresh();
    const name = checkedName(values.name ?? shortened(parse(path).name, MAX_NAME_LENGTH));
    const old = sets.list().find((one) => one.name === name) ?? emptySet(name);
    const questions = read.questions.map(({ text, answer, choices }) => ({
      text,
      answer,
      choices,
    }));
    const set = withQuestions(old, questions, newId);
    await sets.put(set);

    const added = set.questions.length - old.questions.length;
    const lines = [
      ...questions.map(({ text, answer }) => `${text}\t${answer}`),
      "",
      ...read.notes.map((note) => say(note)),
      `Added ${added} of these ${questions.length} to the set "${name}".`,
    ];
    console.log(values.json ? JSON.stringify({ questions }) : lines.join("\n"));
  },
};
