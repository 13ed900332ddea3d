import type { ReactiveControllerHost } from "lit";
import { wayOf } from "../../../../host/protocol/index.ts";
import { pageConnection } from "../../../client/connection.ts";
import { onWindow } from "../../../ui/window.ts";

/** A page that is being closed or reloaded is hidden too, and is gone before this. */
const SETTLE_MS = 300;

/** A hidden tab hears no keys and no gamepads, so a race must not run on without them. */
export function pauseWhenHidden(element: ReactiveControllerHost): void {
  const pause = () => {
    const connection = pageConnection();
    const view = connection.parts.tribulation;
    const isRacing = view && ["countdown", "race", "vote"].includes(view.phase.name);
    if (!document.hidden || !isRacing || !wayOf(view).race) return;
    const runsOnTablets = view.settings.turning === "automatic" && connection.parts.invitation;
    if (runsOnTablets || view.seats.every(({ computer }) => computer)) return;
    connection.request("game.pause", { game: view.id }).catch(() => undefined);
  };
  onWindow(element, "visibilitychange", () => setTimeout(pause, SETTLE_MS));
}
