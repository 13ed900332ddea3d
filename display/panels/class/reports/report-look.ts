import { css } from "lit";
import { figureStyles } from "../print-sheet.ts";

/** For the screen and for paper alike. */
export const reportLook = css`
  ${figureStyles}
  .sheet h3,
  .sheet caption {
    margin: 0.8em 0 0.3em;
    font-size: 1.1em;
    font-weight: 700;
    text-align: left;
  }
  .sheet p {
    margin: 0.3em 0;
  }
  .sheet ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .sheet li {
    margin-bottom: 0.2em;
  }
  .to-see li {
    display: flex;
    gap: 0.8em;
  }
  .to-see b {
    flex: 0 0 min(11em, 35%);
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2em;
    align-items: flex-start;
    break-inside: avoid;
  }
  .beside > .rest {
    flex: 1 1 12em;
  }
  .wide {
    max-width: 100%;
    overflow-x: auto;
  }
  table.chart {
    border-collapse: separate;
    border-spacing: 2px;
  }
  .chart td,
  .chart th {
    padding: 0.15em;
    border: 0;
    border-radius: var(--radius-s);
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .tables {
    width: 100%;
    table-layout: fixed;
    min-width: 44em;
  }
  .tables tr > th:first-child {
    width: 20%;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  @media print {
    .tables td {
      font-size: 0.72em;
    }
  }
  .facts td,
  .facts th {
    width: 2.7em;
    height: 2.6em;
  }
  .key span {
    display: inline-block;
    margin: 0 0.3em 0.3em 0;
    padding: 0.1em 0.5em;
    border-radius: var(--radius-s);
    font-size: 0.85em;
  }
  /* Light, middling and dark in either theme, so that the three differ in grey print too. */
  .secure {
    background: #d3f2dc;
    color: var(--dark-ink);
  }
  .nearly {
    background: #f5b52e;
    color: var(--dark-ink);
  }
  .weak {
    background: var(--alarm);
    color: var(--light-ink);
    font-weight: 700;
  }
  .too-few {
    outline: 1px dashed var(--edge);
    outline-offset: -1px;
  }
  .unasked {
    color: var(--soft-ink);
  }
  .chart small {
    display: block;
    font-weight: 400;
  }
  .own.known {
    background: #ffd23f;
    color: var(--dark-ink);
  }
  .own.right {
    background: #fff3c4;
    color: var(--dark-ink);
  }
  .own.missed {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
  td.own {
    vertical-align: top;
  }
  .weeks {
    font-size: 0.85em;
  }
  .weeks b {
    display: block;
  }
  .weeks tr {
    break-inside: avoid;
  }
  .weeks thead th {
    white-space: normal;
  }
  .weeks th:first-child,
  .players th:first-child,
  .players tr > :last-child {
    text-align: left;
  }
  .weeks [scope="row"],
  .players [scope="row"] {
    font-weight: 400;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .players svg {
    width: 5em;
    height: 0.9em;
    overflow: visible;
    vertical-align: middle;
  }
`;
