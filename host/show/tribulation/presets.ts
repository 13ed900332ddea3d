import type { GameRegistry } from "../game-registry.ts";
import { z } from "zod";
import type { ClientHub } from "../../clients/client-hub.ts";
import { MAX_NAME_LENGTH, planSchema, type Plan, type Preset } from "../../protocol/index.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Files } from "../../store/files.ts";
import { JsonFile } from "../../store/json-file.ts";
import { migrateTables } from "../../store/migrations/settings.ts";

const MAX_PRESETS = 100;
const choices = planSchema.pick({ settings: true, seats: true });
const schema = z.object({
  // Format 2 may hold an edition, which the first release would play as the boxed game.
  format: z.literal([1, 2]).transform(() => 2 as const),
  saved: z.array(z.preprocess(migrateTables, choices.extend({ name: z.string() }))),
  last: z.preprocess(migrateTables, choices).nullable(),
});
const NONE: z.infer<typeof schema> = { format: 2, saved: [], last: null };

/** Keeps the teacher's presets, and returns a way to remember the latest set-up. */
export async function keepPresets(
  hub: ClientHub,
  registry: GameRegistry,
  files: Files,
): Promise<(plan: Plan) => void> {
  const file = new JsonFile(files, "presets.json", {
    schema,
    newest: 2,
    whenDamaged: "begin-again",
  });
  const publish = () => {
    const { saved, last } = file.value ?? NONE;
    hub.publish("presets", { saved, last });
  };
  const reload = () => file.load().then(publish);
  const change = (edit: (saved: Preset[]) => Preset[]) =>
    file.change((old) => ({ ...(old ?? NONE), saved: edit(old?.saved ?? []) })).then(publish);
  const without = (saved: Preset[], name: string) => saved.filter((other) => other.name !== name);

  hub.answer("preset.save", (preset) =>
    change((saved) => {
      const others = without(saved, preset.name);
      if (others.length >= MAX_PRESETS) refuse("too-many-presets.full", { most: MAX_PRESETS });
      return [...others, preset].toSorted((a, b) => a.name.localeCompare(b.name));
    }),
  );
  hub.answer("preset.delete", ({ name }) => change((saved) => without(saved, name)));
  registry.on("forgotten", (_, scrub) => {
    const edit = (key: string, value: unknown) =>
      key === "name" ? scrub(String(value)).slice(0, MAX_NAME_LENGTH) : value;
    const scrubbed = (old: typeof NONE | null) =>
      JSON.parse(JSON.stringify(old ?? NONE), edit) as typeof NONE;
    if (file.value) void file.keep(scrubbed);
    publish();
  });
  files.onRewrite(reload);
  await reload();

  return ({ settings, seats, billing, feature }) => {
    // Pupils' names must be erasable, and a demonstration is not the teacher's own set-up.
    if (billing || !feature || settings.mode !== "buzzer" || seats.every(({ rival }) => rival))
      return;
    void file.keep((old) => ({ ...(old ?? NONE), last: { settings, seats } }));
    publish();
  };
}
