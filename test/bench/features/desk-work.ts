// What she does at the console outside a lesson.
import { goTo } from "../../support/console.ts";
import { putAway } from "./lessons.ts";
import { named } from "./visit.ts";

const HANDED_OVER = ["handed-over"];
const tab = (desk, bar, name) => named(desk.getByRole("navigation", { name: bar }), name);
const inDialog = (desk, name) => named(desk.getByRole("dialog"), name);

/** These must not grow with the years. */
export const DAILY = ["opening", "Today", "Today: another class", "Start", "a term's report"];

export async function dailyWork(visit, classes) {
  const { desk } = visit;
  const [own, other] = classes;
  const today = [other ? "[data-lesson]" : "button.start"];
  if (other) {
    await desk.locator("[data-lesson]").first().waitFor();
    await visit.time("Today: another class", today, named(desk, other.name));
    await named(desk, own.name).click();
  }
  await goTo(desk, "Print");
  await visit.time("Today", today, tab(desk, "Console", "Today"));
  await visit.time("Start", ["[data-phase]"], desk.locator("button.start"));
  const [{ id: lesson }] = await visit.part("lessons");
  await putAway(visit);
  await goTo(desk, "Register");
  await visit.time("a term's report", ["div.sheet"], tab(desk, "Class", "Reports"));
  await visit.ask("lesson.delete", { lesson });
}

async function theClass(visit) {
  const { desk } = visit;
  await goTo(desk, "Register");
  const lines = desk.locator("class-register li");
  for (const nth of [0, 0]) await visit.tap("register: absent", ["li, h2"], lines.nth(nth));
  await visit.time("the league's table", ["tbody tr"], tab(desk, "Class", "League"));
  await goTo(desk, "Reports");
  await visit.time(
    "print: the report",
    HANDED_OVER,
    named(desk.locator("reports-panel"), /^Print$/),
  );
  await visit.time("print: parents' pages", HANDED_OVER, named(desk, "Print the parents"));
  await visit.time("a report's CSV", HANDED_OVER, named(desk, "CSV"));
  const { classId } = await visit.part("today");
  const wall = () => visit.ask("school.project", { projection: { classId, wall: true } });
  await desk.evaluate(() => (location.hash = "projected"));
  await visit.time("the wall of facts", ["facts-wall"], async () => {
    await desk.evaluate(() => window.inputIsNow());
    await wall();
  });
  await named(desk, "Back").click();
}

async function printing(visit) {
  await goTo(visit.desk, "Print");
  for (const what of ["homework", "pack", "mats", "slips", "cards"])
    await visit.time(`print: ${what}`, HANDED_OVER, named(visit.desk, `Download the ${what}`));
}

async function importing(visit, { classList, questions }) {
  const { desk } = visit;
  await goTo(desk, "Today");
  await named(desk, "Change").click();
  for (const name of ["Questions", "My own questions", "New set"])
    await named(desk.locator("change-screen"), name).click();
  await visit.chooseFile("import: questions", ["h3[role=status]"], "From a file", questions);
  await named(desk, "Cancel").click();
  await goTo(desk, "Today");
  await named(desk, "New class").click();
  await visit.chooseFile("import: a class", ["ul.names li"], "CSV, xlsx or text file", classList);
  await named(desk, "Cancel").click();
}

async function keeping(visit, { colleagues }) {
  const { desk } = visit;
  await goTo(desk, "Backups");
  const download = desk.waitForEvent("download", { timeout: 0 });
  await visit.time("a backup", HANDED_OVER, named(desk.locator("backup-panel"), "Save a backup"));
  const backup = `${visit.folder}.zip`;
  await (await download).saveAs(backup);

  await goTo(desk, "Today");
  await named(desk.locator("[data-lesson]"), "Delete").click();
  await visit.time("deleting a lesson", ["[data-lesson]"], inDialog(desk, "Delete"));

  await goTo(desk, "Register");
  await named(desk, "Edit names").click();
  await named(desk.locator("class-register li").last(), "Delete").click();
  await visit.time("deleting a pupil", HANDED_OVER, async () => {
    await inDialog(desk, "Delete for good").click();
    // The name goes at once. This is answered when it has left every file.
    await visit.ask("school.project", { projection: null });
    await desk.evaluate(() => window.handOver());
  });

  await goTo(desk, "Backups");
  await visit.chooseFile("a merge: comparing her backup", ["dialog"], "Restore from", backup);
  await desk.keyboard.press("Escape");
  await desk.getByLabel("Restore from").setInputFiles(colleagues);
  await visit.time(
    "a merge: a colleague's term",
    ["[role=status]", "is restored"],
    inDialog(desk, "Restore"),
  );
}

export async function deskWork(visit, files) {
  for (const work of [theClass, printing, importing, keeping]) await work(visit, files);
}
