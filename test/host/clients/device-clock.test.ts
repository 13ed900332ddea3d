import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../host/rules/random.ts";
import { DeviceClock } from "../../../host/clients/device-clock.ts";

/** A device pinged at the pace that its clock asks for. */
function pinged({ forMs, down, up = down, ahead = 987_654, ppm = 0 }) {
  const device = {
    clock: new DeviceClock(),
    now: 0,
    ahead,
    read: (at) => device.ahead + at * (1 + ppm / 1e6),
    run(ms) {
      for (const end = device.now + ms; device.now < end; device.now += device.clock.nextPingMs()) {
        const heard = device.now + down();
        device.clock.record(device.now, device.read(heard), heard + up());
      }
    },
    /** How far out the stamp is of a press made now. */
    error: (delay) =>
      device.clock.stamp(device.read(device.now), device.now + delay).at - device.now,
  };
  device.run(forMs);
  return device;
}

const between = (seed, low, high) => {
  const random = seededRandom(seed);
  return () => low + random() * (high - low);
};

describe("a device's clock", () => {
  it("times the laptop's keyboard to well within 5 ms after the first burst", () => {
    const device = pinged({ forMs: 400, down: between(1, 0.1, 3) });
    expect(Math.abs(device.error(8))).toBeLessThan(1);
  });

  it.each([-200, -50, 0, 80, 200])("follows a drift of %i ppm through heavy jitter", (ppm) => {
    const device = pinged({ forMs: 600_000, down: between(ppm + 300, 5, 150), ppm });
    expect(Math.abs(device.error(149))).toBeLessThan(5);
  });

  it.each([20, 45, 120])(
    "is within 1.5 ms for nine jittery devices in ten after %i s",
    (seconds) => {
      const errors = Array.from({ length: 100 }, (_, n) =>
        pinged({ forMs: seconds * 1000, down: between(n, 5, 150), ppm: 2 * n - 100 }).error(100),
      );
      expect(errors.filter((error) => Math.abs(error) < 1.5).length).toBeGreaterThanOrEqual(90);
    },
  );

  it("owns up to the error that unequal legs cause", () => {
    const device = pinged({ forMs: 5000, down: () => 5, up: () => 45 });
    const { at, accuracyMs } = device.clock.stamp(device.read(device.now), device.now + 45);
    expect(at - device.now).toBeCloseTo(20, 0);
    expect(accuracyMs).toBeGreaterThan(20);
  });

  it("believes a backdated press only as far as the link is slow", () => {
    const quick = pinged({ forMs: 5000, down: () => 2 });
    const stamp = quick.clock.stamp(quick.read(quick.now - 150), quick.now);
    expect(quick.now - stamp.at).toBeLessThan(20);
    expect(stamp.accuracyMs).toBeGreaterThan(130);
  });

  it("never believes more than 200 ms back, waits no longer, and refuses the future", () => {
    const slow = pinged({ forMs: 20_000, down: between(2, 300, 900) });
    expect(slow.clock.stamp(-1e300, slow.now).at).toBe(slow.now - 200);
    expect(slow.clock.stamp(1e300, slow.now).at).toBe(slow.now);
    expect(slow.clock.waitMs()).toBe(200);
    expect(slow.clock.quality().grade).toBe("poor");
  });

  it("gives no extra trust for one held-back answer", () => {
    const device = pinged({ forMs: 30_000, down: () => 2 });
    device.clock.record(device.now, device.read(device.now + 2), device.now + 900);
    expect(device.clock.waitMs()).toBeLessThan(20);
  });

  it("uses the time of arrival until it is measured, and for a press with no time", () => {
    expect(new DeviceClock().stamp(5, 1000).at).toBe(1000);
    expect(pinged({ forMs: 900, down: () => 1 }).clock.stamp(undefined, 1000).at).toBe(1000);
  });

  it.each([0, -120_000])("is measured afresh after a sleep that moved it by %i ms", (jump) => {
    const device = pinged({ forMs: 30_000, down: between(3, 1, 4) });
    device.now += 120_000;
    device.ahead += jump;
    device.run(1);
    expect(device.clock.quality().grade).toBe("measuring");
    device.run(1000);
    expect(Math.abs(device.error(3))).toBeLessThan(1);
  });

  it("starts again when the clock jumps with no silence, and ignores what is no clock", () => {
    const device = pinged({ forMs: 30_000, down: between(4, 1, 4) });
    device.ahead -= 700;
    device.run(1500);
    device.clock.record(device.now, 1e308, device.now + 2);
    expect(Math.abs(device.error(3))).toBeLessThan(1);
  });
});
