import { EventEmitter } from "eventemitter3";
import type { ClientHub } from "../clients/client-hub.ts";
import type { Preferences } from "../protocol/index.ts";
import { isSame } from "../rules/lists.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";
import { HER_CHOICES, HER_CHOICES_PATH, hersIn, PREFERENCES } from "../store/preference-formats.ts";

/** Keeps the teacher's preferences. */
export async function servePreferences(hub: ClientHub, files: Files) {
  const file = new JsonFile(files, "preferences.json", PREFERENCES);
  const hers = new JsonFile(files, HER_CHOICES_PATH, HER_CHOICES);
  const events = new EventEmitter<{ change: [] }>();
  const current = (): Preferences => file.value?.chosen ?? {};
  const publish = () => {
    hub.publish("preferences", current());
    events.emit("change");
  };
  const edit = (changes: Preferences) => (old: typeof file.value) => ({
    format: 1 as const,
    chosen: { ...old?.chosen, ...changes },
  });

  /** Her choices are copied into this computer's, so that they hold before her folder is open. */
  async function reload(): Promise<void> {
    await Promise.all([file.load(), hers.load()]);
    const choices = hersIn(hers.value?.chosen ?? {});
    if (!isSame({ ...current(), ...choices }, current())) void file.keep(edit(choices));
    publish();
  }

  /** Holds at once, as a full disk must not keep her from her next class. */
  function chooseClass(classId: string | null): void {
    if (classId === current().classId) return;
    void file.keep(edit({ classId }));
    publish();
  }

  hub.answer("preferences.set", async (changes) => {
    if (!isSame(hersIn(changes), {})) await hers.change(edit(hersIn(changes)));
    await file.change(edit(changes));
    publish();
  });
  hub.answer("lesson.choose", ({ classId }) => chooseClass(classId));
  files.onRewrite(reload);
  await reload();
  return { current, chooseClass, events };
}

export type PreferenceKeeper = Awaited<ReturnType<typeof servePreferences>>;
