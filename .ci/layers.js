// The linter's rule for imports: each layer takes only from those below it, and no folder can
// reach itself through other folders. docs/developer/architecture.md says what each is for.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";

const root = join(import.meta.dirname, "..");

/** Top to bottom. Those in one row never import each other. */
const LAYERS = {
  host: [
    ["main.ts"],
    ["cli"],
    ["node", "browser"],
    ["engine.ts"],
    ["lesson"],
    ["school", "tablets", "board", "print"],
    ["show"],
    ["clients"],
    ["store"],
    ["protocol"],
    ["words"],
    ["ports"],
    ["rules"],
  ],
  display: [
    ["one-file"],
    ["teacher", "projector", "player", "remote", "homework"],
    ["games"],
    ["panels"],
    ["client"],
    ["ui"],
  ],
};
const FOR_PAGES = ["host/protocol/index.ts", "host/words/page.ts"];
/** Packages that belong to some folders alone. */
const PACKAGES = [
  [/^(node:|ws$|serialport$|@serialport\/)/, ["host/main.ts", "host/cli/", "host/node/"]],
  [/^(johnny-five|firmata-io|avr8js)(\/|$)/, ["host/board/"]],
  [/^zod$/, ["host/"]],
];

const resolve = (file, source) => posix.join(posix.dirname(file), source.replace(/\?.*/, ""));

function againstOrder(file, source) {
  if (!source.startsWith(".")) {
    const [, homes] = PACKAGES.find(([name]) => name.test(source)) ?? [];
    const isAway = homes && !homes.some((home) => file.startsWith(home));
    return isAway && `${source} belongs in ${homes.join(", ")}.`;
  }
  const target = resolve(file, source);
  const [[side, layer], [targetSide, targetLayer]] = [file.split("/"), target.split("/")];
  if (!LAYERS[targetSide]) return false;
  if (side === "host" && targetSide === "display") return "The host never imports a page.";
  if (side !== targetSide) {
    return !FOR_PAGES.includes(target) && `Pages take only ${FOR_PAGES.join(" and ")}.`;
  }
  const rowOf = (name) => LAYERS[side].findIndex((row) => row.includes(name));
  if (rowOf(layer) < 0) return `${side}/${layer} has no place in .ci/layers.js.`;
  const isBelow = layer === targetLayer || rowOf(targetLayer) > rowOf(layer);
  return !isBelow && `${side}/${targetLayer} is not below ${side}/${layer}.`;
}

/** A file at the top of a side is a layer of its own. */
const folderOf = (file) => (file.split("/").length > 2 ? posix.dirname(file) : file);

let imported;
/** Each with the number of imports from it.  */
function foldersImportedBy(folder) {
  if (!imported) {
    imported = new Map();
    for (const side of Object.keys(LAYERS)) {
      for (const name of readdirSync(join(root, side), { recursive: true })) {
        if (!name.endsWith(".ts")) continue;
        const file = posix.join(side, ...name.split(sep));
        const text = readFileSync(join(root, file), "utf8");
        const targets = imported.get(folderOf(file)) ?? new Map();
        for (const [, source] of text.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)) {
          const target = folderOf(resolve(file, source));
          targets.set(target, (targets.get(target) ?? 0) + 1);
        }
        imported.set(folderOf(file), targets);
      }
    }
  }
  return imported.get(folder) ?? new Map();
}

/** A ring is reported at its link with the fewest imports, which is the one to cut. */
function ring(file, source) {
  const [home, first] = [folderOf(file), folderOf(resolve(file, source))];
  if (!source.startsWith(".") || home === first) return false;
  const weight = foldersImportedBy(home).get(first) ?? 0;
  const paths = new Map([[first, [home, first]]]);
  for (const [folder, path] of paths) {
    if (folder === home) return `These folders make a ring: ${path.join(" → ")}.`;
    for (const [next, imports] of foldersImportedBy(folder)) {
      if (imports >= weight && !paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return false;
}

const rule = (faultIn) => ({
  create(context) {
    const file = relative(root, context.filename).replaceAll(sep, "/");
    function check({ source }) {
      const message = typeof source?.value === "string" && faultIn(file, source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
});

export default {
  meta: { name: "layers" },
  rules: { order: rule(againstOrder), "no-ring": rule(ring) },
};
