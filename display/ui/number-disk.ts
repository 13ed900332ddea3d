import { css, html, LitElement, svg } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { signed } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { base } from "./styles.ts";

const back = svg`<path class="pattern" d="M35 35 65 65M65 35 35 65" />`;

function face(value: number) {
  const text = signed(value);
  const wide = text.length > 2;
  return svg`<text class=${wide ? "wide" : ""} x="50" y=${wide ? 64 : 69}>${text}</text>`;
}

/** The blue disk: face down while `value` is null, and turning over when it gets one. */
@customElement("number-disk")
export class NumberDisk extends LitElement {
  @property({ attribute: false }) declare value: number | null | undefined;

  static override styles = [
    base,
    css`
      svg {
        display: block;
        width: 100%;
        height: 100%;
      }
      /* Brief, because the race is already on. */
      .up {
        animation: turn 0.16s ease-out;
      }
      .edge {
        fill: var(--disk);
        stroke: #fff;
        stroke-width: 3;
      }
      .shade {
        fill: var(--dark-ink);
        opacity: 0.22;
      }
      .ring,
      .pattern {
        fill: none;
        stroke: var(--disk-ink, #7fabff);
        stroke-width: 1.2;
      }
      .pattern {
        stroke-width: 9;
        stroke-linecap: round;
      }
      text {
        fill: var(--disk-ink, #fff);
        font-size: 54px;
        font-weight: 700;
        text-anchor: middle;
      }
      text.wide {
        font-size: 40px;
      }
      @keyframes turn {
        from {
          transform: scaleX(0.15);
        }
      }
    `,
  ];

  protected override render() {
    const value = this.value ?? null;
    return keyed(
      value,
      html`<svg
        class="disk ${value === null ? "" : "up"}"
        viewBox="0 0 100 100"
        role="img"
        aria-label=${value === null ? say("disk.face-down") : say("disk.face-up", { disk: value })}
      >
        <circle class="edge" cx="50" cy="50" r="48" />
        <path class="shade" d="M82.9 17.1A46.5 46.5 0 0 1 17.1 82.9A62 62 0 0 0 82.9 17.1Z" />
        <circle class="ring" cx="50" cy="50" r="42.5" />
        ${value === null ? back : face(value)}
      </svg>`,
    );
  }
}
