import { html } from "lit";
import { literal } from "lit/static-html.js";
import type { Parts, Plan } from "../../../host/protocol/index.ts";
import "../../panels/buzzers/buzzer-status.ts";
import { roundGuide } from "./console/guides.ts";
import "./console/playing.ts";
import { changeDraft, draft, draftPlan } from "./setup/draft.ts";
import "./setup/game-setup.ts";
import type { GridChoice } from "./setup/grid-chooser.ts";

/** It stays on the page behind other tabs, as it holds a grid that may have been typed in. */
export function setup(parts: Partial<Parts>, shown: boolean) {
  return html`<game-setup
    .plan=${draftPlan(parts)}
    .shown=${shown}
    .gridMissing=${draft.gridMissing}
    @grid-change=${({ detail }: CustomEvent<GridChoice>) => changeDraft({ gridMissing: detail.missing })}
    @plan-change=${({ detail }: CustomEvent<Plan>) => changeDraft({ edited: detail })}
  ></game-setup>`;
}

export function setupNotes(parts: Partial<Parts>) {
  const { seats, settings } = draftPlan(parts);
  const people = seats.flatMap(({ rival }, seat) => (rival ? [] : seat));
  return html`<div class="card">${roundGuide(parts, people, settings)}</div>
    <buzzer-status class="card"></buzzer-status>`;
}

export const playing = literal`tribulation-playing`;

export const takesInput = () => true;
