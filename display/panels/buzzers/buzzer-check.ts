import { html, nothing } from "lit";
import {
  pinName,
  UNO,
  usualOwners,
  type KitView,
  type Owner,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/on-window.ts";
import { seatTune } from "../../ui/sounds.ts";
import { controls } from "../../ui/styles.ts";
import { checkStyles } from "./check-styles.ts";
import type { Edge } from "./gamepads.ts";
import { faultsOf, type Fault } from "./headline.ts";
import { inputName, ownerColour, ownerLabel, ownerName } from "./names.ts";
import "./virtual-board.ts";

const OWNERS: Owner[] = usualOwners(UNO);

/** Every seat with its buttons. During a check they light when pressed, and can be given away. */
export class BuzzerCheck extends ConnectedElement {
  static override styles = [controls, checkStyles];

  /** The keys and gamepad buttons tried in this check, and whether each is down. */
  private readonly tried = new Map<string, boolean>();
  private latest: string | undefined;
  private lightTest: { digits: boolean | null } | null = null;
  private lit = new Set<Owner>();

  private readonly onEdge = ({ detail }: CustomEvent<Edge>) => {
    this.tried.set(detail.input, detail.down);
    // One that is being given away belongs to nobody for only a moment more.
    if (detail.down)
      this.latest = this.parts.kit?.check?.offeredTo === null ? detail.input : undefined;
    this.requestUpdate();
  };

  constructor() {
    super();
    onWindow(this, "input-edge", this.onEdge);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.parts.kit?.check) void this.ask("kit.check", { on: false });
  }

  override render() {
    const { kit, board } = this.parts;
    if (!kit || !board) return nothing;
    const { check } = kit;
    const toggle = () => {
      this.tried.clear();
      this.latest = undefined;
      this.lightTest = null;
      void this.ask("kit.check", { on: !check });
    };
    // While a board waits for its firmware, that is the one next thing to do.
    const isNext = check || ["live", "virtual", "off"].includes(board.state);
    return html`
      <h2>Buzzer check</h2>
      <p role="status">${this.instruction(kit)}</p>
      ${kit.trouble ? html`<p class="bad">${kit.trouble}</p>` : nothing}
      <div class="row">
        <button class=${isNext ? "primary" : ""} @click=${toggle}>
          ${check ? "Finish" : "Start"} the check
        </button>
        <button ?disabled=${board.buttons.length === 0} @click=${() => this.testLights()}>
          Test lamps and digits
        </button>
        <button ?hidden=${!kit.rearranged} @click=${() => this.ask("kit.forget", {})}>
          Go back to the usual buttons
        </button>
        <virtual-board></virtual-board>
      </div>
      ${check && this.lightTest ? this.lightAdvice(this.lightTest.digits) : nothing}
      <ul>
        ${OWNERS.map((owner) => this.tile(kit, owner))}
      </ul>
      <div role="status">
        ${faultsOf(this.parts).map(
          ({ part, button, name, cure }) =>
            html`<p class="advice">
              <b class="bad"
                >${say("button.on-pin-is", { part, pin: pinName(UNO, button), fault: name })}</b
              >
              ${say(cure)}
            </p>`,
        )}
      </div>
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

  private instruction({ check, inputs }: KitView) {
    if (!check) return "Try every button before the lesson. A game in play is paused meanwhile.";
    if (check.offeredTo !== null) {
      return html`<b>Press the button for ${ownerName(this.parts, check.offeredTo)} now:</b> a
        buzzer, a key, a clicker or a gamepad.`;
    }
    if (this.latest === undefined || this.latest in inputs) {
      return "Press each button, and see its seat light.";
    }
    return html`<b>${inputName(this.latest)}</b> belongs to nobody yet. Choose “Give it a button”
      under a team, and press it again.`;
  }

  private lightAdvice(digitsAnswer: boolean | null) {
    const { virtual, buttons } = this.parts.board ?? {};
    if (!buttons?.length) return nothing;
    return html`<p class="advice" role="status">
      Each lamp ${virtual ? "of the virtual board" : ""} lights in turn, and then all six with 88 on
      the digits. ${virtual ? "" : "A lamp that stays dark may be in backwards."}
      ${digitsAnswer === false ? html`<b class="bad">${say("board.silent-digits")}</b>` : nothing}
    </p>`;
  }

  private isDown(kit: KitView, owner: Owner): boolean {
    const wired = this.parts.board?.buttons[kit.wired.indexOf(owner)]?.down ?? false;
    return wired || inputsOf(kit, owner).some((input) => this.tried.get(input));
  }

  private tile(kit: KitView, owner: Owner) {
    const offered = kit.check?.offeredTo === owner;
    const lit = this.isDown(kit, owner);
    const name = ownerName(this.parts, owner);
    const button = kit.wired.indexOf(owner);
    const fault = faultsOf(this.parts).find((each) => each.button === button);
    return html`<li
      class="${lit && !fault?.stopsPlay ? "lit" : fault ? "faulty" : ""} ${offered ? "offered" : ""}"
      style="--seat: ${ownerColour(owner)}"
      aria-label=${name}
    >
      <h3>${ownerLabel(this.parts, owner)}</h3>
      <div aria-live="polite">${this.wired(kit, button, fault)}</div>
      <div>${inputsOf(kit, owner).map((input) => this.chip(input, name))}</div>
      <button @click=${() => this.ask("kit.offer", { owner: offered ? null : owner })}>
        ${offered ? "Stop waiting" : "Give it a button"}
      </button>
    </li>`;
  }

  private wired(kit: KitView, button: number, fault: Fault | undefined) {
    const { board } = this.parts;
    if (!board?.buttons[button]) return nothing;
    const pin = `${board.virtual ? "Virtual" : "Pin"} ${pinName(UNO, button)}`;
    const warning =
      fault && html`<p class="bad"><b>${say("button.pin-is", { pin, fault: fault.name })}</b></p>`;
    if (fault?.stopsPlay) return warning;
    const presses = kit.check?.presses[button];
    const lampless = !(button in UNO.lampPins) && kit.wired[button] !== "reveal";
    const note = warning ?? (lampless ? html`<p class="soft">This pin has no lamp</p>` : nothing);
    if (!presses)
      return html`<p class="soft">${pin}${kit.check ? ": not tried" : ""}</p>
        ${note}`;
    return html`<p class="good">${pin}: ✓ ${presses} ${presses === 1 ? "press" : "presses"}</p>
      ${note}`;
  }

  private chip(input: string, owner: string) {
    const name = `${/^key:.$/.test(input) ? "Key " : ""}${inputName(input)}`;
    const label = `Take ${name} away from ${owner}`;
    return html`<button
      class="input"
      aria-label=${label}
      title=${label}
      @click=${() => this.ask("kit.give", { input, owner: null })}
    >
      ${this.tried.has(input) ? html`<span class="good" aria-hidden="true">✓</span>` : nothing}
      ${name} <span class="soft" aria-hidden="true">×</span>
    </button>`;
  }
}

function inputsOf(kit: KitView, owner: Owner): string[] {
  return Object.keys(kit.inputs).filter((input) => kit.inputs[input] === owner);
}

customElements.define("buzzer-check", BuzzerCheck);
