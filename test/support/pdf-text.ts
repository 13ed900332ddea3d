/** The text of each page of a PDF, as a reader program finds it, and the paper's size in points. */
export async function readPdf(bytes) {
  // PDF.js adds to the global Iterator as it loads, and Node 20 has none.
  globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };
  const { extractText, getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text } = await extractText(pdf);
  const { view } = await pdf.getPage(1);
  return { pages: text, size: view.slice(2).map(Math.round) };
}
