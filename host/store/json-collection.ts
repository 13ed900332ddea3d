import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import type { Competition } from "../rules/league/competition.ts";
import { refuse, Refusal } from "../rules/refusal.ts";
import { JsonFile } from "./json-file.ts";
import { messageOf } from "../words/english.ts";

export const newId = (): string => randomBytes(6).toString("hex");

const ids = z.array(z.string());
const number = z.int().min(0);
const pair = z.tuple([number, number]);
const stored = z.object({ format: z.literal(1), id: z.string().regex(/^\w+$/), name: z.string() });

export const classSchema = stored.extend({
  pupils: z.array(z.object({ id: z.string(), name: z.string() })),
  absent: z.object({ day: z.string(), pupils: ids }),
  teams: z.array(z.object({ name: z.string(), pupils: ids })),
});

export const competitionSchema = stored.extend({
  classId: z.string(),
  game: z.enum(["tribulation", "battle-dice"]),
  entrants: z.array(z.object({ team: z.string().nullable(), pupils: ids, withdrawn: z.boolean() })),
  draw: z.discriminatedUnion("type", [
    z.object({ type: z.literal("league"), rounds: z.array(z.array(pair)) }),
    z.object({ type: z.literal("knock-out"), slots: z.array(number.nullable()) }),
  ]),
  entered: z.record(
    z.string(),
    z.object({
      winner: number.nullable(),
      scores: pair.nullable(),
      source: z.enum(["entered", "walkover"]),
    }),
  ),
  struck: ids,
});

/** A folder with one file for each item. It holds nothing in memory: the command line writes too. */
export class JsonCollection<Item extends { id: string; name: string }> {
  readonly #folder: string;
  readonly #noun: string;
  readonly #schema: z.ZodType<Item & { format: number }>;

  constructor(folder: string, noun: string, schema: z.ZodType<Item & { format: number }>) {
    this.#folder = folder;
    this.#noun = noun;
    this.#schema = schema;
  }

  /** One damaged file must not hide the others, so it is reported beside them. */
  list(): { items: Item[]; troubles: string[] } {
    const [items, troubles]: [Item[], string[]] = [[], []];
    for (const file of existsSync(this.#folder) ? readdirSync(this.#folder) : []) {
      try {
        if (/^\w+\.json$/.test(file)) items.push(this.get(file.replace(".json", "")));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        troubles.push(messageOf(error));
      }
    }
    items.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    return { items, troubles };
  }

  get(id: string): Item {
    return this.#file(id).read() ?? refuse("not-found", `That ${this.#noun} has been deleted.`);
  }

  put(item: Item): void {
    this.#file(item.id).write({ ...item, format: 1 });
  }

  change(id: string, how: (item: Item) => Item): void {
    this.put(how(this.get(id)));
  }

  remove(id: string): void {
    rmSync(this.#file(id).path, { force: true });
  }

  #file(id: string) {
    return new JsonFile(join(this.#folder, `${id}.json`), this.#schema);
  }
}

export const classCollection = (folder: string) =>
  new JsonCollection<SchoolClass>(join(folder, "classes"), "class", classSchema);

export const competitionCollection = (folder: string) =>
  new JsonCollection<Competition>(join(folder, "competitions"), "competition", competitionSchema);
