import { z } from "zod";
import { randomBelow } from "../ports/crypto.ts";
import { UNO } from "../protocol/board.ts";
import { laptopInput, ownerSchema, type Owner, type Wiring } from "../protocol/buzzers.ts";
import { MAX_TEAMS, MOST_WIRED_BOARDS } from "../protocol/constants.ts";
import { isSameButton, readInput } from "../protocol/inputs.ts";
import { range } from "../rules/lists.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";
import { upgradedButtons } from "../store/migrations/buttons.ts";

const UNO_BUTTONS = UNO.buttonPins.length;
const MOST_INPUTS = 60;
const MOST_RADIO_SET = 2 ** 28 - 1;

/** Far apart on the keyboard, and none of them a character of a claim. */
const USUAL_INPUTS: Record<string, Owner> = {
  "key:q": 0,
  "key:p": 1,
  "key:z": 2,
  "key:m": 3,
  "key:t": 4,
  "key:n": 5,
  "key:space": "reveal",
};

/** Without these the console cannot be worked by keyboard, or the browser takes the next key. */
const KEPT_KEY = /^(escape|tab|shift|control|alt|altgraph|meta|capslock)$/;

function keptKey(name: string): string | undefined {
  const input = readInput(name);
  return "key" in input && KEPT_KEY.test(input.key) ? input.key : undefined;
}

const inputs = z.record(
  laptopInput.refine((input) => !keptKey(input)),
  ownerSchema,
);
const schema = z.preprocess(
  upgradedButtons,
  z.object({
    format: z.literal(2),
    boards: z
      .array(
        z.object({
          identity: z.string().nullable(),
          wired: z.array(ownerSchema.nullable()).min(1).max(64),
        }),
      )
      .min(1)
      .max(MOST_WIRED_BOARDS),
    inputs,
    radios: z
      .record(
        z.string().regex(/^\d{1,9}$/),
        z
          .int()
          .min(0)
          .max(MAX_TEAMS - 1),
      )
      .default({}),
    radioSet: z.int().min(1).max(MOST_RADIO_SET).nullable().default(null),
    isVirtual: z.boolean().default(false),
  }),
);
type Stored = z.infer<typeof schema>;

/**
 * The wiring for a board with another number of buttons. Its last is the reveal, and those that are
 * new go to teams that have none.
 */
function resized(wired: Wiring, buttons: number, elsewhere: Wiring = []): Wiring {
  if (wired.length === buttons) return wired;
  const kept = wired.slice(0, -1).slice(0, buttons - 1);
  const free = range(0, MAX_TEAMS - 1).filter((team) => ![...kept, ...elsewhere].includes(team));
  const added = Array.from({ length: buttons - 1 - kept.length }, (_, n) => free[n] ?? null);
  return [...kept, ...added, "reveal"];
}

const usualBoards = (buttons = UNO_BUTTONS): Stored["boards"] => [
  { identity: null, wired: resized([], buttons) },
];

/** Which button is whose, remembered from one lesson to the next. */
export class ButtonMap {
  /** A board's number is its place in this list. One that has only played alone has no identity. */
  boards = usualBoards();
  inputs = USUAL_INPUTS;
  /** The team of each table's micro:bit, by its id. Children's own are kept with their class. */
  radios: Stored["radios"] = {};
  /** What this computer's micro:bits call themselves on the air, once it has had any. */
  radioSet: number | null = null;
  /** She has chosen the virtual board. A port is not remembered, as its name may change. */
  isVirtual = false;
  private readonly file: JsonFile<Stored>;

  constructor(files: Files) {
    this.file = new JsonFile(files, "buttons.json", { schema, newest: 2, whenDamaged: "leave" });
  }

  async load(): Promise<void> {
    const stored = await this.file.load();
    if (!stored) return;
    const { boards, inputs, radios, radioSet, isVirtual } = stored;
    Object.assign(this, { boards, inputs, radios, radioSet, isVirtual });
  }

  /** Why the buttons are not being remembered. Changes still hold until the host stops. */
  get trouble(): Phrase | null {
    const why = this.file.trouble;
    return why && phrase("buttons.not-saved", { why });
  }

  get rearranged(): boolean {
    const spelt = (boards: Stored["boards"], keys: object) =>
      JSON.stringify([boards, Object.entries(keys).sort(([a], [b]) => a.localeCompare(b))]);
    const usual = spelt(usualBoards(this.boards[0]?.wired.length), USUAL_INPUTS);
    const hasRadios = Object.keys(this.radios).length > 0;
    return spelt(this.boards, this.inputs) !== usual || hasRadios || this.file.problem !== null;
  }

  /** Whose each button is, on a board with this many. */
  wiring(board: number, buttons: number): Wiring {
    const wired = this.boards[board]?.wired ?? [];
    if (wired.length === buttons) return wired;
    const elsewhere = this.boards.flatMap((other, n) => (n === board ? [] : other.wired));
    return resized(wired, buttons, elsewhere);
  }

  /** Notes what is plugged in under that number, which may be the next that is free. */
  recognise(board: number, buttons: number, identity?: string): void {
    const was = this.boards[board];
    const wired = this.wiring(board, buttons);
    const known = identity ?? was?.identity ?? null;
    if (wired === was?.wired && known === was.identity) return;
    this.boards = this.boards.toSpliced(board, 1, { identity: known, wired });
    if (known !== null) this.save();
  }

  /** The owner's old button, on whichever board, goes to whoever had this one. */
  giveButton(board: number, button: number, owner: Owner): void {
    const loser = this.boards[board]?.wired[button] ?? null;
    if (loser === owner) return;
    const from = this.boards[board]?.wired.includes(owner)
      ? board
      : this.boards.findIndex(({ wired }) => wired.includes(owner));
    this.rewire((was, n, pin) => {
      if (n === board && pin === button) return owner;
      return n === from && pin === this.boards[n]?.wired.indexOf(owner) ? loser : was;
    });
  }

  /** Leaves an owner with no button on these boards. */
  takeButtons(owner: Owner, boards: number[]): void {
    this.rewire((was, board) => (was === owner && boards.includes(board) ? null : was));
  }

  giveInput(input: string, owner: Owner | null): void {
    const key = keptKey(input);
    if (key) refuse("key-in-use.console", { key: key.toUpperCase() });
    const others = Object.entries(this.inputs).filter(([name]) => !isSameButton(name, input));
    if (others.length >= MOST_INPUTS) refuse("too-many-inputs.given", { most: MOST_INPUTS });
    this.inputs = Object.fromEntries(owner === null ? others : [...others, [input, owner]]);
    this.save();
  }

  giveRadio(id: number, team: number | null): void {
    const others = Object.entries(this.radios).filter(([other]) => other !== String(id));
    this.radios = Object.fromEntries(team === null ? others : [...others, [id, team]]);
    this.save();
  }

  /** It is drawn when it is first needed. */
  ownRadioSet(): number {
    if (this.radioSet !== null) return this.radioSet;
    this.radioSet = 1 + randomBelow(MOST_RADIO_SET);
    this.save();
    return this.radioSet;
  }

  /**
   * Takes an owner's micro:bits and keys away, but for one key. Whoever then has none gets the
   * usual, if it is free.
   */
  takeInputs(owner: Owner, kept?: string): void {
    this.radios = Object.fromEntries(
      Object.entries(this.radios).filter(([, has]) => has !== owner),
    );
    const left = Object.entries(this.inputs).filter(
      ([name, has]) => has !== owner || name === kept,
    );
    const usual = Object.entries(USUAL_INPUTS).filter(([key, whose]) =>
      left.every(([name, has]) => has !== whose && !isSameButton(name, key)),
    );
    this.inputs = Object.fromEntries([...left, ...usual]);
    this.save();
  }

  chooseVirtual(isVirtual: boolean): void {
    if (isVirtual === this.isVirtual) return;
    this.isVirtual = isVirtual;
    this.save();
  }

  /** A file that cannot be read is kept as it is until now. */
  async forget({ keepsRadioSet = false } = {}): Promise<void> {
    if (this.file.problem) await this.file.beginAgain();
    this.boards = usualBoards();
    this.inputs = USUAL_INPUTS;
    this.radios = {};
    if (!keepsRadioSet) this.radioSet = null;
    this.save();
  }

  private rewire(ownerOf: (was: Owner | null, board: number, button: number) => Owner | null) {
    this.boards = this.boards.map(({ identity, wired }, board) => ({
      identity,
      wired: wired.map((was, button) => ownerOf(was, board, button)),
    }));
    this.save();
  }

  private save(): void {
    const { boards, inputs, radios, radioSet, isVirtual } = this;
    const stored: Stored = { format: 2, boards, inputs, radios, radioSet, isVirtual };
    void this.file.keep(() => stored);
  }
}
