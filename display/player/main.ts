import type { Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connection.ts";
import { loadWords } from "../client/language.ts";
import { loadScreens } from "../games/table.ts";
import "../ui/theme.ts";
import { PlayerPage } from "./player-page.ts";

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=player",
  import: "default",
});

// The code in a newly scanned address is read as the page starts.
window.addEventListener("hashchange", () => location.reload());

const connection = connect({ role: "player" });
const loading = loadWords(words, { connection, mayChoose: true });
void Promise.all([loadScreens("player"), loading]).then(() => {
  // Plain HTTP has no wake lock, so tablets do sleep. A socket can outlive that in name only, and
  // the page's clock may have stood still: a new one gets the clock measured afresh.
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") connection.reconnect();
  });
  window.addEventListener("online", () => connection.reconnect());
  window.addEventListener("offline", () => connection.reconnect());

  // The element is in the HTML already, holding the words for a browser that is too old.
  customElements.define("player-page", PlayerPage);
  connection.repeat();
});
