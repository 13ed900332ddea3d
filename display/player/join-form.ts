import { css, html, LitElement, nothing } from "lit";
import {
  type TeamView,
  teamName,
  type Offers,
  type PlayerView,
  type RequestInput,
} from "../../host/protocol/index.ts";
import { say, sayName } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { seatMark } from "../ui/seats.ts";
import { formStyles } from "../ui/styles.ts";

type Choice = RequestInput<"player.join">;

/** Where a child gives a name, takes a team, or finds their own name among a class's. */
class JoinForm extends ConnectedElement {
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
      [aria-pressed="true"] {
        box-shadow: 0 0 0 4px var(--accent-ink);
      }
    `,
  ];
  static override properties = { standing: { attribute: false } };
  declare standing: PlayerView;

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
        say("device.find-name"),
        pupils.map(({ pupil, name }) => this.button(html`<bdi>${name}</bdi>`, { pupil })),
      )}
      ${name === null ? this.nameField(pupils.length > 0) : nothing}
      ${offers ? this.seats(offers) : nothing}
    </form>`;
  }

  private welcome() {
    const { team, offers } = this.standing;
    const next = say(offers?.games.length ? "device.choose" : "device.wait");
    return html`<div role="status">
      <h1>${team === null ? say("device.in") : say("device.in.team", { team: teamName(team) })}</h1>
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
    const colours = teams.map((one) =>
      this.button(named(one), { team: one.team }, one.team === this.standing.team),
    );
    // A pupil is given her team by the register.
    const isListed = this.standing.name === null ? pupils.length > 0 : this.standing.isPupil;
    return html`${this.group(lead, isListed ? [] : colours)}
    ${games.map(({ game, title, seats }) =>
      this.group(
        games.length === 1 ? lead : sayName(title),
        seats.map((one) => this.button(named(one), { place: { game, seat: one.seat } })),
      ),
    )}`;
  }

  private button(label: unknown, choice: Choice, pressed?: boolean) {
    return html`<button
      type="button"
      aria-pressed=${pressed ?? nothing}
      @click=${() => this.join(choice)}
    >
      ${label}
    </button>`;
  }

  private group(title: string, buttons: unknown[]) {
    if (buttons.length === 0) return nothing;
    return html`<h2>${title}</h2>
      <div class="choices" role="group" aria-label=${title}>${buttons}</div>`;
  }
}

customElements.define("join-form", JoinForm);

/** Asks for the room's code, and fires `code` with what was typed. */
class CodeForm extends LitElement {
  static override styles = formStyles;

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    const detail = this.renderRoot.querySelector("input")?.value ?? "";
    this.dispatchEvent(new CustomEvent("code", { detail }));
  };

  protected override render() {
    return html`<form @submit=${this.submit}>
      <h1>${say("name.game.tribulation")}</h1>
      <label>
        ${say("device.code")}
        <input type="tel" inputmode="numeric" autocomplete="off" maxlength="12" required />
      </label>
      <button class="primary">${say("device.next")}</button>
    </form>`;
  }
}

customElements.define("code-form", CodeForm);
