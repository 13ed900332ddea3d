import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { GameShowView } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { Handset } from "../../panels/playing/handset.ts";

/** A heading, and what she might say. */
function cue({ step, title, round, rounds, rule, meet, teams }: GameShowView): string[] {
  if (step === "title") return [say(`show.name.${rounds[round] ?? "final"}`), say(rule)];
  if (!meet) return [say(step === "results" ? "show.results" : "show.forward.standings")];
  const team = teams.find((one) => one.team === meet.team);
  if (!team) return [sayName(title)];
  return [
    sayName(team.name),
    say(meet.checked.includes(team.team) ? "show.buzzer-works" : "show.press"),
  ];
}

/** The steps between a show's games, on her phone. */
@customElement("game-show-handset")
export class GameShowHandset extends Handset {
  protected override actions() {
    const view = this.parts.gameShow;
    if (!view?.meet) return [];
    const run = () => this.send("gameShow.skip", { lesson: view.lesson });
    return [{ label: say("show.skip"), run }];
  }

  protected override screen() {
    const view = this.parts.gameShow;
    if (!view) return nothing;
    const [heading, detail] = cue(view);
    const ranked = view.teams.toSorted((a, b) => b.points - a.points);
    return html`<div class="grow" role="status">
        <h1 dir="auto">${heading}</h1>
        <p>${detail}</p>
      </div>
      <div class="teams">${ranked.map((one) => this.team({ ...one, score: one.points }))}</div>`;
  }
}
