// "Table 1, press your buzzer", large enough for the class to read.
import { css, html, nothing } from "lit";
import { isChild } from "../../../host/protocol/index.ts";
import type { GuideView, Holder, Parts } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { button } from "../../ui/fields.ts";
import { ownerColour, ownerLabel, type Teams } from "./owners.ts";
import { hasReceiver, holderName } from "./radios.ts";

interface Prompt {
  parts: Partial<Parts>;
  teams: Teams;
  guide: GuideView;
  asked: Holder;
  skip: (asked: Holder) => unknown;
  /** An offer to nobody ends the pass. */
  offer: (holder: null) => unknown;
}

function wordsOf({ parts, teams, asked }: Prompt) {
  if (asked === "reveal") {
    const [call, whom] = [say("buzzers.guide.yours"), say("buzzers.guide.reveal")];
    return { call, whom, skip: say("buzzers.guide.keep-mine") };
  }
  if (isChild(asked)) {
    const call = say("radios.guide.press", { name: holderName(parts, teams, asked) });
    return { call, whom: nothing, skip: say("radios.guide.skip") };
  }
  const call = say("buzzers.guide.press", { number: asked + 1 });
  return { call, whom: ownerLabel(teams, asked), skip: say("buzzers.guide.skip") };
}

function asideOf({ parts, teams, guide: { taken }, asked }: Prompt): string {
  if (taken !== null) return say("buzzers.guide.taken", { team: holderName(parts, teams, taken) });
  if (!hasReceiver(parts)) return say("buzzers.guide.anything");
  return say(asked === "reveal" ? "radios.guide.not-hers" : "radios.guide.either");
}

export function drawPrompt(prompt: Prompt) {
  const { asked } = prompt;
  const { call, whom, skip } = wordsOf(prompt);
  const colour = isChild(asked) ? "var(--accent)" : ownerColour(asked);
  return html`<div class="prompt stack tight" style="--seat: ${colour}">
    <h2 class="call" aria-live="assertive">${call}</h2>
    <p class="whom">${whom}</p>
    <p class="aside soft" role="status">${asideOf(prompt)}</p>
    <div class="row">
      ${button(skip, () => prompt.skip(asked), { once: true })}
      ${button(say("buzzers.guide.stop"), () => prompt.offer(null))}
    </div>
  </div>`;
}

export const promptStyles = css`
  :host {
    scroll-margin-top: var(--space-s);
  }
  .prompt {
    padding: var(--space-m);
    border: var(--space-xs) solid var(--seat);
    border-radius: var(--radius-l);
    text-align: center;
  }
  .call {
    font-size: var(--text-hero);
    font-weight: 700;
    line-height: 1.1;
  }
  .whom {
    font-size: var(--text-xl);
  }
  /* Its room is kept, so that nothing moves under her finger when a child presses twice. */
  .aside {
    min-height: 1.3em;
  }
  .prompt .row {
    justify-content: center;
  }
`;
