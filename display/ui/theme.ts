import "./theme.css";

const STORED = "tribulation.theme";

function show(theme: string | null): void {
  document.documentElement.dataset["theme"] = theme === "light" ? "light" : "dark";
}

export function switchTheme(): void {
  const theme = document.documentElement.dataset["theme"] === "light" ? "dark" : "light";
  show(theme);
  localStorage.setItem(STORED, theme);
}

try {
  show(localStorage.getItem(STORED));
} catch {
  // A school's tablet may forbid storage, and then keeps the dark theme.
}

// The console and the projector share a browser, so switching one switches both.
window.addEventListener("storage", ({ key, newValue }) => {
  if (key === STORED) show(newValue);
});
