// Rules know no English, so a refusal's `message` is its code. Tests read the sentence instead.
import { Refusal } from "../../host/rules/refusal.ts";
import { messageOf } from "../../host/words/english.ts";
import { setWords } from "../../host/words/page.ts";

// The pages that tests connect say the host's refusals with these.
setWords(import.meta.glob("../../host/words/en/*.json", { eager: true, import: "default" }));

Object.defineProperty(Refusal.prototype, "message", {
  get() {
    return messageOf(this);
  },
});
