import { setWords, type Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connection.ts";
import { loadScreens } from "../games/table.ts";
import { catchUp } from "../panels/buzzers/laptop-inputs.ts";
import { TeacherConsole } from "./teacher-console.ts";

setWords(
  import.meta.glob<Catalogue>(["../../host/words/en/*.json", "!**/{pdf,pdf-*,doctor}.json"], {
    eager: true,
    import: "default",
  }),
);

const STORED_KEY = "tribulation.key";

/** The screen may be mirrored to the class, so the key leaves the address bar at once. */
function takeKeyFromAddress(): boolean {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return false;
  localStorage.setItem(STORED_KEY, key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

// Pasting the address into a console that is already open changes only its hash.
window.addEventListener("hashchange", () => {
  if (takeKeyFromAddress()) location.reload();
});

takeKeyFromAddress();
void Promise.all([loadScreens("teacher"), loadScreens("projector")]).then(([games, projected]) => {
  connect({ role: "teacher", key: localStorage.getItem(STORED_KEY) ?? undefined, catchUp });
  document.body.append(new TeacherConsole(games, projected));
});
