import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { CompetitionView } from "../../../../host/protocol/index.ts";
import { isolated, say, sayName } from "../../../../host/words/page.ts";
import { toast } from "../../../ui/window.ts";
import { choice, ClassPanel } from "../panel.ts";

type Entrant = CompetitionView["entrants"][number];

/** Who is in a competition, who could join it, and teams that the class no longer has. */
@customElement("competition-entrants")
export class CompetitionEntrants extends ClassPanel {
  @property({ attribute: false }) declare view: CompetitionView;

  private async withdraw({ name, withdrawn }: Entrant, entrant: number): Promise<void> {
    const set = (out: boolean) =>
      this.done("league.withdraw", { competitionId: this.view.id, entrant, withdrawn: out });
    if ((await set(!withdrawn)) && !withdrawn)
      toast(say("league.withdrawn", { name }), () => set(false));
  }

  private line(one: Entrant, entrant: number) {
    const { name, withdrawn, pupils, team, members } = one;
    if (pupils.length === 0) return nothing;
    return html`<li class="hbox">
      <button
        class="slim"
        data-once
        aria-label=${say(withdrawn ? "league.bring-back-named" : "league.withdraw-named", { name })}
        @click=${() => this.withdraw(one, entrant)}
      >
        ${say(withdrawn ? "league.bring-back" : "league.withdraw")}
      </button>
      <div class="grow">
        <bdi>${sayName(name)}</bdi>
        ${team ? html`<p class="note">${members.map(isolated).join(", ")}</p>` : nothing}
      </div>
    </li>`;
  }

  private strays() {
    const { id: competitionId, entrants } = this.view;
    if (!entrants.some(({ differs }) => differs)) return nothing;
    const free = (this.group?.teams ?? []).flatMap(({ name }, team) =>
      entrants.some(({ follows }) => follows === team) ? [] : [[team, sayName(name)] as const],
    );
    const options = [[-1, say("league.keep-pupils")] as const, ...free];
    const follow = ({ name, differs }: Entrant, entrant: number) =>
      differs
        ? choice(say("league.follow", { name }), options, -1, (team) => {
            if (team >= 0) void this.ask("league.follow", { competitionId, entrant, team });
          })
        : nothing;
    return html`<p>${say("league.differs")}</p>
      <div class="row">${entrants.map(follow)}</div>`;
  }

  override render() {
    const { id: competitionId, entrants, outsiders } = this.view;
    const join = ({ who, name }: (typeof outsiders)[number]) =>
      html`<button data-once @click=${() => this.ask("league.join", { competitionId, who })}>
        ${say("league.enter", { name })}
      </button>`;
    return html`<section class="card stack">
      <h2>${say("league.late")}</h2>
      <p class="note">${say("league.late-how")}</p>
      ${outsiders.length > 0 ? html`<div class="row">${outsiders.map(join)}</div>` : nothing}
      ${this.strays()}
      <details>
        <summary>${say("league.see-entrants")}</summary>
        <ul class="tiles" style="--least: 19rem">
          ${entrants.map((one, entrant) => this.line(one, entrant))}
        </ul>
      </details>
    </section>`;
  }
}
