import type { Clock } from "../../ports/clock.ts";
import type { FirmwareView } from "../../protocol/board.ts";
import { Link, type Ending, type LinkEars } from "./link.ts";
import { Rig } from "./rig.ts";
import type { ByteStream } from "../../ports/serial.ts";

export interface Outcome {
  ending: Ending;
  firmware: FirmwareView | null;
}

/** A place where one board at a time is played: the virtual one, or whatever is on the cable. */
export class Station {
  private readonly rig = new Rig();
  private readonly clock: Clock;
  private readonly ears: LinkEars;

  constructor(clock: Clock, ears: LinkEars) {
    this.clock = clock;
    this.ears = ears;
  }

  /**
   * Plays until the wire is of no more use, and closes it. After noise or a restart the chip is
   * greeted again on the same wire, as reopening a port would restart it and take seconds.
   */
  async play(wire: ByteStream, stop: AbortSignal): Promise<Outcome> {
    let outcome: Outcome = { ending: "closed", firmware: null };
    while (!stop.aborted) {
      outcome = await this.link(wire, stop);
      if (outcome.ending !== "noise" && outcome.ending !== "reset") break;
    }
    await wire.close();
    return outcome;
  }

  private link(wire: ByteStream, stop: AbortSignal): Promise<Outcome> {
    return new Promise((resolve) => {
      const close = () => link.end("closed");
      const link = new Link(this.rig, wire, this.clock, {
        ...this.ears,
        ended: (ended, ending) => {
          stop.removeEventListener("abort", close);
          resolve({ ending, firmware: ended.firmware });
          this.ears.ended(ended, ending);
        },
      });
      stop.addEventListener("abort", close);
    });
  }
}
