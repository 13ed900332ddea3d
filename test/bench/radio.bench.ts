import { range } from "../../host/rules/lists.ts";
import { seededRandom, shuffled } from "../../host/rules/random.ts";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { memoryEngine } from "../support/memory-engine.ts";
import { MemoryClock } from "../support/memory-ports.ts";
import { Air } from "../support/microbit/air.ts";
import { classOn } from "../support/microbit/listener.ts";
import { MemoryMicrobits } from "../support/microbits.ts";
import { startSeats } from "../support/start.ts";
import { quantile } from "./statistics.ts";

const [BUZZERS, TEAMS, NEIGHBOURS, LOSS] = [30, 10, 24, 0.1];
const SETTINGS = { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null, practice: false };
const REPORT_US = 216;
const teamOf = (buzzer) => buzzer % TEAMS;

/** Who presses when. The runner-up is of another team, and is 1 to 5 ms behind. */
function drawRace(random) {
  const [first, ...others] = shuffled(random, range(0, BUZZERS - 1));
  const second = others.find((buzzer) => teamOf(buzzer) !== teamOf(first));
  const leadMs = 1 + 4 * random();
  const later = (buzzer) => (buzzer === second ? 0 : (10 - leadMs) * random());
  const rest = others.map((buzzer) => ({ buzzer, ms: leadMs + later(buzzer) }));
  return [{ buzzer: first, ms: 0 }, ...rest];
}

/** Each press is sent once, at its first edge, with a perfect stamp, and has the channel to itself. */
function baselineWinner(air, presses) {
  const sent = presses.map(({ ms }) => {
    const start = air.time + 1000 * ms;
    return air.send({ start, end: start + REPORT_US });
  });
  const heard = presses.filter((_, place) => air.fateOf(sent[place]) === "whole");
  air.run(20);
  return teamOf(heard.toSorted((a, b) => a.ms - b.ms)[0]?.buzzer);
}

/** The whole engine with its buzzers handed out, and a class next door that has its own. */
async function openSchool() {
  const clock = new MemoryClock();
  const kit = new MemoryMicrobits(clock, { buzzers: BUZZERS, seed: 7749, loss: LOSS });
  const { teacher, serial } = await memoryEngine({ clock, board: "receiver" });
  const nextDoor = classOn(kit.air, { buzzers: NEIGHBOURS, room: 1 });
  async function until(holds) {
    for (const giveUpAt = clock.now() + 20_000; !holds(); await clock.pass(1)) {
      if (clock.now() > giveUpAt) throw new Error(`This never came about: ${holds}`);
    }
  }
  kit.plugIn(serial, "receiver");
  await until(() => teacher.parts.boards.connected[0].state === "live");
  await clock.pass(1000);

  const beat = () => {
    nextDoor.beat();
    clock.after(250, beat);
  };
  nextDoor.isOpen = true;
  beat();
  await clock.pass(1000);
  for (const buzzer of nextDoor.buzzers) buzzer.tap();
  for (const [number, buzzer] of kit.buzzers.entries()) {
    await teacher.ask("buzzers.offer", { owner: teamOf(number) });
    buzzer.tap(300);
    await until(() => teacher.parts.buzzers.radios.length > number);
  }
  await teacher.ask("buzzers.check", { on: false });
  await until(() => nextDoor.live.length === NEIGHBOURS);
  nextDoor.isOpen = false;
  return { clock, kit, teacher, nextDoor, until };
}

async function openRace({ clock, teacher, until }) {
  const view = () => teacher.parts.tribulation;
  if (view()?.disk) await teacher.ask("tribulation.pass", { game: view().id });
  if (!view()?.disksLeft) {
    const seats = range(1, TEAMS).map(() => ({}));
    await clock.run(startSeats(teacher, { settings: SETTINGS, seats }));
  }
  await teacher.ask("tribulation.turn", { game: view().id });
  await until(() => view().phase.name === "race");
  await clock.pass(TIMES.falseStart + 10);
}

export async function measure({ quick }) {
  const random = seededRandom(7749);
  const baselineAir = new Air({ seed: 7749, loss: LOSS });
  const school = await openSchool();
  const { clock, kit, teacher, nextDoor, until } = school;
  const frequencies = new Map();
  kit.air.onPacket = ({ sender, frequency }) => frequencies.set(sender, frequency);

  const results = [];
  let clashes = 0;
  for (const race of range(1, quick ? 30 : 1000)) {
    // Every receiver starts on the first channel. Behind a shut door it hears nobody, and stays.
    if (race % 250 === 20) {
      kit.air.isWalled = true;
      nextDoor.receiver.restart();
      await clock.pass(3000);
    }
    await openRace(school);
    if (kit.air.isWalled && frequencies.get(kit.receiver) === frequencies.get(nextDoor.receiver))
      clashes++;
    kit.air.isWalled = false;
    if (race % 25 === 10) nextDoor.receiver.restart();

    const presses = drawRace(random);
    const startMs = 20 * random();
    const pressedAt = clock.now() + startMs;
    for (const { buzzer, ms } of presses) kit.buzzers[buzzer].tap(startMs + ms);
    for (const buzzer of nextDoor.buzzers) buzzer.tap(30 * random());
    await until(() => teacher.parts.tribulation.phase.name !== "race");
    const { phase } = teacher.parts.tribulation;
    const winner = teamOf(presses[0].buzzer);
    results.push({
      isRight: phase.name === "claim" && phase.seat === winner,
      baselineIsRight: baselineWinner(baselineAir, presses) === winner,
      verdictMs: clock.now() - pressedAt,
    });
  }

  const times = results.map(({ verdictMs }) => verdictMs);
  const figures = {
    races: results.length,
    wrong: results.filter(({ isRight }) => !isRight).length,
    baselineWrong: results.filter(({ baselineIsRight }) => !baselineIsRight).length,
    verdictMedianMs: quantile(times, 0.5),
    verdictP99Ms: quantile(times, 0.99),
    verdictWorstMs: quantile(times, 1),
    clashes,
  };
  const misses = [
    figures.wrong > 0 && "a race went to the wrong team, or was tied",
    // In the small sample, the one race with a clash would be the slowest hundredth.
    !quick && figures.verdictP99Ms > 150 && "over 1% of the verdicts took more than 150 ms",
    clashes === 0 && "the second class never shared the channel",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
