import { phrase, type Phrase } from "../rules/phrase.ts";
import { phraseOf } from "../words/english.ts";
import { LOOPBACK, type Adapter, type Network } from "../ports/clients.ts";
import { encode } from "uqr";
import type { NetworkAddress, WayIn } from "../protocol/index.ts";

type Adapters = Record<string, Adapter[] | undefined>;
type Kind = NetworkAddress["kind"];

const LAPTOP_ONLY: NetworkAddress = {
  address: LOOPBACK,
  adapter: "loopback",
  kind: "laptop",
};

/** From the likeliest to reach the class's tablets to the least. */
const RANKING: Kind[] = ["hotspot", "wifi", "cable", "unknown", "virtual", "vpn", "unplugged"];

const VPN_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun|feth)|vpn|wireguard|tailscale|zerotier|nordlynx|anyconnect|globalprotect|forti|zscaler|warp|hamachi/i;
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|vnic|lx[cd]|cni|podman|flannel|bridge|awdl|llw)|virtual|vmware|hyper-v|wsl/i;
const WIFI_NAME = /^(wl|en0$)|wi-?fi|wireless|sans fil|inalámbrica/i;
const CABLE_NAME = /^(en|eth|em\d)|local area connection/i;

// Windows calls many of these just "Ethernet 2", and only the maker's prefix gives them away.
const VPN_MAC = /^(00:00:00:00:00:00|00:ff:|00:05:9a|00:09:0f|02:50:41)/i;
const VIRTUAL_MAC = /^(02:42:|0a:00:27|00:50:56:c0|00:15:5d)/i;

/** Where Windows and NetworkManager put the laptop when it shares its own Wi-Fi. */
const HOTSPOT_ADDRESSES = ["192.168.137.1", "10.42.0.1"];

function kindOf(adapter: string, { address, mac, netmask }: Adapter): Kind {
  if (address.startsWith("169.254.")) return "unplugged";
  const macSharing = adapter.startsWith("bridge") && address === "192.168.2.1";
  if (macSharing || HOTSPOT_ADDRESSES.includes(address)) return "hotspot";
  if (VPN_NAME.test(adapter)) return "vpn";
  if (VIRTUAL_NAME.test(adapter)) return "virtual";
  if (WIFI_NAME.test(adapter)) return "wifi";
  if (VPN_MAC.test(mac) || netmask === "255.255.255.255") return "vpn";
  if (VIRTUAL_MAC.test(mac)) return "virtual";
  return CABLE_NAME.test(adapter) ? "cable" : "unknown";
}

/** The laptop's addresses, best first. IPv6 is left out, as no child could type it. */
export function rankAddresses(adapters: Adapters): NetworkAddress[] {
  const found = Object.entries(adapters).flatMap(([adapter, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map((entry) => ({ address: entry.address, adapter, kind: kindOf(adapter, entry) })),
  );
  return [...found.sort((a, b) => RANKING.indexOf(a.kind) - RANKING.indexOf(b.kind)), LAPTOP_ONLY];
}

/** The teacher's choice while the laptop has it. A VPN or a container is never opened unasked. */
export function chooseAddress(ranked: NetworkAddress[], chosen: string | null): NetworkAddress {
  const isReal = ({ kind }: NetworkAddress) => RANKING.indexOf(kind) < RANKING.indexOf("virtual");
  return ranked.find(({ address }) => address === chosen) ?? ranked.find(isReal) ?? LAPTOP_ONLY;
}

/** The one address at which the network can reach the show, for tablets or her phone. */
export class LanListener {
  addresses: NetworkAddress[] = [];
  /** Null while neither is let in. */
  address: string | null = null;
  trouble: Phrase | null = null;

  readonly #network: Network | null;
  /** The first good address is kept to, or a passing change of network would strand the class. */
  #settled: string | null = null;
  readonly #qrs = { play: { url: "", rows: [""] }, remote: { url: "", rows: [""] } };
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

  invitation(code: string, page: "play" | "remote" = "play"): WayIn | null {
    if (this.address === null || !this.#network) return null;
    const origin = `${this.address}:${this.#network.port}`;
    const url = `http://${origin}/${page}/#${code}`;
    if (url !== this.#qrs[page].url) {
      const { data } = encode(url, { ecc: "M", border: 0 });
      this.#qrs[page] = { url, rows: data.map((row) => row.map(Number).join("")) };
    }
    const address = page === "play" && this.address !== LOOPBACK ? origin : `${origin}/${page}`;
    return { address, code, url, qr: this.#qrs[page].rows };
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
