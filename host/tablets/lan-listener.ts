import { phrase, type Phrase } from "../rules/phrase.ts";
import { phraseOf } from "../words/english.ts";
import { LOOPBACK, type Network } from "../ports/clients.ts";
import { encode } from "uqr";
import type { Invitation, NetworkAddress } from "../protocol/index.ts";
import { chooseAddress, rankAddresses } from "./addresses.ts";

/** The one address at which the network can reach the show, while tablets may join. */
export class LanListener {
  addresses: NetworkAddress[] = [];
  /** Null while tablets are off. */
  address: string | null = null;
  trouble: Phrase | null = null;

  readonly #network: Network | null;
  /** The first good address is kept to, or a passing change of network would strand the class. */
  #settled: string | null = null;
  #qr = { url: "", rows: [] as string[] };
  #lastMove = Promise.resolve();

  constructor(network: Network | null) {
    this.#network = network;
  }

  get isPossible(): boolean {
    return this.#network !== null;
  }

  /** Looks at the laptop's networks afresh, and listens on the right one, or on none. */
  set(open: boolean, chosen: string | null): Promise<void> {
    return (this.#lastMove = this.#lastMove.then(() => this.#move(open, chosen)));
  }

  invitation(code: string): Omit<Invitation, "locked" | "present"> | null {
    if (this.address === null || !this.#network) return null;
    const origin = `${this.address}:${this.#network.port}`;
    const url = `http://${origin}/play/#${code}`;
    if (url !== this.#qr.url) {
      const { data } = encode(url, { ecc: "M", border: 0 });
      this.#qr = { url, rows: data.map((row) => row.map(Number).join("")) };
    }
    const address = this.address === LOOPBACK ? `${origin}/play` : origin;
    return { address, code, url, qr: this.#qr.rows };
  }

  async #move(open: boolean, chosen: string | null): Promise<void> {
    if (!this.#network) return;
    this.addresses = open ? rankAddresses(this.#network.adapters()) : [];
    const next = open ? chooseAddress(this.addresses, chosen ?? this.#settled).address : null;
    if (!open) this.#settled = null;
    else if (next !== LOOPBACK) this.#settled ??= next;
    if (this.address !== null && this.address !== next && this.address !== LOOPBACK) {
      this.#network.stopListening(this.address);
    }
    this.address = next;
    this.trouble = next === LOOPBACK && chosen !== LOOPBACK ? phrase("tablets.no-network") : null;
    try {
      if (next !== null) await this.#network.listen(next);
    } catch (error) {
      this.trouble = phraseOf(error);
    }
  }
}
