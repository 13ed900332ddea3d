import { html, nothing } from "lit";
import type { BoardState } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";

const notFound = () =>
  html`<details>
    <summary>Plugged one in, and nothing has changed?</summary>
    <ol>
      <li>Try another USB cable. Many carry only power, even though the board lights up.</li>
      <li>It must be an Uno R3 or a classic Nano: not an Uno R4, a Nano Every or a Mega.</li>
      <li>${say("board.clone-drivers")}</li>
      <li>
        In a terminal, <b>tribulation doctor</b> looks further (in a clone,
        <b>npm start -- doctor</b>).
      </li>
    </ol>
  </details>`;

const aside = (words: string) => html`<p class="soft" style="margin-top: 0.6rem">${words}</p>`;

/** What someone who has never programmed a board would ask next. */
export function boardHelp(state: BoardState, chosen: string) {
  if (state === "virtual" && chosen === "auto") return notFound();
  if (state === "choose") return aside("Not sure which? Unplug the others, and it is found.");
  if (state !== "no-firmware") return nothing;
  return aside(
    "This is normal for a new board. Firmware is the small program that times the buttons, and " +
      "flashing copies it over the USB cable. It takes seconds, and is needed only once.",
  );
}
