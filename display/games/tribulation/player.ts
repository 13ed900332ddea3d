import { html } from "lit";
import type { PlayerView } from "../../../host/protocol/index.ts";
import { sayName } from "../../../host/words/page.ts";
import "./seat/seat-screen.ts";

export const screen = ({ name }: PlayerView) =>
  html`<seat-screen .player=${sayName(name ?? "")}></seat-screen>`;

export const namesPlayer = true;
