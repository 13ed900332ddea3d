// Reads what the compiler erases from the protocol: its comments and its types.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "vite";

const PROTOCOL = join(import.meta.dirname, "../../host/protocol");
const TYPES = ["TSInterfaceDeclaration", "TSTypeAliasDeclaration"];

function readModule(path) {
  const text = readFileSync(path, "utf8");
  const { program, comments } = parseSync(path, text);
  const statements = program.body.map((node) => ({ node, inner: node.declaration ?? node }));
  const commentOn = ({ start }) => {
    const isJustAbove = ({ end }) => end <= start && text.slice(end, start).trim() === "";
    const { value = "" } =
      comments.find((each) => each.type === "Block" && isJustAbove(each)) ?? {};
    return value
      .replace(/^\s*\*/gm, " ")
      .replace(/\s+/g, " ")
      .trim();
  };
  return { path, statements, commentOn, textOf: ({ start, end }) => text.slice(start, end) };
}

const modules = new Map();
const moduleAt = (path) => modules.get(path) ?? modules.set(path, readModule(path)).get(path);

function namesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  const own = node.type === "TSInterfaceHeritage" ? node.expression : node.typeName;
  return [...(own?.name ? [own.name] : []), ...Object.values(node).flatMap(namesIn)];
}

/** Follows imports to where a type is declared. Built-in types give undefined. */
function findType(module, name) {
  const stars = [];
  for (const { node, inner } of module.statements) {
    if (TYPES.includes(inner.type) && inner.id.name === name) return { module, node, inner };
    if (!node.source?.value.endsWith(".ts")) continue;
    const source = () => moduleAt(join(dirname(module.path), node.source.value));
    const named = node.specifiers?.find((each) => (each.exported ?? each.local).name === name);
    if (named) return findType(source(), (named.imported ?? named.local).name);
    if (node.type === "ExportAllDeclaration") stars.push(source);
  }
  return stars.map((source) => findType(source(), name)).find(Boolean);
}

/** The declared types that these entries lead to, each once, in the order of first mention. */
export function typesBehind(entries) {
  const found = new Map();
  const visit = (module, node) => {
    for (const type of namesIn(node).flatMap((name) => findType(module, name) ?? [])) {
      if (found.has(type.inner)) continue;
      found.set(type.inner, {
        path: type.module.path,
        name: type.inner.id.name,
        comment: type.module.commentOn(type.node),
        text: type.module.textOf(type.inner),
      });
      visit(type.module, type.inner);
    }
  };
  for (const { module, shape } of entries) visit(module, shape);
  return [...found.values()];
}

/** By name, every entry of a table that `satisfies` one of the types in declare.ts. */
export function entriesOf(tableType) {
  const files = readdirSync(PROTOCOL).filter((file) => file.endsWith(".ts"));
  const entries = files.flatMap((file) => {
    const module = moduleAt(join(PROTOCOL, file));
    return module.statements
      .map(({ inner }) => inner.declarations?.[0].init)
      .filter((table) => table?.typeAnnotation?.typeName?.name === tableType)
      .flatMap((table) => table.expression.properties)
      .map((entry) => {
        const typed = entry.value.properties.find(({ key }) => /^(reply|value)$/.test(key.name));
        const shape = typed?.value.typeArguments.params[0];
        const [comment, type] = [module.commentOn(entry), shape && module.textOf(shape)];
        return [entry.key.value ?? entry.key.name, { module, shape, comment, type }];
      });
  });
  return new Map(entries);
}
