import type { Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connection.ts";
import { followDevice } from "../client/device.ts";
import { loadWords } from "../client/language.ts";
import { stayAwake } from "../client/stay-awake.ts";
import { loadScreens } from "../games/table.ts";
import "../ui/theme.ts";
import { PlayerPage } from "./player-page.ts";

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=player",
  import: "default",
});

const connection = connect({ role: "player" });
followDevice(connection);
stayAwake(connection, ({ player }) => typeof player === "object");
const loading = loadWords(words, { connection, mayChoose: true });
void Promise.all([loadScreens("player"), loading]).then(() => {
  // The element is in the HTML already, holding the words for a browser that is too old.
  customElements.define("player-page", PlayerPage);
  connection.repeat();
});
