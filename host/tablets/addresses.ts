import { LOOPBACK, type Adapter } from "../ports/clients.ts";
import type { NetworkAddress } from "../protocol/index.ts";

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
