import { html, nothing } from "lit";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls, layout } from "../../ui/styles.ts";

/** A browser shows a page only the boards that the teacher has picked. Node needs none of this. */
class ConnectBuzzers extends ConnectedElement {
  static override properties = { outcome: { state: true } };
  declare private outcome: "none-picked" | "forbidden" | undefined;
  static override styles = [controls, layout];

  private async pick(usbIds: string[]): Promise<void> {
    const filters = usbIds.map((usbId) => {
      const [usbVendorId, usbProductId] = usbId.split(":").map((hex) => parseInt(hex, 16));
      return { usbVendorId, usbProductId };
    });
    try {
      // The engine finds it among the granted ports, as it finds one that is plugged in.
      await navigator.serial.requestPort({ filters });
      this.outcome = undefined;
    } catch (error) {
      this.outcome = (error as DOMException).name === "NotFoundError" ? "none-picked" : "forbidden";
      return;
    }
    const chosen = this.parts.buzzers?.chosen;
    if (chosen === "none" || chosen === "virtual")
      await this.ask("buzzers.choose", { board: "auto" });
  }

  protected override render() {
    const { platform, boards } = this.parts;
    if (!platform || platform.serial === "listed") return nothing;
    if (platform.serial === "none") return html`<p class="note">${say("serial.unsupported")}</p>`;
    const states = boards?.connected.map(({ state }) => state) ?? [];
    const hasOne = states.includes("live");
    const advice = this.outcome ?? (states.includes("lost") ? "after-unplugging" : "how");
    return html`<div class="row">
      <button @click=${() => this.pick(platform.usbIds ?? [])}>
        ${say(hasOne ? "serial.connect-another" : "serial.connect")}
      </button>
      <p class="note" role="status" style="flex: 1 1 16rem">
        ${hasOne && !this.outcome ? nothing : say(`serial.${advice}`)}
      </p>
    </div>`;
  }
}

customElements.define("connect-buzzers", ConnectBuzzers);
