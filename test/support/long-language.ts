// A made-up language: English with every vowel accented, and drawn out to be 40% longer. Whatever
// is then shown with a plain vowel did not come from a catalogue.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../host/node/paths.ts";

const ASSETS = packagePath("dist/display/assets");

/** The built catalogues, one for each page in each language, with that language's own name. */
export const builtWords = () =>
  readdirSync(ASSETS).flatMap((file) => {
    const code = file.endsWith(".js") ? readFileSync(`${ASSETS}/${file}`, "utf8") : "";
    const [, language] = /"language\.name":\(\)=>.([^`"]+)/.exec(code) ?? [];
    return language ? [{ file, code, language }] : [];
  });

/** Runs in the page. A message's values, such as names and other messages, stay as they are. */
function drawOut(message) {
  const [plain, accented] = ["aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"];
  return (values) => {
    const kept = [];
    // A message selects by a value as a string, and joins it to its text with +.
    const marked = (text) => ({
      [Symbol.toPrimitive]: (hint) => (hint === "default" ? `\0${kept.push(text) - 1}\0` : text),
    });
    const given = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? marked(value) : value,
    ]);
    const english = "" + message(Object.fromEntries(given));
    const vowels = /[aeiouy]/gi;
    const each = (0.4 * english.replace(/\0\d+\0/g, "").length) / english.match(vowels)?.length;
    let count = 0;
    const longer = () => Math.ceil(each * ++count) - Math.ceil(each * (count - 1));
    return english
      .replace(vowels, (vowel) => accented[plain.indexOf(vowel)].repeat(1 + longer()))
      .replace(/\0(\d+)\0/g, (_, at) => kept[at]);
  };
}

/** Serves it in place of German. A page gets just the messages that it has in German. */
export async function speakLongLanguage(context) {
  const all = builtWords();
  const english = all.find(
    ({ language, code }) => language === "English" && code.includes('"console.nav"'),
  );
  for (const { file } of all.filter(({ language }) => language === "Deutsch")) {
    const body = `import german from "./${file}?real"; import english from "./${english.file}";
      const drawOut = ${String(drawOut)};
      export default Object.fromEntries(Object.keys(german).map((code) => [code, drawOut(english[code])]));`;
    await context.route(`**/${file}`, (route) =>
      route.fulfill({ body, contentType: "text/javascript" }),
    );
  }
}

/** Runs in the page, after `seeThroughShadows`: all that can be read or heard, and what is cut off. */
export function readPage() {
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  function isCutOff(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // A font's own box is a little taller than the lines that are set in it.
    const leading = 1 + (range.getClientRects()[0]?.height ?? 0) * 0.2;
    let [isCut, scrollsDown, scrollsAcross] = [false, false, false];
    for (let box = parentOf(node); box && text.width > 0; box = parentOf(box)) {
      if (box.matches(".spoken, svg")) return false;
      const { overflowX, overflowY, position } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // The claim's box is folded away until it is typed in.
      if (box.matches("form:has([data-claim])") && left === right) return false;
      const holds = (overflow) => box.matches("button, .card") || /hidden|clip/.test(overflow);
      // Only a table may be scrolled sideways.
      scrollsAcross ||= overflowX === "auto" && box.firstElementChild?.matches("table");
      scrollsDown ||= /auto|scroll/.test(overflowY);
      if (!scrollsAcross && (holds(overflowX) || overflowX === "auto"))
        isCut ||= text.left < left - 1 || text.right > right + 1;
      if (!scrollsDown && holds(overflowY))
        isCut ||= text.top < top - leading || text.bottom > bottom + leading;
      if (position === "fixed") break;
    }
    return isCut || (!scrollsAcross && (text.left < -1 || text.right > innerWidth + 1));
  }

  const nodes = everything(":not(style, script, textarea, [lang]:not(html))")
    .flatMap((element) => [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])])
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const attributes = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "placeholder",
    "title",
    "alt",
  ];
  const texts = [
    document.title,
    ...nodes.map(({ data }) => data),
    ...everything().flatMap((element) =>
      attributes.map((name) => element.getAttribute(name) ?? ""),
    ),
    ...everything("select").flatMap(({ options }) =>
      [...options].map((one) => (one.lang ? "" : one.text)),
    ),
  ];
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  return { texts: texts.map(tidy), cut: nodes.filter(isCutOff).map(({ data }) => tidy(data)) };
}
