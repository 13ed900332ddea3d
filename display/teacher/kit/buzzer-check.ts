import { css, html, nothing } from "lit";
import {
  buttonFault,
  SILENT_DIGITS,
  type CheckView,
  type KitView,
  type Owner,
} from "../../../host/protocol.ts";
import { ConnectedElement } from "../../shared/connected-element.ts";
import { seatColour } from "../../shared/seats.ts";
import { seatTune } from "../../shared/sounds.ts";
import { controls } from "../../shared/styles.ts";
import type { Edge } from "./gamepads.ts";
import { inputName, ownerLabel, ownerName, pinName, REVEAL_BUTTON } from "./names.ts";

const OWNERS: Owner[] = [0, 1, 2, 3, 4, 5, "reveal"];

const looks = css`
  :host {
    display: block;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0.6rem;
    margin: 0.8rem 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.7rem;
    border: 3px solid var(--raised);
    border-radius: 12px;
    overflow-wrap: anywhere;
  }
  li.offered {
    border: 3px dashed var(--accent-ink);
  }
  li.lit {
    border-color: var(--seat);
    box-shadow: 0 0 14px var(--seat);
  }
  h3 {
    margin: 0;
    padding: 0.15em 0.3em;
    border-radius: 6px;
  }
  .lit h3 {
    background: var(--seat);
    color: var(--dark-ink);
  }
  .advice {
    margin: 0.8rem 0 0;
  }
  li p {
    margin: 0;
  }
  li > button {
    margin-top: auto;
  }
  .input {
    margin: 0 0.3em 0.3em 0;
    padding: 0 0.6em;
    font-size: 0.9em;
  }
`;

/** Every seat with its buttons. During a check they light when pressed, and can be given away. */
export class BuzzerCheck extends ConnectedElement {
  static override styles = [controls, looks];

  /** The keys and gamepad buttons tried in this check, and whether each is down. */
  private readonly tried = new Map<string, boolean>();
  private lightTest: { digits: boolean | null } | null = null;
  private lit = new Set<Owner>();

  private readonly onEdge = ({ detail }: CustomEvent<Edge>) => {
    this.tried.set(detail.input, detail.down);
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("kit-edge", this.onEdge);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener("kit-edge", this.onEdge);
    if (this.parts.kit?.check) void this.ask("kit.check", { on: false });
  }

  override render() {
    const { kit } = this.parts;
    if (!kit) return nothing;
    const { check } = kit;
    const toggle = () => {
      this.tried.clear();
      this.lightTest = null;
      void this.ask("kit.check", { on: !check });
    };
    return html`
      <h2>Buzzer check</h2>
      <p role="status">${this.instruction(check)}</p>
      ${kit.trouble ? html`<p class="bad">${kit.trouble}</p>` : nothing}
      <div class="row">
        <button class="primary" @click=${toggle}>${check ? "Finish" : "Start"} the check</button>
        <button @click=${() => this.testLights()}>Test lamps and digits</button>
        <button class="quiet" @click=${() => this.ask("kit.forget", {})}>
          Go back to the usual buttons
        </button>
      </div>
      ${check && this.lightTest ? lightAdvice(this.lightTest.digits) : nothing}
      <ul>
        ${OWNERS.map((owner) => this.tile(kit, owner))}
      </ul>
    `;
  }

  /** Each seat's own sound tells a teacher across the room whose button that was. */
  override updated(): void {
    const { kit } = this.parts;
    const lit = new Set(OWNERS.filter((owner) => kit?.check && this.isDown(kit, owner)));
    for (const owner of lit) {
      if (owner === "reveal" || this.lit.has(owner)) continue;
      window.dispatchEvent(new CustomEvent("tune", { detail: seatTune(owner) }));
    }
    this.lit = lit;
  }

  private async testLights(): Promise<void> {
    this.lightTest = (await this.ask("kit.testLights", {})) ?? null;
    this.requestUpdate();
  }

  private instruction(check: CheckView | null): string {
    if (!check) return "Try every button before the lesson. A game in play is paused meanwhile.";
    if (check.offeredTo === null) return "Press each button, and see its seat light.";
    const kinds = check.offeredTo === "reveal" ? "key or clicker" : "buzzer, key or gamepad";
    return `Press the ${kinds} button for ${ownerName(this.parts, check.offeredTo)} now.`;
  }

  private isDown(kit: KitView, owner: Owner): boolean {
    const wired = this.parts.board?.buttons[buttonOf(kit, owner)]?.down ?? false;
    return wired || inputsOf(kit, owner).some((input) => this.tried.get(input));
  }

  private tile(kit: KitView, owner: Owner) {
    const offered = kit.check?.offeredTo === owner;
    const lit = this.isDown(kit, owner);
    const name = ownerName(this.parts, owner);
    return html`<li
      class="${lit ? "lit" : ""} ${offered ? "offered" : ""}"
      style="--seat: ${owner === "reveal" ? "var(--accent)" : seatColour(owner)}"
      aria-label=${name}
    >
      <h3>${ownerLabel(this.parts, owner)}</h3>
      <div aria-live="polite">${this.wired(kit, buttonOf(kit, owner))}</div>
      <div>${inputsOf(kit, owner).map((input) => this.chip(input, name))}</div>
      <button @click=${() => this.ask("kit.offer", { owner: offered ? null : owner })}>
        ${offered ? "Stop waiting" : "Give it a button"}
      </button>
    </li>`;
  }

  private wired(kit: KitView, button: number) {
    const view = this.parts.board?.buttons[button];
    if (!view) return nothing;
    const pin = `Pin ${pinName(button)}`;
    const fault = buttonFault(view);
    if (fault) return html`<p class="bad"><b>${pin} is ${fault.name}.</b> ${fault.cure}</p>`;
    const presses = kit.check?.presses[button];
    if (!presses) return html`<p class="soft">${pin}${kit.check ? ": not pressed yet" : ""}</p>`;
    return html`<p class="good">${pin}: ✓ ${presses} ${presses === 1 ? "press" : "presses"}</p>`;
  }

  private chip(input: string, owner: string) {
    const label = `Take ${inputName(input)} away from ${owner}`;
    return html`<button
      class="input"
      aria-label=${label}
      title=${label}
      @click=${() => this.ask("kit.give", { input, owner: null })}
    >
      ${this.tried.has(input) ? html`<span class="good">✓</span>` : nothing} ${inputName(input)}
      <span class="soft">×</span>
    </button>`;
  }
}

function lightAdvice(digitsAnswer: boolean | null) {
  return html`<p class="advice" role="status">
    Each lamp lights in turn, and then all six with 88 on the digits. A lamp that stays dark may be
    in backwards. ${digitsAnswer === false ? html`<b class="bad">${SILENT_DIGITS}</b>` : nothing}
  </p>`;
}

function buttonOf(kit: KitView, owner: Owner): number {
  return owner === "reveal" ? REVEAL_BUTTON : kit.seats.indexOf(owner);
}

function inputsOf(kit: KitView, owner: Owner): string[] {
  return Object.keys(kit.inputs).filter((input) => kit.inputs[input] === owner);
}

customElements.define("buzzer-check", BuzzerCheck);
