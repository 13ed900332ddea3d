import { seatSchema, settingsSchema } from "../../host/protocol/index.ts";
import { deal } from "../../host/rules/tribulation/generator.ts";
import { tribulation } from "../../host/rules/tribulation/rules.ts";

/**
 * 32 is made by A1–C1 (5 7 3), A3–C3 (6 5 2), E7–G7 (4 7 4) and no other line. Nothing makes 50.
 */
export const GRID = ["5731111", "1111111", "6521111", "1111111", "1111111", "1111111", "1111474"]
  .join("")
  .split("")
  .map(Number);

/** The rules alone, on a clock that moves only when told to. */
export function table({
  settings = {},
  seats = [{}, {}, {}],
  disks = [32, 32, 32],
  grid = GRID,
} = {}) {
  const plan = { settings: settingsSchema.parse(settings), seats: seatSchema.array().parse(seats) };
  const dealt = deal(1, grid, plan.settings, plan.seats);
  const setup = { ...dealt, disks: disks ?? dealt.disks };
  const game = {
    setup,
    state: tribulation.begin(setup),
    now: 0,
    steps: [],
    get phase() {
      return game.state.phase.name;
    },
    get scores() {
      return game.state.seats.map(({ score }) => score);
    },
    get floor() {
      return game.state.phase.seat ?? null;
    },
    do(type, more = {}) {
      const facts = tribulation.decide(game.state, { type, ...more }, game.now);
      for (const fact of facts) game.state = tribulation.evolve(game.state, fact, game.now);
      game.steps.push({ t: game.now, facts });
      return game;
    },
    wait(ms) {
      const until = game.now + (game.state.paused ? 0 : ms);
      for (let at; (at = tribulation.wakeAt(game.state, game.now)) !== null && at <= until;) {
        game.now = Math.max(game.now, at);
        game.do("tick");
      }
      game.now = until;
      return game;
    },
    /** Sits through the countdown and the false-start quarter second. */
    live: () => game.wait(game.state.phase.opensAt - game.now + 250),
    race: () => game.do("turn").live(),
    press(seat, agoMs = 0, more = {}) {
      const press = { seat, at: game.now - agoMs, source: "board", resolutionMs: 0, accuracyMs: 0 };
      return game.do("press", { press, ...more });
    },
    buzz(...seatsPressing) {
      for (const seat of seatsPressing) game.press(seat);
      return game.do("close-race");
    },
    claim: (text, seat) => game.do("claim", { seat, text }),
    win: (seat) => game.race().buzz(seat).claim("a1c1"),
  };
  return game;
}
