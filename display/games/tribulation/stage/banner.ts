import { css, html, nothing } from "lit";
import "../../../ui/fitted-text.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import "../../../client/time-left.ts";
import type { PhaseView, ResultView, Settings, Timer } from "../../../../host/protocol/index.ts";
import type { TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { spaced } from "../grid/cells.ts";
import { counted } from "../../../ui/counted.ts";
import { namesOf } from "./words.ts";

/** What the banner over the grid says. */
interface Headline {
  title: string;
  detail: string;
  /** The banner takes this seat's colour and shape. */
  seat?: number;
  tone?: "wrong" | "removed";
  timer?: Timer | null;
}

type Phase<Name> = Extract<PhaseView, { name: Name }>;

function rule({ four, brackets }: Settings): string {
  if (four) return `Four in a line: a × b ± c × d${brackets ? ", or (a ± b) × (c ± d)" : ""}`;
  if (brackets) return "Three in a line: a × b ± c, or a × (b ± c)";
  return "Three in a line: multiply two, then add or subtract the third";
}

const equations = (lines: readonly { sum: string }[], disk: number | null) =>
  `${lines.map(({ sum }) => spaced(sum)).join(" = ")} = ${disk}`;

/** There are several only after a "prove it" tie. */
function missesTold(view: TribulationView): string | null {
  return (
    view.misses.map(({ seat, message }) => `${namesOf(view, seat)}: ${message}`).join(" ") || null
  );
}

function afterDisk(view: TribulationView, result: ResultView): Headline {
  const { how, disk, lines, seats } = result;
  const names = namesOf(view, ...seats);
  const oneWay = lines.length > 0 ? equations(lines.slice(0, 1), disk) : `No line makes ${disk}`;
  const misses = missesTold(view);
  if (how === "won") {
    const detail = result.practice ? `Right, ${names}! Practice only` : `Disk to ${names}!`;
    const title = equations(lines, disk);
    return { title, detail: misses ? `${detail} ${misses}` : detail, seat: seats[0] };
  }
  if (how === "tied") {
    const who = seats.length > 2 ? `${seats.length} teams` : names;
    const detail = `${who} tied. ${oneWay}${misses ? `. ${misses}` : ""}`;
    return { title: `A tie! ${disk} is removed`, detail, tone: "removed" };
  }
  if (how === "shown") return { title: oneWay, detail: "" };
  if (how === "hunted" && seats.length > 0) {
    // Only the leaders' names reach the projector.
    const first = view.seats.some(({ seat }) => seat === seats[0]) ? `${names} was first. ` : "";
    return { title: oneWay, detail: `${first}The class found ${counted(lines.length, "line")}` };
  }
  const why = { passed: "Passed", agreed: "All agreed to give up", hunted: "Nobody found it" }[how];
  return { title: oneWay, detail: `${why}: ${disk} is removed`, tone: "removed" };
}

function betweenDisks(view: TribulationView, { result, example }: Phase<"ready">): Headline {
  if (example) {
    const title = `For example: ${equations([example], example.disk)}`;
    return { title, detail: rule(view.settings) };
  }
  if (result) return afterDisk(view, result);
  if (view.stage !== "sudden-death") {
    return { title: view.title || "Ready to play?", detail: rule(view.settings) };
  }
  return { title: "Sudden death!", detail: "The next disk won decides the game" };
}

function claiming(view: TribulationView, phase: Phase<"claim">): Headline {
  const { seat, timer, lines, linesNeeded, proving } = phase;
  const speaker = view.seats.find((other) => other.seat === seat)?.speaker;
  const task =
    linesNeeded > 1 ? `show line ${lines.length + 1} of ${linesNeeded}` : "show your line";
  const call = speaker ? `\u2068${speaker}\u2069, ${task}` : `S${task.slice(1)}`;
  const detail = [
    proving.length > 0 ? "A tie, so prove it!" : "",
    lines.length > 0 ? `${equations(lines, view.disk)}.` : "",
    call,
  ];
  return { title: namesOf(view, seat), detail: detail.join(" ").trim(), seat, timer };
}

export function headlineOf(view: TribulationView): Headline {
  const { phase, disk, settings } = view;
  const miss = missesTold(view);
  if (view.paused) return { title: "Paused", detail: "The clocks are stopped" };
  switch (phase.name) {
    case "ready":
      return betweenDisks(view, phase);
    case "countdown": {
      const { timer, reopening } = phase;
      if (reopening && miss) return { title: "Not quite!", detail: miss, tone: "wrong", timer };
      const detail = settings.mode === "buzzer" ? "Wait for it: no buzzing yet" : rule(settings);
      const first = view.stage === "sudden-death" ? "Sudden death! Get ready…" : "Get ready…";
      return { title: reopening ? "The race reopens…" : first, detail, timer };
    }
    case "race": {
      const found = phase.found > 0 ? `Found by ${phase.found} of ${view.seatCount}` : null;
      const title = view.hint ? `Hint: ${view.hint.text}` : `Make ${disk}`;
      return { title, detail: found ?? miss ?? rule(settings), timer: phase.timer };
    }
    case "claim":
      return claiming(view, phase);
    case "vote": {
      const detail = "Buzz if you agree. If everyone does, the disk is removed";
      return { title: `No way to make ${disk}?`, detail, timer: phase.timer };
    }
    case "show":
    case "chart":
      return { title: view.title, detail: rule(settings) };
    case "over":
      return standings(view, phase);
  }
}

function standings(view: TribulationView, phase: Phase<"over">): Headline {
  const winners = view.seats.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const best = Math.max(0, ...view.seats.map(({ score }) => score));
  if (view.seatCount === 1) return { title: "Finished!", detail: "" };
  if (winners.length === 1) {
    const level = view.seats.filter(({ score }) => score === best).length > 1;
    const detail = level ? "Winner, by sudden death!" : "Winner!";
    return { title: namesOf(view, ...winners), detail, seat: winners[0] };
  }
  if (phase.winners === 0) return { title: "Finished!", detail: "Nobody scored" };
  const detail =
    winners.length === 2
      ? namesOf(view, ...winners)
      : say("stage.shared-by", { count: phase.winners });
  return { title: say("stage.joint-winners"), detail };
}

export function banner(view: TribulationView, onSecond: () => void) {
  const { title, detail, seat, tone, timer } = headlineOf(view);
  const seated = seat !== undefined;
  return html`<div
    class="banner ${seated ? "seated" : (tone ?? "")}"
    style=${seated ? `background: ${seatColour(seat)}` : nothing}
  >
    <div class="flank">${seated ? seatMark(seat) : nothing}</div>
    <div class="says" role="status">
      <fitted-text class="title">${title}</fitted-text>
      ${detail ? html`<fitted-text class="detail">${detail}</fitted-text>` : nothing}
    </div>
    <div class="flank">
      <time-left look="seconds" .timer=${timer} @second=${onSecond}></time-left>
    </div>
    <time-left class="fuse" .timer=${timer}></time-left>
  </div>`;
}

export const bannerStyles = css`
  .banner {
    grid-area: banner;
    position: relative;
    display: flex;
    background: var(--panel);
    box-shadow: 0 calc(0.4 * var(--u)) 0 var(--accent);
    text-align: center;
  }
  .banner.seated {
    color: var(--dark-ink);
    box-shadow: 0 calc(0.4 * var(--u)) 0 var(--ink);
  }
  .banner.wrong {
    background: #8f0d1c;
    color: #fff;
  }
  .banner.removed {
    background: var(--ink);
    color: var(--page);
  }
  .flank {
    display: flex;
    align-items: center;
    justify-content: center;
    width: calc(16 * var(--u));
    font-size: calc(8.5 * var(--u));
    font-weight: 700;
    line-height: 1;
  }
  .flank time-left {
    font-size: 0.88em;
  }
  .seated .mark path {
    fill: #fff;
  }
  .says {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: calc(0.3 * var(--u)) 0 calc(0.9 * var(--u));
  }
  .title {
    flex: 7.6;
    font-size: calc(6.8 * var(--u));
    font-weight: 700;
  }
  .detail {
    flex: 4.6;
    font-size: calc(3.7 * var(--u));
  }
  .wrong .title {
    flex: 4.8;
    font-size: calc(4.2 * var(--u));
  }
  .wrong .detail {
    flex: 7.4;
    font-size: calc(4.4 * var(--u));
  }
  .banner .fuse {
    position: absolute;
    inset: auto 0 0;
    height: calc(0.8 * var(--u));
  }
`;
