import { phrase } from "../rules/phrase.ts";
import type { Files } from "../store/files.ts";
import { z } from "zod";
import { laptopInput, ownerSchema, type Owner } from "../protocol/buzzers.ts";
import { refuse } from "../rules/refusal.ts";
import { JsonFile } from "../store/json-file.ts";
import { say } from "../words/english.ts";

const IN_PIN_ORDER: Owner[] = [0, 1, 2, 3, 4, 5, "reveal"];
const MOST_INPUTS = 60;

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

const CLAIM_KEY = /^key:([a-g0-9*+()-]|enter|backspace)$/;
const CONSOLE_KEY = /^key:([suhxkvlw]|escape|tab|shift|control|alt|altgraph|meta|capslock)$/;

function whyNot(input: string): string | null {
  if (CLAIM_KEY.test(input)) return "key-in-use.claims";
  return CONSOLE_KEY.test(input) ? "key-in-use.console" : null;
}

const schema = z.object({
  format: z.literal(1),
  wired: z
    .array(ownerSchema)
    .length(IN_PIN_ORDER.length)
    .refine((wired) => new Set(wired).size === wired.length),
  inputs: z.record(
    laptopInput.refine((input) => !whyNot(input)),
    ownerSchema,
  ),
});

/** Which button is whose, remembered from one lesson to the next. */
export class ButtonMap {
  /** By pin. Every owner has exactly one wired button. */
  wired = IN_PIN_ORDER;
  inputs = USUAL_INPUTS;
  private readonly files: Files;
  private readonly file: JsonFile<z.infer<typeof schema>>;

  constructor(files: Files) {
    this.files = files;
    this.file = new JsonFile(files, "buttons.json", { schema, newest: 1, whenDamaged: "leave" });
  }

  async load(): Promise<void> {
    const stored = await this.file.load();
    if (stored) ({ wired: this.wired, inputs: this.inputs } = stored);
  }

  /** Why the buttons are not being remembered. Changes still hold until the host stops. */
  get trouble(): string | null {
    const { path, problem } = this.file;
    const [file, cause] = [this.files.nameOf(path), this.files.failure(path)];
    const why = problem ?? (cause && phrase("not-saved.file", { file, cause }));
    return why && say("buttons.not-saved", { why });
  }

  get rearranged(): boolean {
    const spelt = (wired: Owner[], inputs: object) =>
      JSON.stringify([wired, Object.entries(inputs).sort(([a], [b]) => a.localeCompare(b))]);
    return (
      spelt(this.wired, this.inputs) !== spelt(IN_PIN_ORDER, USUAL_INPUTS) ||
      this.file.problem !== null
    );
  }

  /** The owner's old button goes to whoever had this one. */
  giveButton(button: number, owner: Owner): void {
    const loser = this.wired[button] ?? owner;
    this.wired = this.wired.with(this.wired.indexOf(owner), loser).with(button, owner);
    this.save();
  }

  giveInput(input: string, owner: Owner | null): void {
    const why = whyNot(input);
    if (why) refuse(why, { key: input.slice(4).toUpperCase() });
    const others = Object.entries(this.inputs).filter(([name]) => name !== input);
    if (others.length >= MOST_INPUTS) refuse("too-many-inputs.given", { most: MOST_INPUTS });
    this.inputs = Object.fromEntries(owner === null ? others : [...others, [input, owner]]);
    this.save();
  }

  /** A file that cannot be read is kept as it is until now. */
  async forget(): Promise<void> {
    if (this.file.problem) await this.file.beginAgain();
    this.wired = IN_PIN_ORDER;
    this.inputs = USUAL_INPUTS;
    this.save();
  }

  private save(): void {
    const { wired, inputs } = this;
    void this.file.keep(() => ({ format: 1, wired, inputs }));
  }
}
