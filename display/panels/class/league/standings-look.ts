import { css } from "lit";
import { figureStyles } from "../print-sheet.ts";

/** Tables and brackets, in ems, so that the console, the projector and paper can each size them. */
export const standingsLook = css`
  ${figureStyles}
  .league {
    line-height: 1.3;
  }
  .league th {
    font-weight: 400;
  }
  .league [scope="col"] {
    color: var(--soft-ink);
  }
  .league td:last-child {
    font-weight: 700;
  }
  .league .name {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  .name div,
  .side {
    display: flex;
    gap: 0.4em;
    justify-content: space-between;
  }
  .name bdi,
  .side bdi {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .match {
    min-width: 0;
    border: 1px solid var(--soft-ink);
    border-radius: 0.3em;
    background: var(--panel);
    line-height: 1.3;
    break-inside: avoid;
  }
  .side {
    padding: 0 0.4em;
  }
  .side span {
    white-space: nowrap;
  }
  .side + .side {
    border-top: 1px solid var(--edge);
  }
  .won {
    font-weight: 700;
  }
  .lost,
  .side i,
  .small {
    color: var(--soft-ink);
  }
  .bracket {
    display: flex;
    min-width: 0;
  }
  .mirrored {
    flex-direction: row-reverse;
  }
  .bracket section {
    display: grid;
    flex: 1;
    grid-template: auto / minmax(0, 1fr);
    grid-auto-rows: 1fr;
    min-width: 0;
  }
  .bracket h3 {
    margin: 0;
    overflow: hidden;
    font-size: 1em;
    text-align: center;
    white-space: nowrap;
  }
  .berth {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    padding: 0.1em 0.6em;
  }
  .berth .match {
    flex: 1;
  }
  /* The fork that joins a match to the two before it. */
  section + section .berth::before {
    position: absolute;
    inset: 25% auto 25% -0.6em;
    width: 1.2em;
    background:
      linear-gradient(var(--soft-ink) 0 0) center / 2px 100% no-repeat,
      linear-gradient(var(--soft-ink) 0 0) left top / 50% 2px no-repeat,
      linear-gradient(var(--soft-ink) 0 0) left bottom / 50% 2px no-repeat,
      linear-gradient(var(--soft-ink) 0 0) right / 50% 2px no-repeat;
    content: "";
  }
  .mirrored section + section .berth::before {
    inset: 25% -0.6em 25% auto;
    transform: scaleX(-1);
  }
  .fixtures {
    display: grid;
    grid-template-columns: repeat(var(--across, 3), minmax(0, 1fr));
    gap: 0.4em 0.8em;
  }
  .small {
    font-size: 0.85em;
  }
  .winners {
    font-size: 1.3em;
    font-weight: 700;
  }
`;
