import { html } from "lit";
import type { Parts, TribulationView } from "../../../host/protocol/index.ts";
import type { LinkEvent } from "../../client/connection.ts";
import { TUNES, type Tune } from "../../ui/sounds.ts";
import { cueFor } from "./stage/cues.ts";
import { joinAside } from "./stage/game-stage.ts";

export function screen(parts: Partial<Parts>) {
  return parts.tribulation ? html`<game-stage>${joinAside(parts)}</game-stage>` : null;
}

export function cues(): (event: LinkEvent) => Tune | null {
  let shown: TribulationView | null = null;
  return (event) => {
    if (event.type === "link") shown = null;
    if (event.type === "buzz" && event.game === shown?.id) return TUNES.buzz;
    if (event.type !== "part" || event.name !== "tribulation") return null;
    const before = shown;
    shown = event.value;
    return before && shown && cueFor(before, shown);
  };
}
