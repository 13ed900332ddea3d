import { html } from "lit";
import type { Parts } from "../../../host/protocol/index.ts";
import "./board.ts";

export const screen = ({ quickFacts }: Partial<Parts>) =>
  quickFacts ? html`<facts-board .view=${quickFacts}></facts-board>` : null;
