// Pairing the teacher's phone. The class may see the code, so that only lets one device ask. The
// device then shows a number that no other screen has, and she types it on the console.
import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";
import type { Clock } from "../ports/clock.ts";
import type { PairingView } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { CodeChecker, drawCode, isCode } from "./code.ts";
import type { LanListener } from "./lan-listener.ts";
import type { RoomStore } from "./room-store.ts";
import { passOf } from "./roster.ts";

const OFFER_MS = 5 * 60 * 1000;
const NUMBER_LENGTH = 4;

interface Offer {
  code: string;
  usedBy: { pass: string; address: string; number: string } | null;
  /** The addresses of devices that got in before hers, and may not do so again. */
  turnedAway: string[];
}

interface Needs {
  hub: ClientHub;
  clock: Clock;
  store: RoomStore;
  lan: LanListener;
  takeEffect: () => Promise<void>;
}

export function servePairing({ hub, clock, store: { settings }, lan, takeEffect }: Needs) {
  const codes = new CodeChecker(clock);
  const passes = new WeakMap<Client, string>();
  let offer: Offer | null = null;
  let cancelExpiry = () => {};

  function view(): PairingView {
    if (settings.remote) return { step: "paired", isHere: hub.clients.remote.size > 0 };
    if (!offer) return { step: "none" };
    if (offer.usedBy) return { step: "number" };
    return { step: "code", invitation: lan.invitation(offer.code, "remote"), trouble: lan.trouble };
  }

  function draw(): void {
    hub.publish("pairing", view());
    const asked = offer?.usedBy;
    for (const client of hub.clients.pairing) {
      const pass = passes.get(client);
      if (!pass) continue;
      const waiting = pass === asked?.pass ? { number: asked.number } : "code";
      client.show("applicant", pass === settings.remote ? "paired" : waiting);
    }
  }

  function change(next: Offer | null, remote: string | null): Promise<void> {
    [offer, settings.remote] = [next, remote];
    cancelExpiry();
    if (offer) cancelExpiry = clock.after(OFFER_MS, () => void change(null, null));
    hub.shutOutRemote();
    return takeEffect();
  }

  function useCode(pass: string, address: string, typed: string): void {
    if (!offer) refuse("need-code.remote");
    codes.check(address, typed, offer.code);
    if (offer.usedBy || offer.turnedAway.includes(address)) refuse("taken.remote");
    offer.usedBy = { pass, address, number: drawCode(NUMBER_LENGTH) };
  }

  hub.isRemoteKey = (key) => passOf(key) === settings.remote;
  for (const event of ["open", "close"] as const) {
    hub.on(event, ({ role }) => role === "remote" && draw());
  }

  hub.answer("remote.invite", () => {
    if (!lan.isPossible) refuse("no-network.tablets");
    const turnedAway = [
      ...(offer?.turnedAway ?? []),
      ...(offer?.usedBy ? [offer.usedBy.address] : []),
    ];
    return change({ code: drawCode(), usedBy: null, turnedAway }, null);
  });
  hub.answer("remote.knock", ({ token, code }, client) => {
    const pass = passOf(token);
    passes.set(client, pass);
    const isKnown = pass === settings.remote || pass === offer?.usedBy?.pass;
    try {
      if (!isKnown && code !== undefined) useCode(pass, client.connection.address, code);
    } finally {
      draw();
    }
  });
  hub.answer("remote.confirm", ({ number }) => {
    const asked = offer?.usedBy ?? refuse("need-code.remote");
    if (!isCode(number, asked.number)) refuse("wrong-code.remote");
    return change(null, asked.pass);
  });
  hub.answer("remote.unpair", () => change(null, null));

  return {
    draw,
    needsNetwork: () => offer !== null || settings.remote !== null,
    stop: () => cancelExpiry(),
  };
}
