import type { Catalogue } from "../../host/words/page.ts";
import { loadWords } from "../client/language.ts";
import "../ui/theme.ts";
import "./homework-page.ts";

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=homework",
  import: "default",
});

void loadWords(words, { mayChoose: true }).then(() => {
  document.body.append(document.createElement("homework-page"));
});
