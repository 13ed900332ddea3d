// Stands in for the quizmaster and the teams of a show that plays itself.
import { explain } from "../clients/client-hub.ts";
import { pick, seededRandom } from "../rules/random.ts";
import type { Show } from "../show/serving.ts";
import { placesToTell, runningShow, type RunningShow } from "./show-running.ts";

/** How long each screen stays up. */
const LOOK_MS = { play: 2000, meet: 1500, title: 3500, standings: 4500, results: 3500 };

export function demonstrate({ registry, controls, quizmaster }: Show): void {
  const { clock } = registry;
  const random = seededRandom(1);
  let cancel = () => {};

  const press = (team: number) =>
    controls.emit("press", team, {
      at: clock.now(),
      source: "computer",
      resolutionMs: 0,
      accuracyMs: 0,
    });

  /** On the grid the teams are computer players, and need no help. */
  async function act({ game, progress }: RunningShow): Promise<void> {
    const anySeat = () => pick(random, [...game.sides.keys()]);
    const phase = game.kind === "tribulation" ? game.state.phase : null;
    const introduced = progress.step === "meet" ? progress.beat - 1 : -1;
    if (introduced >= 0 && !progress.checked.includes(introduced)) press(introduced);
    else if (game.kind === "questions" && game.state.phase.name === "race") press(anySeat());
    else if (game.kind === "tribulation" && phase?.name === "show" && !phase.credited.length)
      game.act({ type: "credit", seat: anySeat(), right: true });
    else await quizmaster.move("forward");
  }

  function wait(): void {
    cancel();
    const { featured } = registry;
    if (!registry.findLesson(featured?.lessonId ?? "")?.plan.show.isDemonstration) return;
    const show = runningShow(registry);
    if (!show || show.game.state.paused) return;
    const { step, beat } = show.progress;
    if (step === "results" && beat >= placesToTell(show.progress).length) return;
    cancel = clock.after(LOOK_MS[step], () => {
      const still = runningShow(registry);
      if (still) void act(still).catch(explain).finally(wait);
    });
  }
  registry.on("games", wait).on("change", wait);
}
