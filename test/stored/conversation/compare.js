import { KINDS } from "./masks.js";

const NAME = /(<[a-z]+\d+>|<key>|<port>)/;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const shown = (value) => JSON.stringify(value)?.slice(0, 300) ?? "nothing";

/** Puts the real ids back into what is to be sent. */
export function filled(value, names) {
  const text = JSON.stringify(value);
  return JSON.parse(text.replace(new RegExp(NAME, "g"), (name) => names.get(name) ?? name));
}

/** Whether a text is the stored one, once the ids in it are known. It adds new ones to `names`. */
function isSameText(released, now, names) {
  const pieces = filled(released, names).split(NAME);
  const source = pieces.map((piece, at) =>
    at % 2 ? "([\\w-]+)" : piece.replace(/[^\w\s]/g, "\\$&"),
  );
  const found = new RegExp(`^${source.join("")}$`).exec(now)?.slice(1);
  if (!found || found.some((value) => [...names.values()].includes(value))) return false;
  found.forEach((value, at) => names.set(pieces[2 * at + 1], value));
  return true;
}

/** Every way in which `now` is not `released` with fields added, each as a line to read. */
export function differences(released, now, names, path) {
  const wrong = (what = `was ${shown(filled(released, names))}, is now ${shown(now)}`) => [
    `${path}: ${what}`,
  ];
  if (typeof released === "string" && Object.hasOwn(KINDS, released)) {
    return KINDS[released](now) ? [] : wrong();
  }
  if (typeof released === "string" && NAME.test(released)) {
    return typeof now === "string" && isSameText(released, now, names) ? [] : wrong();
  }
  if (Array.isArray(released)) {
    if (!Array.isArray(now) || now.length !== released.length) return wrong();
    return released.flatMap((item, at) => differences(item, now[at], names, `${path}/${at}`));
  }
  if (typeof released === "number" && typeof now === "number") {
    // A timer's length is the difference of two times, and so carries their rounding.
    return Math.abs(released - now) < 1e-6 ? [] : wrong();
  }
  if (!isObject(released)) return released === now ? [] : wrong();
  if (!isObject(now)) return wrong();
  return Object.entries(released).flatMap(([key, value]) =>
    differences(value, now[filled(key, names)], names, `${path}/${key}`),
  );
}

export const valueAt = (root, path) => path.split("/").reduce((value, key) => value?.[key], root);

/** What has changed from one state of all the clients to the next, as values by path. */
export function changesBetween(before, after) {
  const changes = [];
  const walk = (old, next, path) => {
    if (JSON.stringify(old) === JSON.stringify(next)) return;
    const keys = (value) => (typeof value === "object" && value ? Object.keys(value) : []);
    const isAlike = keys(old).length > 0 && String(keys(old)) === String(keys(next));
    if (!isAlike) return void changes.push([path, next]);
    for (const key of keys(next)) walk(old[key], next[key], [...path, key]);
  };
  for (const [who, parts] of Object.entries(after)) {
    for (const [name, value] of Object.entries(parts))
      walk(before[who]?.[name], value, [who, name]);
  }
  // Clients that saw the same change share a line: `teacher+projector/featured`.
  const shared = Object.values(
    changes.reduce((groups, [[who, ...path], value]) => {
      (groups[JSON.stringify([path, value])] ??= { all: [], path, value }).all.push(who);
      return groups;
    }, {}),
  );
  return Object.fromEntries(
    shared.map(({ all, path, value }) => [[all.join("+"), ...path].join("/"), value]),
  );
}

/** Moves the state of all the clients on by one stored step. */
export function advance(state, { who, hello, leave, restart, changes = {} }) {
  if (restart) for (const each of Object.keys(state)) delete state[each];
  if (leave) delete state[who];
  if (hello) state[who] = {};
  for (const [where, value] of Object.entries(changes)) {
    const [all, ...path] = where.split("/");
    for (const each of all.split("+")) {
      valueAt(state, [each, ...path.slice(0, -1)].join("/"))[path.at(-1)] = structuredClone(value);
    }
  }
}
