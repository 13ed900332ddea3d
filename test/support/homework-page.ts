import { pathToFileURL } from "node:url";
import { oneFile } from "./one-file.ts";
import { button, texts } from "./pages.ts";

export const homeworkUrl = (edition, host, code = "") =>
  `${edition === "node" ? `${host.origin}/homework/` : pathToFileURL(oneFile()).href}#homework${code && `=${code}`}`;

const numberOf = (text) => Number(text.replace("−", "-").replace(/[()]/g, ""));

/** Every way to make the disk on show, worked out here from the screen alone. */
export async function sumsOnShow(page) {
  const grid = (await texts(page, "digit-grid .digit")).map(numberOf);
  const disk = numberOf((await texts(page, "h2"))[0].replace("Make ", ""));
  const size = Math.sqrt(grid.length);
  const sums = [];
  for (const first of grid.keys()) {
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      const [column, row] = [(first % size) + 2 * across, Math.floor(first / size) + 2 * down];
      if (column < 0 || column >= size || row >= size) continue;
      const cells = [0, 1, 2].map((step) => first + step * (across + down * size));
      for (const order of [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
      ]) {
        const [a, b, c] = order.map((place) => grid[cells[place]]);
        if (a * b + c === disk) sums.push({ cells, factors: [a, b], third: c, sign: "+" });
        if (a * b - c === disk && c !== 0)
          sums.push({ cells, factors: [a, b], third: c, sign: "−" });
      }
    }
  }
  return sums;
}

/** Taps both ends of a line, and builds its sum. */
export async function giveSum(page, { cells, factors, third, sign }) {
  for (const cell of [cells[0], cells[2]]) await page.locator(`[data-cell="${cell}"]`).click();
  for (const tile of [...factors, third]) {
    const hasText = new RegExp(`^\\s*${String(tile).replace("-", "[-−]")}\\s*$`);
    await page.locator("sum-builder .digit:enabled", { hasText }).first().click();
  }
  await page.locator("sum-builder .sign", { hasText: sign }).click();
  await button(page, "Send").click();
}
