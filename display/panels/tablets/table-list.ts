import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { gameName, type RunningGame } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { panelStyles } from "../../ui/panel-styles.ts";

type Action = RunningGame["actions"][number];

/** Asks before every game in the room is ended. */
export const mayEndAll = (count: number): Promise<boolean> =>
  confirmed({
    title: say("tables.end.title", { count }),
    says: [say("tables.end.says")],
    yes: say("tables.end.yes"),
  });

/** Every running game with its scores, once there is more than the one on the projector. */
@customElement("table-list")
export class TableList extends ConnectedElement {
  static override styles = [
    panelStyles,
    css`
      :host {
        display: contents;
      }
      .card {
        grid-template-rows: auto 1fr auto;
        padding: var(--space-m);
      }
      .featured {
        box-shadow: 0 0 0 3px var(--accent-ink);
      }
      ol {
        padding: 0;
      }
    `,
  ];

  private toAll(label: string, type: Action, among: RunningGame[]) {
    const games = among.filter(({ actions }) => actions.includes(type));
    const act = async () => {
      if (type === "game.end" && !(await mayEndAll(games.length))) return;
      await Promise.all(games.map(({ id }) => this.ask(type, { game: id })));
    };
    const look = type === "game.resume" ? "primary" : "";
    return games.length > 0 ? html`<button class=${look} @click=${act}>${label}</button>` : nothing;
  }

  protected override render() {
    const running = this.parts.games?.running ?? [];
    if (running.every(({ id }) => id === this.parts.featured?.id)) return nothing;
    // A game that the players have left for good is kept as it is.
    const going = running.filter(({ id }) => this.parts.room?.tables.includes(id));
    const finished = running.filter((game) => game.finished);
    const others = running.filter((game) => !going.includes(game));
    return html`<div class="stack tight">
      <div class="row">
        <h2>${say("tables.title")}</h2>
        <span class="push"></span>
        ${this.toAll(say("tables.resume-all"), "game.resume", going)}
        ${this.toAll(say("tables.pause-all"), "game.pause", going)}
        ${this.toAll(say("tables.end-all"), "game.end", going)}
        ${this.toAll(say("tables.put-away-finished"), "game.close", finished)}
      </div>
      <div class="tiles" style="--least: 15rem">
        ${[...going, ...others].map((game) => this.table(game))}
      </div>
    </div>`;
  }

  private table({ id: game, kind, title, leaders, paused, finished, actions }: RunningGame) {
    const featured = game === this.parts.featured?.id;
    const name = sayName(title || gameName(kind));
    const state = finished ? "finished" : paused ? "paused" : "playing";
    const feature = () => this.ask("game.feature", { game: featured ? null : game });
    const offer = (type: Action, label: string) =>
      actions.includes(type)
        ? html`<button @click=${() => this.ask(type, { game })}>${label}</button>`
        : nothing;
    return html`<div
      class="card stack tight ${featured ? "featured" : ""}"
      role="group"
      aria-label=${name}
    >
      <h3>${say("tables.heading", { name, state })}</h3>
      <ol>
        ${leaders.map((one) => html`<li class="hbox"><bdi class="grow">${sayName(one.name)}</bdi> <b>${one.score}</b></li>`)}
      </ol>
      <div class="row">
        <button @click=${feature}>${say(featured ? "tables.take-off" : "tables.project")}</button>
        ${offer("tribulation.pass", say("tables.pass"))}
        ${offer("game.resume", say("tables.resume"))} ${offer("game.close", say("tables.put-away"))}
      </div>
    </div>`;
  }
}
