// `buttons.json` of format 1 knew of one Uno, on which every button had an owner of its own.
import { z } from "zod";
import { UNO } from "../../protocol/board.ts";
import { ownerSchema } from "../../protocol/buzzers.ts";

const first = z.looseObject({
  format: z.literal(1),
  wired: z
    .array(ownerSchema)
    .length(UNO.buttonPins.length)
    .refine((wired) => new Set(wired).size === wired.length),
});

export function upgradedButtons(stored: unknown): unknown {
  const { data } = first.safeParse(stored);
  return data ? { ...data, format: 2, boards: [{ identity: null, wired: data.wired }] } : stored;
}
