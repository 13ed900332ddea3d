import { html, nothing } from "lit";
import { DEFAULT_SETTINGS, editionOf, MAX_TEAMS } from "../../../../host/protocol/index.ts";
import type { Plan, PlanInput, Preset, Settings } from "../../../../host/protocol/index.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { controls } from "../../../ui/styles.ts";
import "./grid-chooser.ts";
import type { GridChoice } from "./grid-chooser.ts";
import { isSpareEnter, onShortcut } from "../../../ui/shortcuts.ts";
import { planWords } from "./plan-words.ts";
import { afterStart, DEMONSTRATION, readyToSend, seatFrom, seatsFor } from "./plan.ts";
import { USUAL_RIVAL, withWishes, type PlannedSeat } from "./plan.ts";
import "./preset-list.ts";
import { seatFields } from "./seat-fields.ts";
import { settingFields } from "./setting-fields.ts";
import { setupStyles } from "./setup-styles.ts";

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2);

/** The form for a game of Tribulation. Its `plan` comes in, and each edit leaves as `plan-change`. */
class GameSetup extends ConnectedElement {
  static override styles = [controls, setupStyles];
  static override properties = {
    plan: { attribute: false },
    shown: { type: Boolean },
    gridMissing: { type: Boolean },
    starting: { state: true },
  };
  declare plan: Plan;
  declare shown: boolean;
  declare gridMissing: boolean | undefined;
  declare private starting: boolean | undefined;

  constructor() {
    super();
    onShortcut(this, (_, event) => {
      if (this.shown && isSpareEnter(event)) this.startPlan();
    });
  }

  private get variant() {
    const { edition, brackets, four }: Settings = this.plan.settings;
    return { edition, brackets, four };
  }

  private change(change: Partial<Plan>): void {
    this.dispatchEvent(new CustomEvent("plan-change", { detail: { ...this.plan, ...change } }));
  }

  private async start(plan: PlanInput): Promise<void> {
    this.starting = true;
    const started = await this.ask("tribulation.start", plan);
    this.starting = false;
    if (started && plan !== DEMONSTRATION) this.change(afterStart(this.plan));
  }

  private readonly startPlan = (): void => {
    if (this.starting) return;
    if (!this.gridMissing) return void this.start(readyToSend(this.plan));
    const group = this.renderRoot.querySelector<HTMLDetailsElement>(".own-grid");
    group?.setAttribute("open", "");
    group?.querySelector("summary")?.focus();
    group?.scrollIntoView();
    const detail = "There is no grid to play on yet. Finish entering it, or choose “A fresh grid”.";
    window.dispatchEvent(new CustomEvent("trouble", { detail }));
  };

  private readonly startFromName = (event: KeyboardEvent): void => {
    const inName = (event.target as Element).matches(".named input");
    if (event.key === "Enter" && inName && !event.isComposing) this.startPlan();
  };

  private readonly useGrid = ({ detail }: CustomEvent<GridChoice>): void => {
    const { settings } = this.plan;
    const { grid, four = settings.four, brackets = settings.brackets } = detail;
    this.change({ grid, settings: { ...settings, four, brackets } });
  };

  private lineUps() {
    const { seats } = this.plan;
    const people = seats.map((seat) => (seat.rival ? seatFrom() : seat));
    const versus = seats.length === 2 && !seats[0]?.rival && Boolean(seats[1]?.rival);
    const rival = seatFrom({ name: "Computer", rival: USUAL_RIVAL });
    const option = (label: string, pressed: boolean, next: PlannedSeat[], words = label) =>
      html`<button
        aria-pressed=${pressed}
        ?data-chosen=${pressed}
        aria-label=${label}
        @click=${() => pressed || this.change({ seats: next })}
      >
        ${words}
      </button>`;
    const teams = (count: number) => {
      const pressed = !versus && seats.length === count;
      const words = pressed ? `${count} teams` : `${count}`;
      return option(`${count} teams`, pressed, seatsFor(count, versus ? people : seats), words);
    };
    return [
      TEAM_COUNTS.map(teams),
      option("Solo", seats.length === 1, seatsFor(1, people)),
      option("Against the computer", versus, [...seatsFor(1, people), rival]),
    ];
  }

  private billing() {
    const { billing, title } = this.plan;
    if (!billing) return nothing;
    const forget = () => this.change({ billing: undefined, pupilNames: {}, title: "" });
    return html`<p class="billing">
      <b><bdi>${title}</bdi></b>
      ${billing.fixtureId ? "This game decides a match." : "This game counts in the class's reports."}
      <button @click=${forget}>Play without a class</button>
    </p>`;
  }

  private seats() {
    const { seats } = this.plan;
    const edition = editionOf(this.variant);
    return seats.map((planned, seat) =>
      seatFields(edition, planned, seat, (change) =>
        this.change({
          seats: seats.map((other, index) => (index === seat ? { ...other, ...change } : other)),
        }),
      ),
    );
  }

  private readonly usePreset = ({ detail: { settings, seats } }: CustomEvent<Preset>): void =>
    this.change(withWishes(this.plan, this.plan.billing ? { settings } : { settings, seats }));

  private settings() {
    const { plan } = this;
    const set = (change: Partial<Settings>) =>
      this.change({ settings: { ...plan.settings, ...change } });
    const presets = this.parts.presets?.saved.length ?? 0;
    return html`<section class="card settings">
      ${settingFields(plan, set)}
      <details class="own-grid">
        <summary>
          Your own grid, or a printed one
          <b>${plan.grid ? "in use" : this.gridMissing ? "not ready" : ""}</b>
        </summary>
        <grid-chooser .variant=${this.variant} @grid-change=${this.useGrid}></grid-chooser>
      </details>
      <details>
        <summary>Presets ${presets > 0 ? html`<b>${presets} saved</b>` : ""}</summary>
        <preset-list .plan=${readyToSend(plan)} @preset-chosen=${this.usePreset}></preset-list>
        <button @click=${() => set(DEFAULT_SETTINGS)}>Back to the usual settings</button>
      </details>
    </section>`;
  }

  protected override render() {
    const { plan, starting } = this;
    return html`<section class="card">
        <div class="row">
          <h2>Who is playing?</h2>
          ${plan.billing ? nothing : this.lineUps()}
        </div>
        ${this.billing()}
        <div class="seats" @keydown=${this.startFromName}>${this.seats()}</div>
        <div class="row">
          <button
            class="primary start"
            ?disabled=${starting}
            aria-keyshortcuts="Enter"
            @click=${this.startPlan}
          >
            ${starting ? "Laying the grid…" : html`Start <kbd aria-hidden="true">Enter</kbd>`}
          </button>
          <p class="gist soft" role="status">${planWords(plan)}</p>
          <button ?disabled=${starting} @click=${() => this.start(DEMONSTRATION)}>
            Watch a demonstration
          </button>
        </div>
      </section>
      ${this.settings()}`;
  }
}

customElements.define("game-setup", GameSetup);
