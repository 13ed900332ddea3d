import { css, html, nothing, svg } from "lit";
import { customElement } from "lit/decorators.js";
import type { LedsView, Owner } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import "../../ui/fingers.ts";
import type { FingerEvent } from "../../ui/fingers.ts";
import { seatMark } from "../../ui/seats.ts";
import { base } from "../../ui/styles.ts";
import { ownerColour, ownerName, teamsOf } from "./owners.ts";

/** Segments a to g, as strokes in a box 20 wide and 34 high. */
const STROKES = ["M6 3h8", "M17 6v8", "M17 20v8", "M6 31h8", "M3 20v8", "M3 6v8", "M6 17h8"];

function drawDigits({ segments, digits }: LedsView) {
  const strokes = segments.flatMap((lit, place) =>
    STROKES.map(
      (stroke, bit) =>
        svg`<path d=${stroke} transform="translate(${place * 24})" class=${lit & (1 << bit) ? "lit" : ""} />`,
    ),
  );
  const label = digits ? say("buzzers.virtual.digits", { digits }) : say("buzzers.virtual.dark");
  return html`<svg
    class="digits"
    viewBox="-5 -4 ${6 + 24 * segments.length} 42"
    role="img"
    aria-label=${label}
  >
    ${strokes}
  </svg>`;
}

/** The seventh button has no lamp. */
function drawLamp(lit: boolean | undefined, team: string) {
  if (lit === undefined) return nothing;
  const label = say(lit ? "buzzers.virtual.lamp-on" : "buzzers.virtual.lamp-off", { team });
  return html`<span class="lamp ${lit ? "lit" : ""}" role="img" aria-label=${label}></span>`;
}

/** The simulated chip's buttons, lamps and digits. Its buttons close the chip's own contacts. */
@customElement("virtual-board")
export class VirtualBoard extends ConnectedElement {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: flex-end;
        forced-color-adjust: none;
        gap: var(--space-xs);
      }
      .place {
        display: grid;
        justify-items: center;
        gap: var(--space-xs);
      }
      /* Red LEDs look the same in either theme. */
      .digits {
        height: var(--target);
        border-radius: var(--radius-s);
        background: #16090b;
        stroke: #36151a;
        stroke-width: 3.6;
        stroke-linecap: round;
      }
      .digits .lit {
        stroke: #ff5147;
      }
      .lamp {
        width: 22px;
        height: 8px;
        border: 1px solid var(--edge);
        border-radius: var(--radius-round);
      }
      .lamp.lit {
        background: var(--seat);
        box-shadow: 0 0 8px 2px var(--seat);
      }
      button {
        display: grid;
        place-items: center;
        min-width: 30px;
        height: 30px;
        border: 1px solid var(--edge);
        border-radius: var(--radius-round);
        background: var(--raised);
        touch-action: none;
      }
      button.down {
        background: var(--seat);
        color: var(--dark-ink);
      }
      .reveal {
        padding: 0 0.5em;
        font-size: var(--text-s);
      }
    `,
  ];

  private readonly held = new Set<number>();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.held.forEach((button) => this.move(button, false));
  }

  override render() {
    const board = this.parts.boards?.connected.find(({ virtual }) => virtual);
    if (!board?.virtual) return nothing;
    const { virtual: leds, wired, buttons } = board;
    const places = wired.map((owner, button) =>
      owner === null
        ? nothing
        : html`<span class="place" style="--seat: ${ownerColour(owner)}">
            ${drawLamp(leds.lamps[button], this.nameOf(owner))}
            ${this.button(button, owner, buttons[button]?.down)}
          </span>`,
    );
    return html`${drawDigits(leds)} ${places}`;
  }

  private nameOf(owner: Owner): string {
    return ownerName(teamsOf(this.parts, false), owner);
  }

  private button(button: number, owner: Owner, down = false) {
    const team = this.nameOf(owner);
    const label =
      owner === "reveal" ? say("buzzers.virtual.reveal") : say("buzzers.virtual.buzzer", { team });
    const press = () => this.move(button, true);
    const release = () => this.move(button, false);
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    const tap = ({ detail }: MouseEvent) => {
      if (detail > 0) return;
      press();
      setTimeout(release, 80);
    };
    return html`<button
      class="${owner === "reveal" ? "reveal" : ""} ${down ? "down" : ""}"
      aria-label=${label}
      title=${label}
      data-fingers
      @finger=${({ detail: { edge } }: FingerEvent) => edge !== "move" && this.move(button, edge === "down")}
      @click=${tap}
    >
      ${owner === "reveal" ? team : seatMark(owner)}
    </button>`;
  }

  private move(button: number, down: boolean): void {
    if (down === this.held.has(button)) return;
    if (down) this.held.add(button);
    else this.held.delete(button);
    void this.ask("buzzers.button", { button, down });
  }
}
