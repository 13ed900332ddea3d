import type { RequestType, TribulationView } from "../../../../host/protocol/index.ts";

/** A button on the desk, and the key that does the same. */
export interface Action {
  label: string;
  key?: string;
  /** `answers` is the desk's own; the rest are sent to the host. */
  does: Extract<RequestType, `game.${string}` | `tribulation.${string}`> | "answers";
  possible: boolean;
  /** A tooltip. */
  about?: string;
}

const action = (label: string, does: Action["does"], key?: string, possible = true): Action => ({
  label,
  does,
  key,
  possible,
});

/** The one obvious thing to do now. The reveal key is read with the buzzers, and only shown here. */
export function nextAction(
  { paused, phase, stage }: TribulationView,
  revealKey?: string,
): Action | null {
  if (phase.name === "over") return action("New game", "game.close", "Enter");
  if (paused) return action("Resume", "game.resume", revealKey);
  if (phase.name !== "ready") return null;
  return action(
    stage === null ? "Final standings" : "Turn the disk",
    "tribulation.turn",
    revealKey,
  );
}

/** The disk in play or, between disks, the last one. */
export function diskOnShow({ paused, phase, disk }: TribulationView): number | null {
  return !paused && phase.name === "ready" ? (phase.result?.disk ?? null) : disk;
}

const pauseAction = (paused: boolean): Action =>
  paused ? action("Resume", "game.resume", "S") : action("Pause", "game.pause", "S");

export function tribulationActions(view: TribulationView, undo: string | null): Action[] {
  const { paused, phase, settings } = view;
  const back = { ...action("Undo", "game.undo", "U", undo !== null), about: undo ?? undefined };
  if (phase.name === "over") {
    const decider = action("Sudden death", "tribulation.suddenDeath");
    return phase.canSuddenDeath ? [decider, back] : [back];
  }
  const during = (...names: string[]) => !paused && names.includes(phase.name);
  const buzzers = [
    action("Wrong", "tribulation.reject", "X", during("claim")),
    action("No line?", "tribulation.vote", "V", during("race")),
  ];
  return [
    ...(settings.mode === "buzzer" ? buzzers : []),
    action("Hint", "tribulation.hint", "H", during("race")),
    action("Pass", "tribulation.pass", "K", during("race", "vote")),
    action("Answers", "answers", "L", diskOnShow(view) !== null),
    back,
    pauseAction(paused),
  ];
}

export function diceActions(paused: boolean, finished: boolean): Action[] {
  const back = action("Undo", "game.undo", "U");
  return finished ? [action("New game", "game.close"), back] : [back, pauseAction(paused)];
}
