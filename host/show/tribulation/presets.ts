import { join } from "node:path";
import { z } from "zod";
import { planSchema, type Plan, type Preset } from "../../protocol/index.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { JsonFile } from "../../store/json-file.ts";
import type { Venue } from "../venue.ts";

const MAX_PRESETS = 100;
const choices = planSchema.pick({ settings: true, seats: true });
const schema = z.object({
  format: z.literal(1),
  saved: z.array(choices.extend({ name: z.string() })),
  last: choices.nullable(),
});
const NONE: z.infer<typeof schema> = { format: 1, saved: [], last: null };

/** Keeps the teacher's presets, and returns a way to remember the latest set-up. */
export function keepPresets({ hub, options }: Venue): (plan: Plan) => void {
  const file = new JsonFile(join(options.dataFolder, "presets.json"), schema);
  const publish = () => {
    const { saved, last } = unlessRefused(() => file.read()) ?? NONE;
    hub.publish(["teacher"], "presets", { saved, last });
  };
  const change = (edit: (saved: Preset[]) => Partial<typeof NONE>) => {
    const stored = file.read() ?? NONE;
    file.write({ ...stored, ...edit(stored.saved) });
    publish();
  };
  const without = (saved: Preset[], name: string) => saved.filter((other) => other.name !== name);

  hub.answer("preset.save", ["teacher"], (preset) =>
    change((saved) => {
      const others = without(saved, preset.name);
      if (others.length >= MAX_PRESETS) {
        refuse("too-many-presets", `There are ${MAX_PRESETS} presets already. Delete one first.`);
      }
      return { saved: [...others, preset].toSorted((a, b) => a.name.localeCompare(b.name)) };
    }),
  );
  hub.answer("preset.delete", ["teacher"], ({ name }) =>
    change((saved) => ({ saved: without(saved, name) })),
  );
  // A backup that has been restored may hold other presets.
  hub.on("open", publish);

  return ({ settings, seats, billing, feature }) => {
    // Pupils' names must be erasable, and a demonstration is not the teacher's own set-up.
    if (billing || !feature || settings.mode === "everyone" || seats.every(({ rival }) => rival))
      return;
    unlessRefused(() => change(() => ({ last: { settings, seats } })));
  };
}
