import { button } from "./pages.ts";

/** If it is this page's turn, taps its two highest or lowest cards and their right product. */
export async function tapAttack(page, highest) {
  const cards = page.locator("button.held:enabled");
  if ((await cards.count()) === 0) return false;
  for (const place of highest ? [5, 6] : [0, 1]) await cards.nth(place).click();
  await button(page, "Attack!").click();
  const [a, b] = (await page.locator("output").textContent()).match(/\d+/g);
  for (const digit of String(a * b)) await button(page, digit).last().click();
  await button(page, "OK").click();
  await page.locator("output").waitFor({ state: "detached" });
  return true;
}
