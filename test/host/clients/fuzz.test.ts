import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { REQUESTS } from "../../../host/protocol/index.ts";
import { MIXED } from "../../support/brute-force.ts";
import { quickGame } from "../../support/show.ts";
import { stillRoom } from "../../support/still-room.ts";

const oddText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("__proto__", "constructor", "../..", "\ud800", "5×7−3", "c4573", "a1c1"),
);

/** Values that mostly fit a JSON schema, so that they get past the door and into the game. */
function fitting(schema, known) {
  const { type, minimum = -9, maximum = 1e9, properties = {}, required = [] } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((one) => fitting(one, known)));
  if (schema.enum ?? "const" in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (type === "boolean") return fc.boolean();
  if (type === "string") return oddText;
  if (type === "number") return fc.double({ min: minimum, max: maximum, noNaN: true });
  if (type === "integer") {
    const upTo = (most) => fc.integer({ min: Math.max(minimum, 0), max: Math.min(maximum, most) });
    return fc.oneof(upTo(Math.max(minimum, 0) + 2), upTo(2 ** 31));
  }
  if (type === "array" && schema.items) {
    const minLength = schema.minItems ?? 0;
    return fc.array(fitting(schema.items, known), { minLength, maxLength: minLength + 2 });
  }
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map((one) => fitting(one, known)));
  if (type !== "object") return fc.constant(null);
  const fields = Object.entries(properties).map(([name, field]) => [
    name,
    known[name] ?? fitting(field, known),
  ]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

function messages(types, known) {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const of = (type) => {
    const schema = z.toJSONSchema(REQUESTS[type].body, { io: "input", unrepresentable: "any" });
    const fit = fitting(schema, known);
    const field = fc.constantFrom("at", ...Object.keys(schema.properties ?? {}));
    const spoilt = fc.tuple(fit, field, junk).map(([body, key, odd]) => ({ ...body, [key]: odd }));
    return fc.oneof(fit, fit, spoilt).map((body) => ({ ...body, type }));
  };
  const pong = fc.record({ type: fc.constant("pong"), n: fc.nat(200), at: fc.double() });
  return fc.oneof(...types.map(of), pong, junk);
}

const TYPES = Object.keys(REQUESTS);
const PLAYERS = TYPES.filter((type) => /^play(er)?\./.test(type) && type !== "player.knock");
/** The rest would open ports and networks, or put the game away from under the players. */
const TEACHERS = TYPES.filter((type) =>
  /^(tribulation\.(?!start)|input\.|game\.(pause|resume|undo)|room\.(lock|rename|move))/.test(type),
);

test.each(["buzzer", "everyone"])("seeded nonsense in %s mode crashes nothing", async (mode) => {
  const faults = vi.spyOn(console, "error");
  onTestFinished(() => faults.mockRestore());
  const { teacher, join, clock } = await stillRoom();
  const seats = [{ name: "Ada" }, { name: "Bob" }];
  const players = [];
  for (const [team, { name }] of seats.entries()) players.push(await join({ name, team }));
  const game = await quickGame(teacher, { settings: { mode }, seats, grid: MIXED });
  await clock.pass(100);
  expect(players.map(({ parts }) => parts.tribulation.you)).toEqual([0, 1]);
  const stranger = await join();
  const known = {
    game: fc.constant(game),
    window: fc.constantFrom("now", "now", "now", 0),
    cells: fc.array(fc.nat(48), { minLength: 1, maxLength: 4 }),
  };
  const from = (page, types) => fc.tuple(fc.constant(page), messages(types, known));
  const moves = fc.oneof(
    from(teacher, TEACHERS),
    from(stranger, [...PLAYERS, "player.knock"]),
    ...players.map((player) => from(player, PLAYERS)),
  );

  for (const [page, message] of fc.sample(moves, 3000)) {
    const { window, paused } = teacher.parts.tribulation;
    // A pause lasts a few messages, or it would turn most of them away.
    if (paused && page === stranger) await teacher.ask("game.resume", { game });
    page.send(message?.window === "now" ? { ...message, window, id: 1e6 } : message);
    await clock.pass(40);
  }

  const replies = [teacher, stranger, ...players].flatMap(({ received }) => received);
  const reasons = new Set(replies.map(({ reason }) => reason));
  expect([faults.mock.calls, reasons.has("fault")]).toEqual([[], false]);
  // The nonsense went deep: it was judged by the rules, and not merely turned away.
  expect([...reasons]).toEqual(expect.arrayContaining(["malformed", "too-late", "not-a-line"]));
  expect(teacher.parts.tribulation.window).toBeGreaterThan(10);
  await teacher.ask("game.end", { game });
  expect(teacher.parts.tribulation.phase.name).toBe("over");
});
