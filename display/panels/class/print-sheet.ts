import { css, html, render, type CSSResult } from "lit";
import { warnOfMissingFonts } from "../../ui/missing-font.ts";

/** A table of numbers, on a screen or on paper. */
export const figureStyles = css`
  .figures {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .figures :where(th, td) {
    padding: 0.15em 0.45em;
    border-bottom: 1px solid var(--edge);
    text-align: right;
    white-space: nowrap;
  }
`;

const PAPER = css`
  :host {
    --ink: #000;
    --soft-ink: #333;
    --edge: #777;
    --panel: #fff;
    --accent: #000;
    color: #000;
    font-size: 10.5pt;
    print-color-adjust: exact;
  }
  h1 {
    margin: 0 0 0.6em;
    font-size: 18pt;
    overflow-wrap: anywhere;
  }
  h3 {
    break-after: avoid;
  }
`;

const PAGE = css`
  @media screen {
    #sheet {
      display: none;
    }
  }
  @media print {
    html,
    body {
      display: block !important;
      height: auto !important;
      overflow: visible !important;
      background: #fff !important;
      color-scheme: light !important;
    }
    body > :not(#sheet) {
      display: none !important;
    }
  }
`;

/**
 * Sheets that carry names are printed by the browser, which can set every script. With no margin it
 * has no room for its own date and address.
 */
export function printPages(content: unknown, styles: CSSResult, marginMm: number): void {
  document.getElementById("sheet")?.remove();
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.id = "sheet";
  sheet.appendChild(document.createElement("style")).textContent =
    `${PAGE.cssText} @page { margin: ${marginMm}mm }`;
  const root = sheet.attachShadow({ mode: "open" });
  root.appendChild(document.createElement("style")).textContent = styles.cssText + PAPER.cssText;
  render(content, root);
  const words = root.textContent.split(/\s+/);
  window.addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
  warnOfMissingFonts(words);
}

export const printSheet = (title: string, content: unknown, styles: CSSResult): void =>
  printPages([html`<h1><bdi>${title}</bdi></h1>`, content], styles, 14);
