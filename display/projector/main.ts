import { setWords, type Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connection.ts";
import { loadScreens } from "../games/table.ts";
import { ProjectorPage } from "./projector-page.ts";

setWords(
  import.meta.glob<Catalogue>("../../host/words/en/{common,names,stage-*}.json", {
    eager: true,
    import: "default",
  }),
);

void loadScreens("projector").then((games) => {
  connect({ role: "projector" });
  document.body.append(new ProjectorPage(games));
});
