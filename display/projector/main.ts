import type { Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connection.ts";
import { loadWords } from "../client/language.ts";
import { loadScreens } from "../games/table.ts";
import { ProjectorPage } from "./projector-page.ts";

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=projector",
  import: "default",
});

const connection = connect({ role: "projector" });
void Promise.all([loadScreens("projector"), loadWords(words, { connection })]).then(([games]) => {
  document.body.append(new ProjectorPage(games));
  connection.repeat();
});
