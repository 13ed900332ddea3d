import { html, nothing } from "lit";
import { DEFAULT_SETTINGS, MAX_TEAMS } from "../../../host/protocol.ts";
import type { Plan, PlanInput, Preset, Settings } from "../../../host/protocol.ts";
import { ConnectedElement } from "../../shared/connected-element.ts";
import { controls } from "../../shared/styles.ts";
import { afterStart, DEMONSTRATION, readyToSend, seatFrom, seatsFor } from "./plan.ts";
import { USUAL_RIVAL, withWishes, type PlannedSeat } from "./plan.ts";
import "./preset-shelf.ts";
import { seatFields } from "./seat-fields.ts";
import { settingFields } from "./setting-fields.ts";
import { setupStyles } from "./setup-styles.ts";

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2);

/** The form for a game of Tribulation. Its `plan` comes in, and each edit leaves as `plan-change`. */
class GameSetup extends ConnectedElement {
  static override styles = [controls, setupStyles];
  static override properties = { plan: { attribute: false }, starting: { state: true } };
  declare plan: Plan;
  declare private starting: boolean | undefined;

  private change(change: Partial<Plan>): void {
    this.dispatchEvent(new CustomEvent("plan-change", { detail: { ...this.plan, ...change } }));
  }

  private async start(plan: PlanInput): Promise<void> {
    this.starting = true;
    const started = await this.ask("tribulation.start", plan);
    this.starting = false;
    if (started && plan !== DEMONSTRATION) this.change(afterStart(this.plan));
  }

  private lineUps() {
    const { seats } = this.plan;
    const people = seats.map((seat) => (seat.rival ? seatFrom() : seat));
    const versus = seats.length === 2 && !seats[0]?.rival && Boolean(seats[1]?.rival);
    const rival = seatFrom({ name: "Computer", rival: USUAL_RIVAL });
    const option = (label: string, pressed: boolean, next: PlannedSeat[], words = label) =>
      html`<button
        aria-pressed=${pressed}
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
    return seats.map((planned, seat) =>
      seatFields(planned, seat, (change) =>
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
    const { brackets, four } = plan.settings;
    const set = (change: Partial<Settings>) =>
      this.change({ settings: { ...plan.settings, ...change } });
    const presets = this.parts.presets?.saved.length ?? 0;
    return html`<section class="card settings">
      ${settingFields(plan, set)}
      <details>
        <summary>Your own grid, or a printed one ${plan.grid ? html`<b>in use</b>` : ""}</summary>
        <grid-chooser
          .variant=${{ brackets, four }}
          @grid-change=${({ detail: grid }: CustomEvent<number[] | null>) => this.change({ grid })}
        ></grid-chooser>
      </details>
      <details>
        <summary>Presets ${presets > 0 ? html`<b>${presets} saved</b>` : ""}</summary>
        <preset-shelf .plan=${readyToSend(plan)} @preset-chosen=${this.usePreset}></preset-shelf>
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
        <div class="seats">${this.seats()}</div>
        <div class="row">
          <button
            class="primary start"
            ?disabled=${starting}
            @click=${() => this.start(readyToSend(this.plan))}
          >
            ${starting ? "Laying the grid…" : "Start"}
          </button>
          <button class="spread" ?disabled=${starting} @click=${() => this.start(DEMONSTRATION)}>
            Watch a demonstration
          </button>
        </div>
      </section>
      ${this.settings()}`;
  }
}

customElements.define("game-setup", GameSetup);
