import type { ClientHub } from "../clients/client-hub.ts";
import type { Phrase } from "../rules/phrase.ts";
import { say } from "../words/english.ts";

/** Tells the teacher something, or takes it back. */
export function showNotice(hub: ClientHub, notice: Phrase | null): void {
  hub.publish("notice", notice && say(notice));
  hub.publish("noticePhrase", notice);
}
