// What the banner over the grid says.
import { wayOf } from "../../../../host/protocol/index.ts";
import type {
  PhaseView,
  RecapView,
  ResultView,
  Settings,
  TribulationView,
} from "../../../../host/protocol/index.ts";
import { listOf, phrase, say, sayName } from "../../../../host/words/page.ts";
import { sentences, type Headline } from "../../../panels/race/banner.ts";
import { winnerHeadline } from "../../../panels/race/podium.ts";
import { equations, multiples } from "../grid/words.ts";
import { namesOf } from "../../../panels/race/teams.ts";

type Phase<Name> = Extract<PhaseView, { name: Name }>;

function rule({ four, brackets, focusTables = [], inOrder }: Settings): string {
  const tables = listOf("or", focusTables);
  const general = phrase(four ? "stage.rule.four" : "stage.rule.three", { brackets });
  const extras = [
    focusTables.length > 0 && phrase("stage.rule.table", { tables }),
    inOrder === true && phrase("stage.rule.order"),
  ];
  if (!extras.some(Boolean)) return say(general);
  return sentences(`${say(general)}.`, ...extras);
}

/** There are several only after a "prove it" tie. */
function missesTold(view: TribulationView): string | null {
  const told = view.misses.map(({ seat, why }) =>
    phrase("stage.told", { name: namesOf(view, seat), what: why }),
  );
  return sentences(...told) || null;
}

function afterDisk(view: TribulationView, result: ResultView): Headline {
  const { how, disk, lines, seats } = result;
  const names = namesOf(view, ...seats);
  const oneWay = lines[0] ? equations([lines[0]]) : say("stage.no-line", { disk });
  const misses = missesTold(view);
  if (how === "won") {
    const won = view.show?.worth
      ? phrase("show.won", { names, count: view.show.worth })
      : phrase(result.practice ? "stage.won.practice" : "stage.won", { names });
    return { title: equations(lines), detail: sentences(won, misses), seat: seats[0] };
  }
  if (how === "tied") {
    const who = phrase("stage.tied.who", { count: seats.length, names });
    const detail = sentences(who, misses ? `${oneWay}.` : oneWay, misses);
    return { title: say("stage.tied", { disk }), detail, tone: "removed" };
  }
  if (how === "hunted" && seats.length > 0) {
    // Only the leaders' names reach the projector.
    const isNamed = view.seats.some(({ seat }) => seat === seats[0]);
    const found = phrase("stage.class-found", { count: lines.length });
    return { title: oneWay, detail: sentences(isNamed && phrase("stage.first", { names }), found) };
  }
  return { title: oneWay, detail: say("stage.removed", { how, disk }), tone: "removed" };
}

function forAudience(
  view: TribulationView,
  { audience: count, audienceHas }: NonNullable<TribulationView["show"]>,
  { disk, lines }: ResultView,
): Headline {
  const won = say("show.audience.won", { count });
  const news = checked(view, won);
  if (news) return news;
  if (audienceHas === "line") return { title: equations(lines), detail: won, tone: "right" };
  const detail = say("show.audience.who", { disk });
  return { title: say("show.audience.asked"), detail, tone: "call" };
}

function betweenDisks(view: TribulationView, { result, example }: Phase<"ready">): Headline {
  if (example) {
    const title = say("stage.example", { sum: equations([example]) });
    return { title, detail: rule(view.settings) };
  }
  if (result && view.show?.audienceHas) return forAudience(view, view.show, result);
  if (result) return checked(view, say("stage.another")) ?? afterDisk(view, result);
  if (view.stage !== "sudden-death") {
    return { title: sayName(view.title) || say("stage.ready"), detail: rule(view.settings) };
  }
  return { title: say("stage.decider"), detail: say("stage.decider.rule") };
}

function claiming(view: TribulationView, phase: Phase<"claim">): Headline {
  const { seat, timer, lines, linesNeeded: needed, proving } = phase;
  const speaker = view.seats.find((other) => other.seat === seat)?.speaker;
  const task = { needed, next: lines.length + 1 };
  const detail = sentences(
    phase.overdue && `${say("stage.time-up")}.`,
    proving.length > 0 && phrase("stage.prove"),
    lines.length > 0 && `${equations(lines)}.`,
    speaker ? phrase("stage.call.speaker", { ...task, speaker }) : phrase("stage.call", task),
  );
  return { title: namesOf(view, seat), detail, seat, timer };
}

function checked({ checked: line }: TribulationView, praise: string): Headline | null {
  if (!line) return null;
  if (line.why) return { title: say("stage.not-quite"), detail: say(line.why), tone: "wrong" };
  const title = equations([{ sum: line.sum ?? "" }]);
  return line.again
    ? { title, detail: say("stage.again") }
    : { title, detail: praise, tone: "right" };
}

function showing(view: TribulationView, phase: Phase<"show">): Headline {
  const { lines, found, total, explainer, isPickLatest } = phase;
  const disk = view.disk ?? 0;
  const praise = found === total ? "stage.found-all" : "stage.right";
  const isStone = view.checked?.cells.length === 2;
  const news = checked(view, say(isStone ? "stage.stone.made" : praise));
  const last = lines.at(-1);
  if (news) return news;
  if (explainer && isPickLatest) {
    return { title: explainer, detail: say("stage.explain", { disk }), tone: "call" };
  }
  if (last) return { title: equations([last]), detail: say("stage.who-had") };
  return {
    title: say("stage.show-me"),
    detail: say("stage.boards-up", { total, disk }),
    tone: "call",
  };
}

function racing(view: TribulationView, phase: Phase<"race">): Headline {
  const { hint, settings, multiplesOf, disk } = view;
  const title = hint
    ? say("stage.hint", { clue: hint.clue })
    : say("stage.make", { disk: view.disk ?? 0 });
  const found =
    phase.found > 0 && say("stage.found-by", { found: phase.found, all: view.seatCount });
  const news = found || missesTold(view);
  const { timer } = phase;
  if (!multiplesOf || disk === null) return { title, detail: news ?? rule(settings), timer };
  // The strip takes the place of the rule.
  return { title, detail: news ?? "", strip: multiples(multiplesOf, disk), timer };
}

function counting(view: TribulationView, { timer, reopening }: Phase<"countdown">): Headline {
  const { race, seatEach } = wayOf(view);
  const miss = reopening && missesTold(view);
  if (miss) return { title: say("stage.not-quite"), detail: miss, tone: "wrong", timer };
  const first = view.stage === "sudden-death" ? "stage.get-ready.decider" : "stage.get-ready";
  const advice = race ? "stage.no-buzzing" : "stage.boards-clean";
  const detail = seatEach ? rule(view.settings) : say(advice);
  const { final, worth: count, isDecider } = view.show ?? {};
  if (final && count && !reopening) {
    const stakes = { number: final.number, all: final.worths.length, count };
    const title = say(isDecider ? "show.last-disk" : "show.disk-of", stakes);
    return { title, detail, timer, tone: isDecider ? "call" : undefined };
  }
  return { title: say(reopening ? "stage.reopens" : first), detail, timer };
}

function standings(view: TribulationView, phase: Phase<"over">): Headline {
  const leaders = view.seats.filter(({ place }) => place === 1).map(({ seat }) => seat);
  if (phase.undecided) {
    const names = leaders.length === 2 ? namesOf(view, ...leaders) : "";
    return { title: say("stage.level"), detail: names };
  }
  if (view.seatCount === 1 || view.show) return { title: say("stage.finished"), detail: "" };
  return winnerHeadline(view, phase.winners);
}

function recapping(
  { chart, tally }: TribulationView,
  { lineCount, diskCount }: RecapView,
): Headline {
  const title = chart
    ? say("recap.covered", { count: lineCount, all: chart.disks.length })
    : say("recap.found", { count: lineCount, disks: diskCount });
  if (!tally || lineCount === 0) return { title, detail: "" };
  const { record, isRecord } = tally;
  if (record === null) return { title, detail: say("recap.first") };
  if (isRecord) return { title, detail: say("recap.record", { record }), tone: "call" };
  return { title, detail: say(record === lineCount ? "recap.equal" : "recap.short", { record }) };
}

export function headlineOf(view: TribulationView): Headline {
  const { phase } = view;
  if (view.paused) return { title: say("stage.paused"), detail: say("stage.paused.detail") };
  switch (phase.name) {
    case "ready":
      return betweenDisks(view, phase);
    case "countdown":
      return counting(view, phase);
    case "race":
      return racing(view, phase);
    case "claim":
      return claiming(view, phase);
    case "vote": {
      const title = say("stage.vote", { disk: view.disk ?? 0 });
      return { title, detail: say("stage.vote.rule"), timer: phase.timer };
    }
    case "show":
      return showing(view, phase);
    case "chart": {
      const task = phase.overtime
        ? { title: say("stage.time-up"), detail: say("stage.overtime") }
        : { title: say("stage.cover"), detail: rule(view.settings) };
      return checked(view, say("stage.covered")) ?? task;
    }
    case "over":
      return phase.recap ? recapping(view, phase.recap) : standings(view, phase);
  }
}
