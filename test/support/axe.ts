import axe from "axe-core";

/** Only colours differ between the themes, so the second is checked for contrast alone. */
export async function seriousFaults(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = [];
  const themes = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };
  for (const [colorScheme, options] of Object.entries(themes)) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor({ state: "attached" });
    const found = await page.evaluate(async (options) => {
      const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
      const short = (html) => html.replace(/<!--.*?-->|\s+/g, " ").slice(0, 160);
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${short(html)}`));
    }, options);
    faults.push(...found.map((fault) => `${name}, ${colorScheme}, ${fault}`));
  }
  return faults;
}
