import { range } from "../../host/rules/lists.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { portableFlash } from "../support/portable.ts";
import { countPhantoms, drawSeats, race } from "../support/races.ts";
import { Workbench } from "../support/workbench.ts";
import { plainRaces } from "./board/plain-races.ts";
import { quantile } from "./statistics.ts";

const count = (results, test) => results.filter(test).length;
const isRight = ({ seats, first }) => first.length === 1 && first[0] === seats[0];
const isTie = ({ first }) => first.length === 2;

export async function measure({ quick }) {
  const random = seededRandom(7749);
  const bench = new Workbench({ flash: portableFlash(), drift: -0.005 });
  const opened = await bench.openKit();
  const declaredMs = opened.kit.view.firmware.precisionMs;
  const gaps = [0.05, 0.5, 1, 1.5, 2, 2.5, declaredMs, 5];
  const baselineRace = await plainRaces();

  const results = [];
  for (const n of range(1, (quick ? 20 : 400) * gaps.length)) {
    const plan = { seats: drawSeats(random), gapMs: gaps[n % gaps.length] };
    const first = await race(bench, opened, plan);
    const [quicker, slower] = plan.seats.map((seat) =>
      opened.presses.find(({ button }) => button === seat),
    );
    const errorMs = Math.abs(slower.at - quicker.at - plan.gapMs);
    results.push({ ...plan, first, errorMs, baseline: await baselineRace(plan) });
  }
  const noise = quick ? { loneSpikes: 75, bursts: 15 } : { loneSpikes: 1250, bursts: 250 };
  const { spikes, phantoms, deafButtons } = await countPhantoms(bench, opened, noise);

  const errors = results.map(({ errorMs }) => errorMs);
  const figures = {
    races: results.length,
    declaredMs,
    gapErrorMedianMs: quantile(errors, 0.5),
    gapErrorP99Ms: quantile(errors, 0.99),
    gapErrorWorstMs: Math.max(...errors),
    wrongWinners: count(results, (each) => !isRight(each) && !isTie(each)),
    wrongBeyondDeclared: count(results, (each) => each.gapMs >= declaredMs && !isRight(each)),
    byGap: gaps.map((gapMs) => {
      const races = results.filter((each) => each.gapMs === gapMs);
      const baselineRight = count(races, (each) => isRight({ ...each, first: each.baseline }));
      const [right, tied] = [count(races, isRight), count(races, isTie)];
      return { gapMs, races: races.length, right, tied, baselineRight };
    }),
    spikes,
    phantoms,
  };
  const misses = [
    figures.wrongBeyondDeclared > 0 && "a race wider than the declared precision went wrong",
    figures.wrongWinners > 0 && "a race went to the slower seat",
    phantoms > 0 && "noise was taken for a press",
    deafButtons !== 0 && "real presses were not counted after the noise",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
