// The steps that drive the console. A journey says what the teacher does; only this knows how.

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

const PLACES = {
  Register: "Class",
  Teams: "Class",
  League: "Class",
  Reports: "Class",
  Buzzers: "Settings",
  Tablets: "Settings",
  Backups: "Settings",
};

/** Says that only the teacher sees the console, so that games keep its header and nothing is covered. */
export const ownScreen = (teacher) => teacher.request("preferences.set", { mirrored: false });

/** Goes to a screen, such as "Today" or "Now playing", or to one of the tabs in `PLACES`. */
export async function goTo(desk, name) {
  const screen = PLACES[name];
  await press(desk.getByRole("navigation", { name: "Console" }), screen ?? name);
  if (screen) await press(desk.getByRole("navigation", { name: screen }), name);
}

export const openBuzzers = (desk) => goTo(desk, "Buzzers");

/** Opens Change, and taps each of the choices in turn, such as "Whiteboards" and "5 minutes". */
export async function changeLesson(desk, ...choices) {
  await goTo(desk, "Today");
  await press(desk, "Change");
  for (const choice of choices) await press(desk.locator("change-screen"), choice);
}

/** Change, on a buzzer game that goes through all its disks. */
export const buzzerLesson = (desk, ...choices) =>
  changeLesson(desk, "Buzzers", "No time limit", ...choices);

/** From Today or from Change. */
export const start = (desk) => press(desk, "Start");

/** Types a class in, and ends on its register. */
export async function addClass(desk, names, name = "") {
  await goTo(desk, "Today");
  await desk.getByRole("button", { name: /^(Paste the names|New class)$/ }).click();
  await desk.getByLabel("Class name").fill(name);
  await desk.getByLabel("Names", { exact: true }).fill(names.join("\n"));
  await press(desk, "Save names");
  await press(desk.locator("today-screen"), "Register");
}

/** Goes ahead with what the console has asked about, by the name of that button. */
export const confirm = (desk, name) => press(desk.getByRole("dialog"), name);

/** Takes both steps to something that is covered while the class can see the screen. */
export async function uncover(desk) {
  await press(desk, "Show…");
  await confirm(desk, "Show it now");
}
