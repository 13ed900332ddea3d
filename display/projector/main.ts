import { setWords, type Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connected-element.ts";
import "./projector-page.ts";

setWords(
  import.meta.glob<Catalogue>("../../host/words/en/{common,names}.json", {
    eager: true,
    import: "default",
  }),
);

connect({ role: "projector" });
document.body.append(document.createElement("projector-page"));
