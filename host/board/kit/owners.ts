import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { laptopInput, ownerSchema, type Owner } from "../../protocol/buzzers.ts";
import { refuse } from "../../rules/refusal.ts";
import { JsonFile } from "../../store/json-file.ts";
import { messageOf } from "../../words/english.ts";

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
  if (CLAIM_KEY.test(input)) return "is used to type claims";
  return CONSOLE_KEY.test(input) ? "is used to work the console" : null;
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
export class Owners {
  /** By pin. Every owner has exactly one wired button. */
  wired = IN_PIN_ORDER;
  inputs = USUAL_INPUTS;
  /** Why the buttons are not being remembered. Changes still hold until the host stops. */
  trouble: string | null = null;
  /** Such a file is kept as it is until `forget`. */
  private unreadable = false;
  private readonly file: JsonFile<z.infer<typeof schema>>;

  constructor(dataFolder: string) {
    this.file = new JsonFile(join(dataFolder, "buttons.json"), schema);
    try {
      const stored = this.file.read();
      if (stored) ({ wired: this.wired, inputs: this.inputs } = stored);
    } catch (error) {
      this.unreadable = true;
      this.note(error);
    }
  }

  get rearranged(): boolean {
    const usual = isDeepStrictEqual([this.wired, this.inputs], [IN_PIN_ORDER, USUAL_INPUTS]);
    return !usual || this.unreadable;
  }

  /** The owner's old button goes to whoever had this one. */
  giveButton(button: number, owner: Owner): void {
    const loser = this.wired[button] ?? owner;
    this.wired = this.wired.with(this.wired.indexOf(owner), loser).with(button, owner);
    this.save();
  }

  giveInput(input: string, owner: Owner | null): void {
    const why = whyNot(input);
    if (why) {
      refuse(
        "key-in-use",
        `The ${input.slice(4).toUpperCase()} key ${why}, so it cannot be given away. Press ` +
          "another button or, if the device's maker lets you, set it to send a key such as F7.",
      );
    }
    const others = Object.entries(this.inputs).filter(([name]) => name !== input);
    if (others.length >= MOST_INPUTS) {
      refuse("too-many-inputs", `${MOST_INPUTS} keys and buttons is the most. Remove one first.`);
    }
    this.inputs = Object.fromEntries(owner === null ? others : [...others, [input, owner]]);
    this.save();
  }

  forget(): void {
    this.wired = IN_PIN_ORDER;
    this.inputs = USUAL_INPUTS;
    this.unreadable = false;
    this.save();
  }

  private save(): void {
    if (this.unreadable) return;
    try {
      this.file.write({ format: 1, wired: this.wired, inputs: this.inputs });
      this.trouble = null;
    } catch (error) {
      this.note(error);
    }
  }

  private note(error: unknown): void {
    const cause = messageOf(error);
    this.trouble = `Whose button is whose will not be remembered. ${cause}`;
  }
}
