import { expect, onTestFinished, test } from "vitest";
import { packPdf } from "../../../host/print/pack.ts";
import { launchBrowser } from "../../support/browser.ts";
import { bundleScript } from "../../support/bundle.ts";
import { readPdf } from "../../support/pdf-text.ts";

test("a browser's worker makes the same pack as Node", async () => {
  const script = await bundleScript(
    `import { packPdf } from "/host/print/pack.ts";
    onmessage = ({ data }) => packPdf(data).then((pdf) => postMessage([...pdf]), reportError);`,
    // pdfkit files its colour profile under a URL as it loads, though it never fetches it.
    { define: { "import.meta.url": '"file:///"' } },
  );
  const variant = { four: false, brackets: true };
  const order = { paper: "a4", variant, seed: 1, boards: 1, wrongSide: true };
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const bytes = await page.evaluate(
    ([script, order]) =>
      new Promise((resolve, reject) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script])));
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(order);
      }),
    [script, order],
  );
  const made = await readPdf(bytes);
  expect(made.pages[0]).toContain("How to play Tribulation");
  expect(made).toEqual(await readPdf(await packPdf(order)));
});
