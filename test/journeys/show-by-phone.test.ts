import { join } from "node:path";
import { expect, test } from "vitest";
import { say } from "../../host/words/english.ts";
import { fastClock, SKIP_MS, SKIPPABLE } from "../support/fast-clock.ts";
import { cellNumber, linesFor, seen, useConsoles } from "../support/pages.ts";
import { pairedInBrowser } from "../support/remote.ts";
import { startShow } from "../support/show-model.ts";
import { swipe } from "../support/touch.ts";

const openConsole = useConsoles();
const CAPITALS = [
  { text: "What is the capital of France?", answer: "Paris" },
  { text: "And of Peru?", answer: "Lima" },
];

test("a whole show is run from her phone, which has each answer before the class does", async () => {
  const room = await pairedInBrowser(await openConsole({ ...SKIPPABLE, mirrored: true }));
  const { host, desk, teacher, phone } = room;
  const hearPhone = () =>
    phone
      .locator("remote-page")
      .evaluate(({ connection }) => connection.request("nothing", {}).catch(() => 0));
  const hearBoth = { request: () => hearPhone().then(() => teacher.request("nothing", {})) };
  const skipUntil = await fastClock(host, desk, hearBoth);
  const points = (view) => teacher.parts[view].seats.map(({ score }) => score);
  let taps = 0;

  async function tap(name) {
    await hearPhone();
    const folder = process.env.SCREENSHOTS;
    if (folder) await phone.screenshot({ path: join(folder, `phone-${100 + taps++}.png`) });
    await room.tap(name);
  }
  /** Taps, and waits until the show has moved on. */
  async function step(name) {
    const { occasion } = teacher.parts.quizmaster;
    await tap(name);
    await teacher.until(({ quizmaster }) => quizmaster.occasion !== occasion);
  }
  async function race(view) {
    await skipUntil(() => teacher.parts[view].phase.name === "race");
    await teacher.until(({ quizmaster }) => quizmaster.occasion.includes(" race"));
    return teacher.parts[view];
  }
  async function useUpTheRound() {
    let leftMs = teacher.parts.tribulation.timeLimit.totalMs;
    await skipUntil(() => (leftMs -= SKIP_MS) < -SKIP_MS);
  }
  const nextLabel = () =>
    teacher.parts.quizmaster.forward && say(teacher.parts.quizmaster.forward.label);
  async function onTo(round) {
    while (teacher.parts.gameShow.round < round) await step(nextLabel());
    await step("Let’s play!");
  }

  const { setId } = await (
    await teacher.post("/api/questions", JSON.stringify({ name: "Capitals", questions: CAPITALS }))
  ).json();
  await startShow(teacher, { teams: 2, show: { minutes: 10 }, questions: { from: "set", setId } });
  await teacher.until(({ quizmaster }) => quizmaster.occasion.includes("meet"));
  await step("Meet the teams");
  await seen(phone, "h1").toBe("Red");
  await step("Skip the introductions");
  await step("Let’s play!");

  for (const [number, { text, answer }] of CAPITALS.entries()) {
    if (number > 0) await step("Next question");
    await race("questions");
    await seen(phone, ".question").toBe(`${text} ${answer}`);
    await desk.getByText(text).waitFor();
    expect(await desk.getByText(answer).count()).toBe(0);
    await step("Give Red the floor");
    await step("Right");
  }
  expect(points("questions")).toEqual([2, 0]);

  await onTo(1);
  await race("tribulation");
  await step("Pass");
  await step("Audience");
  await step("Turn the disk");
  const lines = linesFor(await race("tribulation"));
  await step("Give Blue the floor");
  await seen(phone, "h1").toBe("Blue");
  await useUpTheRound();
  await swipe(phone, lines[0].map(cellNumber));
  await expect.poll(() => points("tribulation")).toEqual([2, 2]);
  await teacher.until(() => nextLabel() === "The scores");

  await onTo(2);
  await race("tribulation");
  await step("Show me!");
  await tap("Blue had a right line");
  await expect.poll(() => points("tribulation")).toEqual([2, 4]);
  await useUpTheRound();

  await onTo(3);
  // Red takes 2, 3 and 6, and Blue 4 and 5, which leaves them level.
  for (const [disk, team] of ["Red", "Red", "Blue", "Blue", "Red"].entries()) {
    if (disk > 0) await step("Turn the disk");
    await race("tribulation");
    await step(`Give ${team} the floor`);
    await step("Right");
  }
  expect(points("tribulation")).toEqual([13, 13]);
  await step(nextLabel());
  await step("Sudden death");
  await race("tribulation");
  await step("Give Blue the floor");
  await step("Right");
  while (nextLabel()) await step(nextLabel());
  await desk.getByText(/Our champions: .?Blue/).waitFor();
  expect(teacher.parts.gameShow.audience).toBe(1);
});
