import { personalBests } from "./bests.ts";
import type { Files } from "../../store/files.ts";
import type { Controls } from "../controls.ts";
import type { Seating } from "../seating.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { ClientHub } from "../../clients/client-hub.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { editionOf } from "../../rules/tribulation/edition.ts";
import { cellsNamed, readEntry } from "../../rules/tribulation/entry.ts";
import { placingAt } from "../../rules/tribulation/everyone.ts";
import { pickExplainer } from "./forward.ts";
import { inSpeakingOrder } from "../people.ts";
import { keepPresets } from "./presets.ts";
import { listenForPresses } from "./presses.ts";
import { keepScreens } from "./screens.ts";
import { startTribulation } from "./start.ts";
import { gapsIn, linesMaking } from "./views.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  controls: Controls;
  files: Files;
}

async function answerTeacher({ hub, registry, files }: Needs): Promise<void> {
  const game = (id: string) => registry.get(id, "tribulation");
  const remember = await keepPresets(hub, registry, files);

  hub.answer("tribulation.start", async (plan) => {
    const started = await startTribulation(
      registry,
      await inSpeakingOrder(registry.register, plan),
    );
    remember(plan);
    return { game: started.id, gaps: gapsIn(started.state) };
  });
  hub.answer("tribulation.turn", (body) => {
    game(body.game).act({ type: "turn", disk: body.disk });
  });
  hub.answer("tribulation.floor", ({ game: id, ...team }) => {
    game(id).act({ type: "floor", ...team });
  });
  hub.answer("tribulation.award", ({ game: id, ...award }) => {
    game(id).act({ type: "award", ...award });
  });
  hub.answer("tribulation.showMe", ({ game: id, window }) => {
    game(id).act({ type: "show-me", window });
  });
  hub.answer("tribulation.check", ({ game: id, window, seat, disk, ...entry }) => {
    game(id).act({ type: "check", window, seat, disk, entry });
  });
  hub.answer("tribulation.credit", ({ game: id, ...credit }) => {
    game(id).act({ type: "credit", ...credit });
  });
  hub.answer("tribulation.pick", ({ game: id, window }) => pickExplainer(game(id), window));
  hub.answer("tribulation.turnLine", ({ game: id, window }) => {
    game(id).act({ type: "turn-line", window });
  });
  hub.answer("tribulation.recap", ({ game: id, shown }) => {
    game(id).act({ type: "recap", shown });
  });
  hub.answer("tribulation.suddenDeath", (body) => {
    game(body.game).act({ type: "sudden-death" });
  });
  for (const type of ["pass", "hint", "vote", "reject"] as const) {
    hub.answer(`tribulation.${type}`, (body) => {
      game(body.game).act({ type, window: body.window });
    });
  }
  hub.answer("tribulation.draft", ({ game: id, window, ...entry }) => {
    const entering = Boolean(entry.text || entry.cells?.length);
    game(id).act({ type: "enter", window, entering });
    const { grid, settings } = game(id).state.setup;
    const line = unlessRefused(() => readEntry(grid, settings, entry))?.[0]?.line;
    return { cells: line ?? cellsNamed(editionOf(settings), entry), complete: line !== undefined };
  });
  hub.answer("tribulation.claim", ({ game: id, window, seat, ...entry }) => {
    game(id).act({ type: "claim", window, seat, entry });
  });
  hub.answer("tribulation.answers", (body) => {
    const { state } = game(body.game);
    const disk = state.play?.revealed ? state.play.disk : state.result?.disk;
    if (disk === undefined) refuse("no-disk.answers");
    game(body.game).act({ type: "show-answers" });
    return { disk, lines: linesMaking(state, disk) };
  });
}

function answerPlayers({ hub, registry, seating }: Needs): void {
  const { clock } = registry;
  hub.answer("play.claim", async ({ game: id, window, at, ...entry }, client) => {
    const seat = seating.seatIn(client, id);
    const game = registry.get(id, "tribulation");
    game.act({ type: "claim", window, seat, entry, at: game.gameTime(client.stamp(at).at) });
    // A program that sends no time has always had its points by the reply.
    const placedAt = at === undefined ? placingAt(game.state) : null;
    if (placedAt === null) return;
    await new Promise<void>((resolve) => clock.after(placedAt - game.now() + 1, resolve));
    game.act({ type: "tick" });
  });
  for (const [request, type] of [
    ["play.touch", "touch"],
    ["play.noLine", "no-line"],
  ] as const) {
    hub.answer(request, ({ game, window }, client) => {
      const seat = seating.seatIn(client, game);
      registry.get(game, "tribulation").act({ type, window, seat });
    });
  }
}

export async function serveTribulation(needs: Needs): Promise<void> {
  const { hub, registry, seating, controls, files } = needs;
  keepScreens(hub, registry, seating, controls, await personalBests(registry, files));
  listenForPresses({ hub, registry, seating, controls });
  await answerTeacher(needs);
  answerPlayers(needs);
}
