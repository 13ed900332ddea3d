import { encode } from "uqr";
import { expect, test } from "vitest";
import { LanListener } from "../../../host/tablets/lan-listener.ts";
import { say } from "../../../host/words/english.ts";

const laptop = { adapters: {} };
const v4 = (address) => [{ address, family: "IPv4", internal: false, mac: "a4:83:e7:00:00:01" }];
const TUNNELS = { tun0: v4("10.8.0.6"), docker0: v4("172.17.0.1") };

/** These addresses are made up, so the network only notes where it is told to listen. */
function lanOn(adapters) {
  laptop.adapters = adapters;
  const open = new Set();
  const network = {
    port: 7749,
    adapters: () => laptop.adapters,
    listen: (at) => open.add(at),
    stopListening: (at) => open.delete(at),
  };
  return { lan: new LanListener(network), listening: () => [...open] };
}

test("with a VPN, containers and Wi-Fi, the QR code holds the Wi-Fi address", async () => {
  const { lan, listening } = lanOn({ ...TUNNELS, wlan0: v4("192.168.1.20") });
  await lan.set(true, null);
  const { address, qr } = lan.invitation("123456");
  const expected = encode("http://192.168.1.20:7749/play/#123456", { ecc: "M", border: 0 });
  expect(qr.map((row) => Array.from(row, (bit) => bit === "1"))).toEqual(expected.data);
  expect([address, listening()]).toEqual(["192.168.1.20:7749", ["192.168.1.20"]]);

  await lan.set(true, "10.8.0.6");
  expect(listening()).toEqual(["10.8.0.6"]);
  await lan.set(false, null);
  expect([listening(), lan.invitation("123456")]).toEqual([[], null]);
});

test("a laptop with no network says so, and opens once it has one", async () => {
  const { lan } = lanOn(TUNNELS);
  await lan.set(true, null);
  expect(say(lan.trouble)).toMatch(/no Wi-Fi or cable/);
  laptop.adapters = { ...TUNNELS, eth0: v4("10.1.1.5") };
  await lan.set(true, null);
  expect([lan.address, lan.trouble]).toEqual(["10.1.1.5", null]);

  // The class has that address by now, so a better one does not displace it.
  laptop.adapters = { ...laptop.adapters, wlan0: v4("192.168.1.20") };
  await lan.set(true, null);
  expect(lan.address).toBe("10.1.1.5");
});
