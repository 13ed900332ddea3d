import { EventEmitter } from "eventemitter3";
import { z } from "zod";
import type { ClientHub } from "../clients/client-hub.ts";
import { preferencesSchema, type Preferences } from "../protocol/index.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";

/** Loose, so that a later release's choices survive a visit to this one. */
const schema = z.object({ format: z.literal(1), chosen: preferencesSchema.loose() });

/** Keeps the teacher's preferences. */
export async function servePreferences(hub: ClientHub, files: Files) {
  const format = { schema, newest: 1, whenDamaged: "begin-again" } as const;
  const file = new JsonFile(files, "preferences.json", format);
  const events = new EventEmitter<{ change: [] }>();
  const current = (): Preferences => file.value?.chosen ?? {};
  const publish = () => {
    hub.publish("preferences", current());
    events.emit("change");
  };
  const reload = () => file.load().then(publish);
  const edit = (changes: Preferences) => (old: typeof file.value) => ({
    format: 1 as const,
    chosen: { ...old?.chosen, ...changes },
  });

  /** Holds at once, as a full disk must not keep her from her next class. */
  function chooseClass(classId: string | null): void {
    if (classId === current().classId) return;
    void file.keep(edit({ classId }));
    publish();
  }

  hub.answer("preferences.set", (changes) => file.change(edit(changes)).then(publish));
  hub.answer("lesson.choose", ({ classId }) => chooseClass(classId));
  files.onRewrite(reload);
  await reload();
  return { current, chooseClass, events };
}

export type PreferenceKeeper = Awaited<ReturnType<typeof servePreferences>>;
