import type { Clock } from "../../ports/clock.ts";
import type { ByteStream } from "../../ports/serial.ts";
import type { FirmwareView } from "../../protocol/board.ts";
import { FirmataAdapter } from "./firmata.ts";
import { Link, type Ending, type LinkListener } from "./link.ts";

/** Firmware 1.0 is 2.9% slower than a genuine Uno's USB chip, and there may never get through. */
const TRIES_FOR_OLD_FIRMWARE = 4;

export interface Outcome {
  ending: Ending;
  firmware: FirmwareView | null;
}

/** Runs one link after another for one board: the virtual one, or whatever is on the cable. */
export class LinkRunner {
  private readonly firmata = new FirmataAdapter();
  private readonly clock: Clock;
  private readonly listener: LinkListener;

  constructor(clock: Clock, listener: LinkListener) {
    this.clock = clock;
    this.listener = listener;
  }

  /**
   * Plays until the stream is of no more use, and closes it. After noise or a restart the chip is
   * greeted again on the same stream, as reopening a port would restart it and take seconds.
   */
  async run(stream: ByteStream, stop: AbortSignal): Promise<Outcome> {
    let outcome: Outcome = { ending: "closed", firmware: null };
    for (let failures = 0; !stop.aborted;) {
      const { ending, link } = await this.runOne(stream, stop);
      const { firmware, wasLive } = link;
      const canRetry = ending === "noise" || ending === "reset";
      failures = firmware?.outdated && !wasLive ? failures + 1 : 0;
      const hopeless = canRetry
        ? failures >= TRIES_FOR_OLD_FIRMWARE
        : failures && ending === "silent";
      outcome = { ending: hopeless ? "mute" : ending, firmware };
      if (hopeless || !canRetry) break;
    }
    await stream.close();
    return outcome;
  }

  private runOne(stream: ByteStream, stop: AbortSignal): Promise<{ link: Link; ending: Ending }> {
    return new Promise((resolve) => {
      const close = () => link.end("closed");
      const link = new Link(this.firmata, stream, this.clock, {
        ...this.listener,
        ended: (ended, ending) => {
          stop.removeEventListener("abort", close);
          resolve({ link: ended, ending });
          this.listener.ended(ended, ending);
        },
      });
      stop.addEventListener("abort", close);
    });
  }
}
