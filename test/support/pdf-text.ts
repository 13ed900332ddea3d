async function open(bytes) {
  // PDF.js adds to the global Iterator as it loads, and Node 20 has none.
  globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };
  const { extractText, getDocumentProxy } = await import("unpdf");
  return { extractText, pdf: await getDocumentProxy(new Uint8Array(bytes)) };
}

/** The text of each page of a PDF, as a reader program finds it, and the paper's size in points. */
export async function readPdf(bytes) {
  const { extractText, pdf } = await open(bytes);
  const { text } = await extractText(pdf);
  const { view } = await pdf.getPage(1);
  return { pages: text, size: view.slice(2).map(Math.round) };
}

/** Each page's size, and each run of its text with the box round its capitals, from the foot up. */
export async function readLayout(bytes) {
  const { pdf } = await open(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, transform: [across, up, , , x, y] }) => {
        const size = Math.hypot(across, up);
        const farX = x + (across / size) * width - up * 0.7;
        const farY = y + (up / size) * width + across * 0.7;
        const [left, foot] = [Math.min(x, farX), Math.min(y, farY)];
        return { text: str, size, left, foot, right: Math.max(x, farX), head: Math.max(y, farY) };
      });
    pages.push({ width: page.view[2], height: page.view[3], runs });
  }
  return pages;
}
