import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import {
  type TeamView,
  type Offers,
  type PlayerView,
  type RequestInput,
} from "../../host/protocol/index.ts";
import { say, sayName } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { seatMark } from "../ui/seats.ts";
import { formStyles } from "../ui/styles.ts";

type Choice = RequestInput<"player.join">;
interface Option {
  label: unknown;
  choice: Choice;
  pressed?: boolean;
}

/** Where a child gives a name, takes a team, or finds their own name among a class's. */
@customElement("join-form")
export class JoinForm extends ConnectedElement {
  static override styles = [
    formStyles,
    css`
      h2,
      .heading {
        display: block;
        margin-top: var(--space-l);
        font-size: var(--text-l);
        font-weight: 700;
      }
      .choices {
        display: grid;
        grid-gap: var(--space-s);
        grid-template-columns: 1fr 1fr;
      }
      .choices button {
        min-width: 0;
        min-height: 56px;
        font-weight: 700;
        overflow-wrap: break-word;
      }
      .choices button:disabled {
        visibility: hidden;
      }
      [aria-pressed="true"] {
        box-shadow: 0 0 0 4px var(--accent-ink);
      }
    `,
  ];
  @property({ attribute: false }) declare standing: PlayerView;
  /** By group, every option that it has shown, in its place. */
  private readonly shown = new Map<string, Map<string, Option>>();

  private join(choice: Choice): void {
    const typed = this.renderRoot.querySelector("input")?.value.trim();
    void this.ask("player.join", { ...choice, name: typed || undefined });
  }

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    this.join({});
  };

  protected override render() {
    const { name, offers } = this.standing;
    const pupils = offers?.pupils ?? [];
    return html`<form @submit=${this.submit}>
      ${name === null ? html`<h1>${say("device.who")}</h1>` : this.welcome()}
      ${this.group(
        "pupils",
        say("device.find-name"),
        pupils.map(({ pupil, name }) => ({ label: html`<bdi>${name}</bdi>`, choice: { pupil } })),
      )}
      ${name === null ? this.nameField(pupils.length > 0) : nothing}
      ${offers ? this.seats(offers) : nothing}
    </form>`;
  }

  private welcome() {
    const { team, offers } = this.standing;
    const next = say(offers?.games.length ? "device.choose" : "device.wait");
    return html`<div role="status">
      <h1>${team === null ? say("device.in") : say("device.in.team", { team: team.name })}</h1>
      <p class="soft">${next}</p>
    </div>`;
  }

  private nameField(afterList: boolean) {
    return html`<label>
        <span class="heading">${say(afterList ? "device.name.unlisted" : "device.name")}</span>
        <input dir="auto" autocomplete="off" autocorrect="off" maxlength="60" required />
      </label>
      <button class="primary">${say("device.join")}</button>`;
  }

  private seats({ teams, games, pupils }: Offers) {
    const lead = say(this.standing.name === null ? "device.or-team" : "device.team");
    const named = ({ team, name }: TeamView) => html`${seatMark(team)} <bdi>${sayName(name)}</bdi>`;
    const ofToday = teams.map((one) => ({
      label: named(one),
      choice: { team: one.team },
      pressed: one.team === this.standing.team?.team,
    }));
    // A pupil is given her team by the register.
    const isListed = this.standing.name === null ? pupils.length > 0 : this.standing.isPupil;
    return html`${this.group("teams", lead, isListed ? [] : ofToday)}
    ${games.map(({ game, title, seats }) =>
      this.group(
        game,
        games.length === 1 ? lead : sayName(title),
        seats.map((one) => ({ label: named(one), choice: { place: { game, seat: one.seat } } })),
      ),
    )}`;
  }

  /** An option that goes leaves a gap, and a new one comes last: a finger may be on its way. */
  private group(id: string, title: string, options: Option[]) {
    const offered = new Map(options.map((one) => [JSON.stringify(one.choice), one]));
    const before = [...(this.shown.get(id) ?? [])];
    const isSameList = before.some(([key]) => offered.has(key));
    const all = new Map([...(isSameList ? before : []), ...offered]);
    this.shown.set(id, all);
    if (all.size === 0) return nothing;
    const buttons = [...all].map(
      ([key, { label, choice, pressed }]) =>
        html`<button
          type="button"
          ?disabled=${!offered.has(key)}
          aria-pressed=${pressed ?? nothing}
          @click=${() => this.join(choice)}
        >
          ${label}
        </button>`,
    );
    return html`<h2>${title}</h2>
      <div class="choices" role="group" aria-label=${title}>${buttons}</div>`;
  }
}
