import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { advance, differences, filled, valueAt } from "./compare.js";
import { Session } from "./session.js";

const here = (name) => new URL(name, import.meta.url);

/** The names of the release's requests, parts, messages and routes. */
export const RELEASED = JSON.parse(readFileSync(here("released.json"), "utf8"));

/** Each scene's file has the host's flags on its first line, and then one step on each. */
export const SCENES = readdirSync(here("."))
  .filter((file) => file.endsWith(".jsonl"))
  .map((file) => {
    const lines = readFileSync(here(file), "utf8").trim().split("\n");
    const [{ flags }, ...steps] = lines.map((line) => JSON.parse(line));
    return { file, flags, steps };
  });

export function corrected(value, corrections) {
  return JSON.parse(JSON.stringify(value), (key, inner) => {
    const fix = corrections.find(
      ({ field, was }) => field === key && isDeepStrictEqual(was, inner),
    );
    return fix ? fix.now : inner;
  });
}

function titleOf({ who, hello, send, text, leave, http }) {
  if (send) return `${who} sends ${JSON.stringify(send).slice(0, 300)}`;
  if (http) return `${http.method ?? "POST"} ${http.path}`;
  if (hello || text) return `${who} sends ${text ?? "its hello"}`;
  return leave ? `${who} leaves` : "the host restarts";
}

/** What the clients have heard since the step began, leaving out kinds of message that are new. */
function heardBy(session, who) {
  const isReleased = ({ type }) => RELEASED.messages.includes(type) || type.startsWith("(");
  return (session.messages[who] ?? []).filter(isReleased);
}

function faultsIn(session, { via = {}, messages = {}, parts }, names) {
  const passed = Object.entries(via).flatMap(([path, value]) => {
    const seen = session.history.map((each) => valueAt(each, path));
    const hasPassed = seen.some((now) => !differences(value, now, new Map(names), path).length);
    const [wanted, got] = [value, seen.filter(Boolean)].map((each) => JSON.stringify(each));
    return hasPassed ? [] : [`${path}: passed through ${wanted}, and now only through ${got}`];
  });
  const others = Object.keys(parts).flatMap((who) => [
    ...differences(parts[who], session.parts[who], names, who),
    ...differences(messages[who] ?? [], heardBy(session, who), names, `${who}/(messages)`),
  ]);
  return [...passed, ...others];
}

/**
 * Plays a scene against a built host. Each step must get its replies, and then every client's
 * parts must come to be as they were. Gives the lines that say where it first went otherwise.
 */
export async function replay({ file, flags, steps }, { bin, dataFolder, corrections, patienceMs }) {
  const session = new Session(bin, dataFolder, flags);
  const parts = {};
  let names = new Map();
  try {
    await session.start();
    for (const [index, step] of steps.entries()) {
      const where = `${file}, line ${index + 2}: ${titleOf(step)}`;
      const replies = await session.perform(filled(step, names.set("<key>", session.key))).then(
        (got) => got,
        (error) => Promise.reject(new Error(`${where}\n${error.message}`)),
      );
      names.set("<port>", session.port);
      advance(parts, step);
      const fixes = corrections.filter(
        ({ only }) => !only || only.includes(`${file}:${index + 2}`),
      );
      const wanted = corrected({ ...step, changes: undefined, parts }, fixes);
      let faults = (wanted.replies ?? []).flatMap((reply, at) =>
        differences(reply, replies[at], names, `reply to ${step.send?.[at].type ?? "it"}`),
      );
      if (faults.length === 0) {
        // An id is learnt only from a state that fits as a whole.
        await session.until(() => {
          const learnt = new Map(names);
          faults = faultsIn(session, wanted, learnt);
          return faults.length === 0 && (names = learnt);
        }, patienceMs);
      }
      if (faults.length > 0) return [where, ...faults.slice(0, 20)];
    }
    return [];
  } finally {
    await session.stop();
  }
}
