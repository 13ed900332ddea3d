import type { Catalogue } from "../../host/words/page.ts";
import { connect } from "../client/connection.ts";
import { browserLocale, loadWords } from "../client/language.ts";
import { stayAwake } from "../client/stay-awake.ts";
import { loadScreens } from "../games/table.ts";
import { catchUp } from "../panels/buzzers/laptop-inputs.ts";
import { TeacherConsole } from "./teacher-console.ts";
import { chooseClass } from "../panels/class/panel.ts";

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=teacher",
  import: "default",
});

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
const key = localStorage.getItem(STORED_KEY) ?? undefined;
const connection = connect({ role: "teacher", key, catchUp });
stayAwake(connection, ({ inPlay }) => inPlay);

// Until she chooses a language, the projector and the tablets follow her browser's.
let hasReported = false;
connection.listen((event) => {
  if (hasReported || event.type !== "part" || event.name !== "preferences") return;
  hasReported = true;
  // Until format 3 the browser remembered the class on Today.
  const classId = localStorage.getItem("tribulation-class");
  localStorage.removeItem("tribulation-class");
  if (classId) chooseClass(classId === "none" ? null : classId);
  if (event.value.browserLocale === browserLocale()) return;
  connection.request("preferences.set", { browserLocale: browserLocale() }).catch(() => undefined);
});

const loading = [
  loadScreens("teacher"),
  loadScreens("projector"),
  loadWords(words, { connection }),
];
void Promise.all(loading).then(() => {
  document.getElementById("loading")?.remove();
  document.body.append(new TeacherConsole());
  connection.repeat();
});
