// Rules know no English, so a refusal's `message` is its code. Tests read the sentence instead.
import { Refusal } from "../../host/rules/refusal.ts";
import { messageOf } from "../../host/words/english.ts";

Object.defineProperty(Refusal.prototype, "message", {
  get() {
    return messageOf(this);
  },
});
