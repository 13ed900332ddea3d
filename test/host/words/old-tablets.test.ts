import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import { bundleScript } from "../../support/bundle.ts";

test("plurals and lists need no eval, and none of the Intl that Safari 12 lacks", async () => {
  const script = await bundleScript(
    `import common from "/host/words/en/common.json";
    import pdf from "/host/words/en/pdf.json";
    import { say, setWords } from "/host/words/page.ts";
    setWords({ common, pdf });
    const text = [1, 2, 1000].map((count) => ({ code: "pdf.key.lines", values: { count } }));
    page.said = say("words.verbatim", { text });`,
    { target: "safari12" },
  );
  const page = {};
  const context = createContext({ page }, { codeGeneration: { strings: false } });
  runInContext("delete Intl.PluralRules; delete Intl.ListFormat; delete Intl.Locale", context);
  runInContext(script, context);
  expect(page.said).toBe("1 line, 2 lines and 1,000 lines");
});
