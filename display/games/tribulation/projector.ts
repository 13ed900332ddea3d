import { html } from "lit";
import type { Parts } from "../../../host/protocol/index.ts";
import { raceCues } from "../../panels/race/cues.ts";
import { cueFor } from "./stage/cues.ts";
import { joinAside } from "./stage/game-stage.ts";

export function screen(parts: Partial<Parts>) {
  return parts.tribulation ? html`<game-stage>${joinAside(parts)}</game-stage>` : null;
}

export const cues = () => raceCues("tribulation", cueFor);
