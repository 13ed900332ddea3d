// Runs the steps of a show that lie between its games: introductions, title cards, standings, results.
import type { ShowProgress } from "../protocol/index.ts";
import { isSame, itemAt } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import type { Moves, Step } from "../show/quizmaster.ts";
import { undoStep } from "../show/quizmaster.ts";
import type { Show } from "../show/serving.ts";
import { startRound, type LessonNeeds } from "./start.ts";
import { demonstrate } from "./show-demonstration.ts";
import { roundMs } from "./show-rounds.ts";
import { placesToTell, runningShow, timesAfter, type RunningShow } from "./show-running.ts";
import { gameShowView, lightsOf } from "./show-view.ts";

/** How long a team has its moment, after its press, before the next is introduced. */
const APPLAUSE_MS = 2000;

/** Battle Dice has no clock. Once its time is up, the hit points decide it before the next battle. */
function hurryDice({ registry }: Show): void {
  let battles = Infinity;
  registry.on("change", (game) => {
    if (game.kind !== "battle-dice" || game !== registry.featured) return;
    const isNewBattle = game.state.table.battle > battles;
    battles = game.state.table.battle;
    const show = isNewBattle && runningShow(registry);
    if (!show || game.now() - show.progress.since < roundMs(registry, show.lesson, game.round))
      return;
    registry.clock.after(0, () => game.act({ type: "end" }));
  });
}

export function serveGameShow(needs: LessonNeeds, front: Show): void {
  const { controls, quizmaster } = front;
  const { school } = needs;
  const { hub, registry } = school;
  let pressed: number | null = null;
  let cancelApplause = () => {};
  let playing: string | undefined;

  function publish(): void {
    const show = runningShow(registry);
    if (show && !isSame(show.progress, show.lesson.show)) {
      registry.keepLesson({ ...show.lesson, show: show.progress });
    }
    // The round's own screen has the scores, and its verdicts must not wait for this one's.
    const [before, isPlay] = [playing, show?.progress.step === "play"];
    playing = isPlay ? show?.game.id : undefined;
    if (isPlay && playing === before) return;
    const view = show && gameShowView(registry.register, show, pressed);
    hub.publish("gameShow", view);
    controls.cover(view && lightsOf(view));
    quizmaster.changed();
  }

  function moveTo(show: RunningShow, change: Partial<ShowProgress>): void {
    cancelApplause();
    pressed = null;
    registry.keepLesson({
      ...show.lesson,
      show: { ...show.progress, ...timesAfter(show), ...change },
    });
    publish();
  }

  function introduceNext(show: RunningShow): void {
    const { beat } = show.progress;
    const isLast = beat >= show.lesson.lineUp.teams.length;
    moveTo(show, isLast ? { step: "title", beat: 0 } : { beat: beat + 1 });
  }

  function openRound(show: RunningShow): void {
    const { game } = show;
    game.act({ type: "resume" });
    if (game.kind === "battle-dice") moveTo(show, { step: "play" });
    else if (game.kind === "questions") game.act({ type: "ask" });
    else if (game.kind === "tribulation") game.act({ type: "turn" });
  }

  /** Dealing and deleting take a while, so a second press waits, and then finds the show moved on. */
  const inTurn = ({ game }: RunningShow, work: (show: RunningShow) => Promise<unknown>) => {
    const occasion = moves()?.occasion;
    return school.change(async () => {
      const show = runningShow(registry);
      if (show?.game === game && moves()?.occasion === occasion) await work(show);
    });
  };

  function dealNext(show: RunningShow) {
    const round = show.game.round + 1;
    const progress = {
      ...show.progress,
      ...timesAfter(show),
      since: 0,
      round,
      step: "title" as const,
    };
    return startRound(needs, { ...show.lesson, show: progress }, round);
  }

  /** Nothing stands in the round, and it is dealt again with the scores as they are by then. */
  async function takeBackRound({ lesson, games, game }: RunningShow): Promise<void> {
    registry.feature(itemAt(games, games.length - 2));
    await registry.deleteGame(game.id);
    const kept = registry.lesson(lesson.id);
    const rounds = kept.rounds.with(game.round, { ...itemAt(kept.rounds, game.round), games: [] });
    registry.keepLesson({ ...kept, rounds });
    await school.deleted.add([game.id]);
  }

  function stepsIn(show: RunningShow): Omit<Moves, "occasion"> | null {
    const { game, games, lesson, progress } = show;
    const { step, beat } = progress;
    const forward = (what: string, run: () => unknown): Step => ({
      label: phrase(`show.forward.${what}`),
      run,
    });
    const back = (run: () => unknown): Step => ({ label: phrase("show.back"), run });
    const beatBack = beat > 0 ? back(() => moveTo(show, { beat: beat - 1 })) : undefined;
    const teams = lesson.lineUp.teams.length;
    switch (step) {
      case "meet": {
        const what = beat === 0 ? "meet" : beat < teams ? "team" : "first-round";
        return { forward: forward(what, () => introduceNext(show)), back: beatBack };
      }
      case "title":
        return {
          forward: forward("begin", () => openRound(show)),
          back: back(() =>
            games.length > 1
              ? inTurn(show, takeBackRound)
              : moveTo(show, { step: "meet", beat: teams }),
          ),
        };
      case "play":
        if (game.kind !== "battle-dice" || !game.isOver) return null;
        return {
          forward: forward("standings", () => moveTo(show, { step: "standings" })),
          back: undoStep(game),
        };
      case "standings": {
        const what = game.round + 2 === lesson.rounds.length ? "final" : "round";
        const undo = () =>
          game.kind === "battle-dice" ? moveTo(show, { step: "play" }) : game.act({ type: "undo" });
        return { forward: forward(what, () => inTurn(show, dealNext)), back: back(undo) };
      }
      case "results": {
        const place = placesToTell(progress)[beat];
        const tell = () => moveTo(show, { beat: beat + 1 });
        return {
          forward: place === undefined ? undefined : forward(`place.${place}`, tell),
          back: beatBack ?? back(() => game.act({ type: "undo" })),
        };
      }
    }
  }

  function moves(): Moves | null {
    const show = runningShow(registry);
    const steps = show && stepsIn(show);
    if (!steps) return null;
    return { ...steps, occasion: `${show.game.id} ${show.progress.step} ${show.progress.beat}` };
  }

  /** Any press is shown, so that a buzzer which belongs to the wrong team is found out. */
  function checkBuzzer(team: number): void {
    if (playing) return;
    const [show, meet] = [runningShow(registry), hub.latest("gameShow")?.meet];
    if (!show || !meet) return;
    if (team === meet.team) {
      moveTo(show, { checked: [...new Set([...meet.checked, team])] });
      cancelApplause = registry.clock.after(APPLAUSE_MS, () => {
        const still = runningShow(registry);
        if (still?.game === show.game && still.progress.step === "meet") introduceNext(still);
      });
    }
    pressed = team;
    publish();
  }

  hurryDice(front);
  demonstrate(front);
  quizmaster.covers.push(moves);
  registry.on("games", publish);
  registry.on("change", (game) => game === registry.featured && publish());
  controls.on("press", checkBuzzer).on("tablet", checkBuzzer);
  hub.answer("gameShow.skip", ({ lesson }) => {
    const show = runningShow(registry);
    if (show?.lesson.id !== lesson || show.progress.step !== "meet") refuse("not-now.round");
    moveTo(show, { step: "title", beat: 0 });
  });
  publish();
}
