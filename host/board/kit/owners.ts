import { join } from "node:path";
import { z } from "zod";
import { laptopInput, ownerSchema, type Owner } from "../../protocol/kit.ts";
import { refuse } from "../../rules/refusal.ts";
import { JsonFile } from "../../store/json-file.ts";

const IN_PIN_ORDER = [0, 1, 2, 3, 4, 5];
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

const CLAIM_KEY = /^key:([a-g0-9]|enter|backspace)$/;
const CONSOLE_KEY = /^key:([suhxkvlw]|escape|tab|shift|control|alt|altgraph|meta|capslock)$/;

function whyNot(input: string): string | null {
  if (CLAIM_KEY.test(input)) return "is used to type claims";
  return CONSOLE_KEY.test(input) ? "is used to work the console" : null;
}

const schema = z.object({
  format: z.literal(1),
  seats: z
    .array(z.int())
    .refine((seats) => seats.toSorted((a, b) => a - b).join() === IN_PIN_ORDER.join()),
  inputs: z.record(
    laptopInput.refine((input) => !whyNot(input)),
    ownerSchema,
  ),
});

/** Which button is whose, remembered from one lesson to the next. */
export class Owners {
  /** By pin. Every seat has exactly one buzzer, and so one lamp. */
  seats = IN_PIN_ORDER;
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
      if (stored) ({ seats: this.seats, inputs: this.inputs } = stored);
    } catch (error) {
      this.unreadable = true;
      this.note(error);
    }
  }

  /** The seat's old buzzer goes to whoever had this one. */
  giveButton(button: number, seat: number): void {
    const loser = this.seats[button] ?? seat;
    this.seats = this.seats.map((had, pin) => (pin === button ? seat : had === seat ? loser : had));
    this.save();
  }

  giveInput(input: string, owner: Owner | null): void {
    const why = whyNot(input);
    if (why) {
      refuse(
        "key-in-use",
        `The ${input.slice(4).toUpperCase()} key ${why}, so it cannot be a buzzer. Press another, ` +
          "or set the buzzer to send another key, such as F7.",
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
    this.seats = IN_PIN_ORDER;
    this.inputs = USUAL_INPUTS;
    this.unreadable = false;
    this.save();
  }

  private save(): void {
    if (this.unreadable) return;
    try {
      this.file.write({ format: 1, seats: this.seats, inputs: this.inputs });
      this.trouble = null;
    } catch (error) {
      this.note(error);
    }
  }

  private note(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    this.trouble = `Whose button is whose will not be remembered. ${cause}`;
  }
}
