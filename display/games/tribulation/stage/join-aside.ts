import { html, nothing } from "lit";
import type { Parts } from "../../../../host/protocol/index.ts";
import "../../../panels/tablets/join-card.ts";

/** While a latecomer can join, how to do so takes the place of the rack under the disk. */
export function joinAside({ invitation }: Partial<Parts>) {
  return invitation?.locked === false ? html`<join-card slot="spare" aside></join-card>` : nothing;
}
