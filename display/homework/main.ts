import { say, setWords, type Catalogue } from "../../host/words/page.ts";
import "../ui/theme.ts";
import "./homework-page.ts";

setWords(
  import.meta.glob<Catalogue>(
    "../../host/words/en/{common,names,tribulation-rules,homework,player-*,stage-*}.json",
    { eager: true, import: "default" },
  ),
);

document.title = say("own-homework.title");
document.body.append(document.createElement("homework-page"));
