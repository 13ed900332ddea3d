import { z } from "zod";
import type { ClientHub } from "../clients/client-hub.ts";
import { preferencesSchema, type Preferences } from "../protocol/index.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";

/** Loose, so that a later release's choices survive a visit to this one. */
const schema = z.object({ format: z.literal(1), chosen: preferencesSchema.loose() });

/** Keeps the teacher's preferences, and returns a way to read them. */
export async function servePreferences(hub: ClientHub, files: Files): Promise<() => Preferences> {
  const file = new JsonFile(files, "preferences.json", {
    schema,
    newest: 1,
    whenDamaged: "begin-again",
  });
  const current = (): Preferences => file.value?.chosen ?? {};
  const publish = () => hub.publish("preferences", current());
  const reload = () => file.load().then(publish);

  hub.answer("preferences.set", async (changes) => {
    await file.change((old) => ({ format: 1, chosen: { ...old?.chosen, ...changes } }));
    publish();
  });
  files.onRewrite(reload);
  await reload();
  return current;
}
