import { parse } from "node:path";
import { LIST_ENCODINGS, MAX_LIST_BYTES, NAME_ORDERS } from "../protocol/school-views.ts";
import { MAX_NAME_LENGTH, MAX_PUPILS } from "../rules/classes/school-class.ts";
import { Refusal } from "../rules/refusal.ts";
import { readClassList, Unsure } from "../school/lists/read.ts";
import { classNamed, emptyClass, enrol } from "../school/enrol.ts";
import { classCollection } from "../store/school-formats.ts";
import { Files } from "../store/files.ts";
import { systemClock } from "../node/clock.ts";
import { dataFolder, fileStorage } from "../node/file-storage.ts";
import { messageOf } from "../words/english.ts";
import { fail, oneOf, readArgs, SWITCH, TEXT, type CliCommand } from "./command.ts";
import { startOf } from "./inputs.ts";

const USAGE = "tribulation class import FILE [--name NAME] [CHOICES] [--data-dir DIR] [--json]";

/** The flag that answers each kind of doubt. */
const ANSWERS: Record<Unsure["doubt"]["about"], string> = {
  sheet: " Add --sheet NAME.",
  columns: " Or say where the names are, as in --columns B or --columns B:first,A:last.",
  rows: " Mend the file, or say which rows hold pupils, as in --rows 2-30,33.",
  order: ` Add --order ${NAME_ORDERS.join(" or ")}, or --columns.`,
  name: "",
};

export const command: CliCommand = {
  help: `Usage: ${USAGE}

Stores the names in a class list, and nothing else from it. FILE is CSV, xlsx or
plain text, of at most 1 MB and ${MAX_PUPILS} names.

  --name NAME      The class; by default the file's name. An existing class gains
                   the pupils it lacks, and loses none.
  --data-dir DIR   Where classes and games are kept
  --json           Print {"pupils": [{"name": …}, …]} in the file's order

A list that could be read in two ways is refused, with the reason. Choices:

  --sheet NAME     A workbook's sheet, by its name or its number
  --columns LIST   B for whole names, or letters with their parts: B:first,A:last.
                   A part is whole, first, last, preferred or preferred-last.
  --rows LIST      The rows that hold pupils: 2-30,33 or 4-
  --order ORDER    ${NAME_ORDERS.join(" or ")}, for two halves with no headings
  --encoding PAGE  For text that is not Unicode: windows-1250 to windows-1257,
                   macintosh, shift_jis, gbk, big5 or euc-kr`,

  async run(args) {
    const choiceFlags = { sheet: TEXT, columns: TEXT, rows: TEXT, order: TEXT, encoding: TEXT };
    const flags = { ...choiceFlags, name: TEXT, "data-dir": TEXT, json: SWITCH };
    const { values, positionals } = readArgs(args, flags, 2);
    const [verb, path] = positionals;
    if (verb !== "import" || path === undefined) fail(`Usage: ${USAGE}`);
    const { sheet, columns, rows } = values;
    const given = <Word extends string>(flag: "order" | "encoding", words: readonly Word[]) =>
      values[flag] === undefined ? undefined : oneOf(flag, values[flag], words);
    const [order, encoding] = [given("order", NAME_ORDERS), given("encoding", LIST_ENCODINGS)];

    const choices = { sheet, columns, rows, order, encoding };
    const list = await startOf(path, MAX_LIST_BYTES);
    const storage = fileStorage(dataFolder(values["data-dir"]));
    const classes = classCollection(new Files(storage, systemClock));
    await classes.refresh();
    const name = values.name ?? parse(path).name.slice(0, MAX_NAME_LENGTH);
    const group = classNamed(classes, name) ?? emptyClass(name);
    const { names, notes } = await readClassList(list, choices, group).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const answer = error instanceof Unsure ? ANSWERS[error.doubt.about] : "";
      return fail(`${path}: ${messageOf(error)}${answer}`);
    });
    const { added } = await enrol(classes, group, names);

    const summary = `Added ${added} of these ${names.length} to the class "${group.name}".`;
    console.log(
      values.json
        ? JSON.stringify({ pupils: names.map((pupil) => ({ name: pupil })) })
        : [...names, "", ...notes, summary].join("\n"),
    );
  },
};
