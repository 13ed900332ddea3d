import { systemClock } from "../node/clock.ts";
import { fileStorage } from "../node/file-storage.ts";
import { Files } from "../store/files.ts";
import { createReadStream } from "node:fs";
import { parse } from "node:path";
import { buffer } from "node:stream/consumers";
import { MAX_LIST_BYTES } from "../protocol/school-views.ts";
import { NAME_ORDERS } from "../rules/classes/name-list.ts";
import { MAX_NAME_LENGTH, MAX_PUPILS } from "../rules/classes/school-class.ts";
import { refuse, Refusal } from "../rules/refusal.ts";
import { readClassList } from "../school/class-list.ts";
import { classNamed, emptyClass, enrol } from "../school/enrol.ts";
import { classCollection } from "../store/school-formats.ts";
import { dataFolder } from "../node/data-folder.ts";
import { errorCode } from "../node/file-errors.ts";
import { messageOf } from "../words/english.ts";
import { readArgs, type CliCommand } from "./command.ts";

const USAGE =
  "tribulation class import FILE [--name NAME] [--order ORDER] [--data-dir DIR] [--json]";

const UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you do not have permission",
};

/** Reads one byte past the limit, which is enough to refuse a file of any size. */
function startOf(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: MAX_LIST_BYTES })).catch((error: unknown) => {
    const cause = UNREADABLE[errorCode(error) ?? ""] ?? String(error);
    return refuse("unreadable", `Cannot read ${path}: ${cause}.`);
  });
}

export const command: CliCommand = {
  help: `Usage: ${USAGE}

Stores the names in a class list, and nothing else from it. FILE is CSV, xlsx or
plain text, of at most 1 MB and ${MAX_PUPILS} names.

  --name NAME     The class; by default the file's name. An existing class gains
                  the pupils it lacks, and loses none.
  --order ORDER   ${NAME_ORDERS.join(" or ")}, for two columns with no headings
  --data-dir DIR  Where classes and games are kept
  --json          Print {"pupils": [{"name": …}, …]} in the file's order`,

  async run(args) {
    const text = { type: "string" } as const;
    const options = {
      name: text,
      order: text,
      "data-dir": text,
      json: { type: "boolean" },
    } as const;
    const { values, positionals } = readArgs(args, options, 2);
    const [verb, path] = positionals;
    if (verb !== "import" || path === undefined) refuse("usage", `Usage: ${USAGE}`);
    const orders = NAME_ORDERS.join(" or ");
    const order = NAME_ORDERS.find((known) => known === values.order);
    if (values.order !== order) refuse("usage", `--order takes ${orders}, not "${values.order}".`);

    const { names, notes } = await readClassList(await startOf(path), order).catch(
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        const flag = error.reason === "name-order" ? ` Add --order ${orders}.` : "";
        return refuse(error.reason, `${path}: ${messageOf(error)}${flag}`);
      },
    );
    const classes = classCollection(
      new Files(fileStorage(dataFolder(values["data-dir"])), systemClock),
    );
    await classes.refresh();
    const name = values.name ?? parse(path).name.slice(0, MAX_NAME_LENGTH);
    const group = classNamed(classes, name) ?? emptyClass(name);
    const { added } = await enrol(classes, group, names);

    const summary = `Added ${added} of these ${names.length} to the class "${group.name}".`;
    console.log(
      values.json
        ? JSON.stringify({ pupils: names.map((pupil) => ({ name: pupil })) })
        : [...names, "", ...notes, summary].join("\n"),
    );
  },
};
