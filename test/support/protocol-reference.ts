// Writes the generated half of docs/developer/protocol.md. Lists keep each entry on lines of its
// own, so that two additions merge where two changes to an aligned table would not.
import { join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { LIMITS } from "../../host/clients/limits.ts";
import { inGame } from "../../host/protocol/fields.ts";
import * as protocol from "../../host/protocol/index.ts";
import { GUESSES } from "../../host/tablets/code.ts";
import { entriesOf, typesBehind } from "./protocol-source.ts";

const { REQUESTS, PARTS, ROUTES, REASONS } = protocol;
const ROOT = join(import.meta.dirname, "../..");

const inOrder = (a, b) => a.localeCompare(b, "en");
const json = (value) => JSON.stringify(value);
const code = (text) => `\`${text.replace(/\s+/g, " ")}\``;
const count = (number) => number.toLocaleString("en");
const jsonSchema = (schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });

function bytes(size) {
  const [unit, name] = [
    [2 ** 20, "MiB"],
    [2 ** 10, "KiB"],
  ].find(([each]) => size >= each && size % each === 0) ?? [1, "bytes"];
  return `${count(size / unit)} ${name}`;
}

/** Fields that several requests share are written out once, under these names. */
const SHARED = Object.entries({
  settings: protocol.settingsSchema,
  seat: protocol.seatSchema,
  diceSettings: protocol.diceSettingsSchema,
}).map(([name, schema]) => ({ name, fields: jsonSchema(schema) }));

function range(least, most) {
  const [low, high] = [least, most].map((end) => (Math.abs(end) < 2 ** 52 ? end : undefined));
  if (high === undefined) return low === undefined ? "" : ` from ${low}`;
  return low === undefined ? ` up to ${high}` : low === high ? ` ${low}` : ` ${low} to ${high}`;
}

function field({ properties, required = [] }, name) {
  const { default: usual, ...schema } = properties[name];
  const isPlain = usual === undefined || json(usual) === "{}";
  return `${name}${required.includes(name) ? "" : "?"}: ${notation(schema)}${isPlain ? "" : ` = ${json(usual)}`}`;
}

function objectNotation(schema) {
  const { properties, additionalProperties } = schema;
  if (!properties) return `{[name]: ${notation(additionalProperties)}}`;
  const names = Object.keys(properties);
  const shared = SHARED.find(
    ({ fields }) => String(Object.keys(fields.properties)) === String(names),
  );
  const own = names.filter(
    (name) => !isDeepStrictEqual(properties[name], shared?.fields.properties[name]),
  );
  const written = `{${own.map((name) => field(schema, name)).join(", ")}}`;
  return !shared ? written : own.length > 0 ? `${shared.name} with ${written}` : shared.name;
}

/** A JSON Schema, as briefly as it can be read. */
function notation(schema) {
  const { type, anyOf = schema.oneOf, prefixItems, items } = schema;
  if (anyOf) return anyOf.map(notation).join(" | ");
  if (Array.isArray(type)) return type.map((one) => notation({ ...schema, type: one })).join(" | ");
  if ("const" in schema) return json(schema.const);
  if (schema.enum) return schema.enum.map(json).join(" | ");
  if (type === "object") return objectNotation(schema);
  if (prefixItems) return `[${prefixItems.map(notation).join(", ")}]`;
  if (type === "array") {
    const length = range(schema.minItems, schema.maxItems);
    return `[${notation(items)}${length && `;${length} of them`}]`;
  }
  if (type !== "string") return `${type ?? "any"}${range(schema.minimum, schema.maximum)}`;
  if (schema.pattern === jsonSchema(inGame).properties.game.pattern) return "slug";
  if (schema.format || schema.pattern) return schema.format ?? `/${schema.pattern}/`;
  return `text${range(schema.minLength, schema.maxLength)}`;
}

function fieldLines(schema) {
  if (schema.oneOf)
    return schema.oneOf.map((choice) => `  - One choice: ${code(notation(choice))}`);
  return Object.entries(schema.properties).map(([name, { description }]) =>
    `  - ${code(field(schema, name))} ${description ?? ""}`.trimEnd(),
  );
}

/** The entries of one table, in the order of their declaration. */
function listed(table, source, details) {
  return Object.entries(table).flatMap(([name, declared]) => {
    const { comment, type } = source.get(name) ?? {};
    if (!comment) throw new Error(`Say what ${name} is for, in a /** comment */ above it.`);
    const heading = `- **${code(name)}** (${declared.roles.join(", ")}). ${comment}`;
    return [heading, ...details(declared, type)];
  });
}

const requestLines = ({ body }, type) => [
  ...fieldLines(jsonSchema(body)),
  ...(type ? [`  - Reply: ${code(type)}`] : []),
];

const routeLines = ({ maxBytes, body, query, file }, type) => [
  `  - Body: ${maxBytes ? `${body ? "JSON" : "a file"} of up to ${bytes(maxBytes)}` : "none"}`,
  ...(body ? fieldLines(jsonSchema(body)) : []),
  ...(query ? [`  - Query: ${code(notation(jsonSchema(query)))}`] : []),
  `  - Reply: ${file ? `a file, ${code(file)}` : code(type)}`,
];

function refusalLine([reason, meaning]) {
  const usual = (of) => of(reason) === of("malformed");
  return [
    `- ${code(reason)}: ${meaning}`,
    ...(usual(protocol.statusOf) ? [] : [`HTTP ${protocol.statusOf(reason)}`]),
    ...(usual(protocol.closeCodeOf) ? [] : [`Closes with ${protocol.closeCodeOf(reason)}`]),
  ].join(". ");
}

function limitLines() {
  const rate = ({ burst, perSecond }, unit = count) =>
    `${unit(burst)} at once, then ${unit(perSecond)} a second`;
  const byRole = (sizes) =>
    protocol.ROLES.map((role) => `${bytes(sizes[role])} for the ${role}`).join(", ");
  const fromOne = (all, one) => `${count(all)}, and ${count(one)} from one address`;
  return [
    `- A message: ${byRole(LIMITS.messageBytes)}. Past it, \`too-big\``,
    `- Messages, but for the teacher's: ${rate(LIMITS.messages)}. Past it, \`too-fast\`; closed with 1008 after ${LIMITS.overdraft} more`,
    `- Bytes, but for the teacher's: ${rate(LIMITS.bytes, bytes)}. Past it, closed with 1008`,
    `- Waiting to be sent: ${byRole(LIMITS.unreadBytes)}. Past it, or after 10 s of silence, the client is dropped, and gets the present state when it returns`,
    `- Connections: ${fromOne(LIMITS.connections, LIMITS.connectionsPerAddress)}. Past it, dropped at once`,
    `- New connections from one address: ${rate(LIMITS.newConnections)}. Past it, dropped at once`,
    `- Players' pages: ${fromOne(LIMITS.playerPages, LIMITS.playersPerAddress)}. Past it, \`too-many-devices\``,
    `- Players: ${fromOne(protocol.MAX_SEATS, LIMITS.playersPerAddress)}. Past it, \`room-full\` and \`too-many-players\``,
    `- A player's name: ${protocol.MAX_PLAYER_NAME} letters, in any script. Past it, \`long-name\``,
    `- Wrong codes in ${GUESSES.withinMs / 1000} s: ${fromOne(GUESSES.inAll, GUESSES.perAddress)}. Past it, \`too-many-guesses\`; those who have joined are let back`,
    "- Running games: 100. Past it, `too-many-games`",
  ];
}

/** A type that is drawn from a value is written as what it comes to, if that value is exported. */
async function typeText({ path, name, comment, text }) {
  const above = comment ? `/** ${comment} */\n` : "";
  const [, from] = /= (?:\(|keyof |z\.\w+<)typeof (\w+)/.exec(text) ?? [];
  const value = from && (await import(path))[from];
  if (!value) return above + text;
  if (value instanceof z.ZodType) {
    const isPlan = value === REQUESTS["tribulation.start"].body;
    return `${above}${text} // ${isPlan ? "as in tribulation.start" : notation(jsonSchema(value))}`;
  }
  const choices = Array.isArray(value) ? value : Object.keys(value);
  return `${above}type ${name} = ${choices.map(json).join(" | ")};`;
}

async function typeSections(entries) {
  const types = typesBehind(entries);
  const paths = [...new Set(types.map(({ path }) => path))].sort(inOrder);
  const sections = paths.map(async (path) => {
    const texts = await Promise.all(types.filter((type) => type.path === path).map(typeText));
    const file = relative(ROOT, path).replaceAll("\\", "/");
    return `From ${code(file)}:\n\n\`\`\`ts\n${texts.join("\n\n")}\n\`\`\``;
  });
  return Promise.all(sections);
}

export async function protocolReference() {
  const [requests, parts, routes] = ["Requests", "PartList", "Routes"].map(entriesOf);
  const blocks = [
    "## Requests",
    "A request's fields stand beside its `type` and its whole-number `id`. One with `?` may be left out, and `=` gives its default. A `slug` is 1 to 64 letters, digits, `_` or `-`. A reply is written in the [types](#types) below.",
    listed(REQUESTS, requests, requestLines),
    "### Shared fields",
    SHARED.flatMap(({ name, fields }) => [`- **${code(name)}**`, ...fieldLines(fields)]),
    "## Parts",
    listed(PARTS, parts, (_, type) => [`  - ${code(type)}`]),
    "## Routes",
    listed(ROUTES, routes, routeLines),
    "## Refusals",
    `Unless it says otherwise, a route refuses with HTTP ${protocol.statusOf("malformed")}, and a refused hello is closed with ${protocol.closeCodeOf("malformed")}. A refused request leaves the socket open.`,
    Object.entries(REASONS)
      .sort(([a], [b]) => inOrder(a, b))
      .map(refusalLine),
    "## Limits",
    "The laptop itself is spared the limits by address, except on wrong codes.",
    limitLines(),
    "## Types",
    ...(await typeSections([...parts.values(), ...requests.values(), ...routes.values()])),
  ];
  return blocks.map((block) => [block].flat().join("\n")).join("\n\n");
}
