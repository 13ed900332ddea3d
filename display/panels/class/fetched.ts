import type { ReactiveControllerHost } from "lit";

/** The host's answer to a panel's latest question. An answer to an earlier one is dropped. */
export class Fetched<Value> {
  value: Value | undefined;
  private readonly panel: ReactiveControllerHost;
  private asked = "";

  constructor(panel: ReactiveControllerHost) {
    this.panel = panel;
  }

  /** Asks again only if something in `question` has changed. */
  keepUp(question: unknown, ask: () => Promise<Value | undefined>): void {
    const asked = JSON.stringify(question);
    if (asked === this.asked) return;
    this.asked = asked;
    void ask().then((value) => {
      if (asked !== this.asked) return;
      this.value = value;
      this.panel.requestUpdate();
    });
  }
}
