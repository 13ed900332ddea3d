import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { button } from "../../ui/fields.ts";
import { controls, layout } from "../../ui/styles.ts";

/** A browser shows a page only the boards that the teacher has picked. Node needs none of this. */
@customElement("connect-buzzers")
export class ConnectBuzzers extends ConnectedElement {
  static override styles = [controls, layout];
  /** The button alone, until something goes wrong. */
  @property({ type: Boolean }) declare brief: boolean;
  @state() declare private outcome: "none-picked" | "forbidden" | undefined;

  /** With no USB numbers, the browser lists every port. */
  private async pick(usbIds: string[]): Promise<void> {
    const filters = usbIds.map((usbId) => {
      const [usbVendorId, usbProductId] = usbId.split(":").map((hex) => parseInt(hex, 16));
      return { usbVendorId, usbProductId };
    });
    const before = this.parts.boards?.others ?? [];
    try {
      // The engine finds it among the granted ports, as it finds one that is plugged in.
      await navigator.serial.requestPort(filters.length > 0 ? { filters } : {});
      this.outcome = undefined;
    } catch (error) {
      this.outcome = (error as DOMException).name === "NotFoundError" ? "none-picked" : "forbidden";
      return;
    }
    const chosen = this.parts.buzzers?.chosen;
    if (chosen === "none" || chosen === "virtual")
      await this.ask("buzzers.choose", { board: "auto" });
    if (filters.length > 0) return;
    // The engine opens a port that does not look like a board only when it is told to.
    await this.ask("buzzers.look", {});
    const port = this.parts.boards?.others.find((path) => !before.includes(path));
    if (port) await this.ask("buzzers.add", { port });
  }

  protected override render() {
    const { platform, boards } = this.parts;
    if (!platform || platform.serial === "listed") return nothing;
    if (platform.serial === "none")
      return this.brief ? nothing : html`<p class="note">${say("serial.unsupported")}</p>`;
    const states = boards?.connected.map(({ state }) => state) ?? [];
    const hasOne = states.includes("live");
    const advice = this.outcome ?? (states.includes("lost") ? "after-unplugging" : "how");
    const connect = say(hasOne ? "serial.connect-another" : "serial.connect");
    const hidden = this.outcome !== "none-picked";
    return html`<div class="row">
      ${button(connect, () => this.pick(platform.usbIds ?? []))}
      ${button(say("serial.every-port"), () => this.pick([]), { hidden })}
      <p class="note" role="status" style="flex: 1 1 16rem">
        ${(hasOne || this.brief) && !this.outcome ? nothing : say(`serial.${advice}`)}
      </p>
    </div>`;
  }
}
