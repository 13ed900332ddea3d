import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { ACTION_LABELS, editionOf, signed, wayOf } from "../../../host/protocol/index.ts";
import type { LineView, SeatView, TribulationView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { Handset } from "../../panels/playing/handset.ts";
import type { Action } from "../../panels/playing/now-playing.ts";
import "../../ui/number-disk.ts";
import { takesLine, type ClaimEntry } from "./console/claim-entry.ts";
import "./grid/digit-grid.ts";
import type { DigitGrid } from "./grid/digit-grid.ts";
import { equations, lineName } from "./grid/words.ts";
import type { Pending } from "./stage/game-stage.ts";
import { headlineOf } from "./stage/headlines.ts";

type Cells = CustomEvent<number[]>;

/** More outlines than these would bury the grid. The list has every line. */
const MOST_OUTLINES = 8;

const styles = css`
  header {
    flex: none;
    gap: var(--space-s);
    height: 4.25rem;
    overflow: hidden;
    font-size: var(--text-s);
    line-height: 1.15;
  }
  header h1 {
    font-size: var(--text-m);
  }
  number-disk {
    flex: none;
    width: 3.5rem;
    height: 3.5rem;
  }
  /* It keeps its size and place from step to step, as a swipe may be on its way. */
  digit-grid {
    flex: 1 0 0;
    min-height: 14rem;
  }
  .covered {
    visibility: hidden;
  }
  .list {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 var(--space-m);
    height: 2.6em;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    font-size: var(--text-s);
    list-style: none;
  }
  .chart {
    gap: var(--space-xs);
    height: 9rem;
  }
  .chart button {
    width: var(--target);
    padding: 0;
  }
`;

/** A game of Tribulation on her phone, with its answers. */
@customElement("tribulation-handset")
export class TribulationHandset extends Handset {
  static override styles = [Handset.styles, styles];
  @state() declare private pending: Pending | undefined;
  @query("claim-entry") declare private entry: ClaimEntry | null;
  @query("digit-grid") declare private grid: DigitGrid | null;

  protected override actions(): Action[] {
    const view = this.parts.tribulation;
    if (!view) return [];
    const action = (type: `tribulation.${"hint" | "pass" | "pick" | "turn" | "suddenDeath"}`) => ({
      label: say(ACTION_LABELS[type] ?? "playing.move-on"),
      run: () => this.send(type, { game: view.id }),
      possible: view.actions.includes(type),
    });
    if (view.phase.name === "over") return view.tally ? [] : [action("tribulation.suddenDeath")];
    const pause = this.pause(view.actions.includes("game.pause"));
    if (view.chart) return [pause];
    if (view.actions.includes("tribulation.audience")) return [this.audience(view), pause];
    return view.phase.name === "show"
      ? [...this.stone(view), action("tribulation.pick"), action("tribulation.turn"), pause]
      : [action("tribulation.hint"), action("tribulation.pass"), pause];
  }

  private stone({ stone }: TribulationView): Action[] {
    if (stone === null) return [];
    return [{ label: say("stage.stone", { stone }), run: () => this.entry?.pointedStone() }];
  }

  /** A second tap takes the audience's line back, as it does a team's. */
  private audience({ id: game, window, show }: TribulationView): Action {
    const right = show?.audienceHas !== "line";
    const run = () => this.send("tribulation.audience", { game, window, right });
    return { label: `${right ? "" : "✓ "}${say("show.audience.tap")}`, run };
  }

  private seat(view: TribulationView, one: SeatView) {
    const { id: game, window, phase } = view;
    const { seat, name } = one;
    if (view.mayHaveFloor.includes(seat)) {
      const run = () => this.entry?.pointedTeam(seat);
      return this.team(one, { label: say("teams.tap.floor", { name }), run });
    }
    if (phase.name !== "show" || view.paused) return this.team(one);
    const pressed = phase.credited.includes(seat);
    const run = () => this.send("tribulation.credit", { game, window, seat, right: !pressed });
    return this.team(one, { label: say("teams.tap.credit", { name }), run, pressed });
  }

  private list({ chart, settings, phase }: TribulationView, answers: LineView[] | null) {
    if (chart && phase.name === "chart") {
      const open = chart.disks.filter((disk) => !chart.covered.some((line) => line.disk === disk));
      const place = (disk: number) =>
        html`<button
          aria-pressed=${disk === this.pending?.disk}
          @click=${() => this.entry?.pointedDisk(disk)}
        >
          ${signed(disk)}
        </button>`;
      return html`<div class="list chart">${open.map(place)}</div>`;
    }
    const line = ({ cells, sum }: LineView) =>
      html`<li><b>${lineName(editionOf(settings), cells)}</b> ${equations([{ sum }])}</li>`;
    return html`<ul class="list" tabindex="0" aria-label=${say("playing.answers.show")}>
      ${answers?.map(line)}
    </ul>`;
  }

  private readonly forgetLine = (): void => {
    this.pending = undefined;
    this.grid?.clear();
  };

  protected override screen() {
    const { tribulation: view, answers } = this.parts;
    if (!view) return nothing;
    const { phase } = view;
    const pending = takesLine(view) ? this.pending : undefined;
    const disk = view.disk ?? (phase.name === "ready" ? phase.result?.disk : null);
    const lines = answers && answers.disk === disk ? answers.lines : null;
    const { title, detail, strip } = headlineOf(view);
    const outlines = (lines ?? [])
      .slice(0, MOST_OUTLINES)
      .map(({ cells }) => ({ cells, thin: true, colour: "var(--disk)" }));
    return html`<header class="hbox">
        ${view.chart ? nothing : html`<number-disk .value=${disk}></number-disk>`}
        <div class="grow" role="status">
          <h1>${title}</h1>
          <p class=${pending?.isSlip ? "bad" : ""}>${pending?.prompt ?? (detail || strip)}</p>
        </div>
      </header>
      <digit-grid
        class="painted ${view.grid ? "" : "covered"}"
        .edition=${editionOf(view.settings)}
        .digits=${view.grid ?? []}
        .lines=${outlines}
        .marked=${pending?.cells ?? []}
        .barred=${view.barred}
        .lineLength=${view.lineLength}
        .interactive=${takesLine(view)}
        .shared=${view.actions.includes("tribulation.check")}
        @grid-touch=${({ detail: cells }: Cells) => this.entry?.touched(cells)}
        @grid-pick=${({ detail: cells }: Cells) => this.entry?.point(cells)}
        @grid-line=${({ detail: cells }: Cells) => this.entry?.pointedLine(cells)}
      ></digit-grid>
      ${this.list(view, lines)}
      <div class="teams">
        ${wayOf(view).seatEach ? nothing : view.seats.map((one) => this.seat(view, one))}
      </div>
      <claim-entry
        .view=${view}
        @pending=${({ detail: next }: CustomEvent<Pending>) => (this.pending = next)}
        @cleared=${this.forgetLine}
      ></claim-entry>`;
  }
}
