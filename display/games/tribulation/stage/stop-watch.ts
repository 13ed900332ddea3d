import type { TribulationView } from "../../../../host/protocol/index.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { minutesAndSeconds } from "../../../client/time-left.ts";

/** The time that a solo player has spent racing. */
class StopWatch extends ConnectedElement {
  static override properties = { watch: { attribute: false } };
  declare watch: TribulationView["stopwatch"];
  private redraw: ReturnType<typeof setTimeout> | undefined;

  protected override render() {
    const { ms, runningSince } = this.watch;
    const running = runningSince === null ? 0 : this.connection.hostNow() - runningSince;
    return minutesAndSeconds(Math.floor((ms + Math.max(running, 0)) / 1000));
  }

  protected override updated(): void {
    clearTimeout(this.redraw);
    if (this.watch.runningSince === null || !this.isConnected) return;
    this.redraw = setTimeout(() => this.requestUpdate(), 200);
  }
}

customElements.define("stop-watch", StopWatch);
