import { ifAllowed } from "./kept.ts";
import "./theme.css";

const STORED = "tribulation.theme";
const system = matchMedia("(prefers-color-scheme: light)");

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export function chosenTheme(): Theme {
  const stored = ifAllowed(() => localStorage.getItem(STORED));
  return THEMES.find((theme) => theme === stored) ?? "system";
}

function show(): void {
  const theme = chosenTheme();
  const light = theme === "system" ? system.matches : theme === "light";
  document.documentElement.dataset["theme"] = light ? "light" : "dark";
}

export function chooseTheme(theme: Theme): void {
  localStorage.setItem(STORED, theme);
  show();
}

export function switchTheme(): void {
  chooseTheme(document.documentElement.dataset["theme"] === "light" ? "dark" : "light");
}

show();
// Safari 12 has no addEventListener here.
system.addListener(show);
// The console and the projector share a browser, so switching one switches both.
window.addEventListener("storage", ({ key }) => {
  if (key === STORED) show();
});
