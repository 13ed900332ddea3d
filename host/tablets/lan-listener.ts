import { networkInterfaces } from "node:os";
import { encode } from "uqr";
import type { Invitation, NetworkAddress } from "../protocol/index.ts";
import { explain } from "../clients/parsing.ts";
import { LOOPBACK, type HttpServer } from "../node/http-server.ts";
import { chooseAddress, LAPTOP_ONLY, rankAddresses } from "./addresses.ts";

function laptopAddresses(): NetworkAddress[] {
  try {
    return rankAddresses(networkInterfaces());
  } catch {
    // Some locked-down systems will not list their adapters.
    return [LAPTOP_ONLY];
  }
}

/** The one address at which the network can reach the show, while tablets may join. */
export class LanListener {
  addresses: NetworkAddress[] = [];
  /** Null while the lan is shut. */
  address: string | null = null;
  trouble: string | null = null;

  readonly #site: HttpServer;
  /** The first good address is kept to, or a passing change of network would strand the class. */
  #settled: string | null = null;
  #qr = { url: "", rows: [] as string[] };
  #lastMove = Promise.resolve();

  constructor(site: HttpServer) {
    this.#site = site;
  }

  /** Looks at the laptop's networks afresh, and listens on the right one, or on none. */
  set(open: boolean, chosen: string | null): Promise<void> {
    return (this.#lastMove = this.#lastMove.then(() => this.#move(open, chosen)));
  }

  invitation(code: string): Omit<Invitation, "locked" | "present"> | null {
    if (this.address === null) return null;
    const origin = `${this.address}:${this.#site.port}`;
    const url = `http://${origin}/play/#${code}`;
    if (url !== this.#qr.url) {
      const { data } = encode(url, { ecc: "M", border: 0 });
      this.#qr = { url, rows: data.map((row) => row.map(Number).join("")) };
    }
    const address = this.address === LOOPBACK ? `${origin}/play` : origin;
    return { address, code, url, qr: this.#qr.rows };
  }

  async #move(open: boolean, chosen: string | null): Promise<void> {
    this.addresses = open ? laptopAddresses() : [];
    const next = open ? chooseAddress(this.addresses, chosen ?? this.#settled).address : null;
    if (!open) this.#settled = null;
    else if (next !== LOOPBACK) this.#settled ??= next;
    if (this.address !== null && this.address !== next && this.address !== LOOPBACK) {
      this.#site.stopListening(this.address);
    }
    this.address = next;
    this.trouble =
      next === LOOPBACK && chosen !== LOOPBACK
        ? "This laptop is on no Wi-Fi or cable, so no tablet can reach it. Connect it, or choose a network below."
        : null;
    try {
      if (next !== null) await this.#site.listen(next);
    } catch (error) {
      this.trouble = explain(error).message;
    }
  }
}
