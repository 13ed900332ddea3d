import { expect, it } from "vitest";
import { chooseAddress, rankAddresses } from "../../../host/tablets/lan-listener.ts";

const v4 = (address, more = {}) => [
  { address: "fe80::1", family: "IPv6", internal: false, mac: "a4:83:e7:00:00:01" },
  { address, family: "IPv4", internal: false, mac: "a4:83:e7:00:00:01", ...more },
];
const lo = v4("127.0.0.1", { internal: true });
const best = (adapters, chosen = null) => chooseAddress(rankAddresses(adapters), chosen).address;

it.each([
  [
    "Linux with a VPN and Docker",
    { lo, tun0: v4("10.8.0.6"), docker0: v4("172.17.0.1"), wlp2s0: v4("10.20.4.77") },
    "10.20.4.77",
  ],
  [
    "a Mac with a VPN and a virtual machine",
    { utun3: v4("100.90.1.2"), bridge100: v4("192.168.64.1"), en0: v4("172.16.9.3") },
    "172.16.9.3",
  ],
  [
    "Windows with WSL and VirtualBox",
    {
      "vEthernet (WSL)": v4("172.29.0.1"),
      "Ethernet 2": v4("192.168.56.1", { mac: "0a:00:27:00:00:0c" }),
      WLAN: v4("10.0.0.31"),
    },
    "10.0.0.31",
  ],
  [
    "Windows on a cable, with a VPN that calls itself Ethernet",
    { "Ethernet 3": v4("10.200.1.9", { mac: "00:05:9a:3c:7a:00" }), Ethernet: v4("10.1.1.5") },
    "10.1.1.5",
  ],
  ["a cable and Wi-Fi", { eth0: v4("10.1.1.5"), wlan0: v4("192.168.1.20") }, "192.168.1.20"],
  ["Wi-Fi with no lease", { wlan0: v4("169.254.3.3"), eth0: v4("10.1.1.5") }, "10.1.1.5"],
  [
    "a laptop that is the hotspot",
    { "Wi-Fi": v4("10.0.0.31"), "Local Area Connection* 10": v4("192.168.137.1") },
    "192.168.137.1",
  ],
  ["only a VPN and Docker", { lo, wg0: v4("10.8.0.6"), docker0: v4("172.17.0.1") }, "127.0.0.1"],
])("picks the class's network on %s", (_, adapters, address) => {
  expect(best(adapters)).toBe(address);
  expect(best(Object.fromEntries(Object.entries(adapters).reverse()))).toBe(address);
});

it("keeps to the teacher's choice for as long as the laptop has that address", () => {
  const wlan0 = v4("192.168.1.20");
  expect(best({ wlan0, tun0: v4("10.8.0.6") }, "10.8.0.6")).toBe("10.8.0.6");
  expect(best({ wlan0 }, "10.8.0.6")).toBe("192.168.1.20");
});
