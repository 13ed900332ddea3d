import { css, html, nothing } from "lit";
import {
  conflictIn,
  CORNERS,
  editionOf,
  NO_HANDICAP,
  signed,
  teamName,
} from "../../../../host/protocol/index.ts";
import type {
  Corner,
  Handicap,
  PlannedSeat,
  Rival,
  Variant,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { sideName } from "../../../panels/class/panel.ts";
import { amount, choice, tick, worded } from "../../../ui/fields.ts";
import { seatMark } from "../../../ui/seats.ts";
import { cornerWords, handicapWords } from "../grid/handicap-words.ts";

type Change = (change: Partial<PlannedSeat>) => void;

export interface SeatForm {
  variant: Variant;
  seat: number;
  planned: PlannedSeat;
  change: Change;
  /** A name that is not the teacher's to type here: a pupil's, or that of a class's team. */
  fixedName?: string;
  /** What an empty name stands for, if not the team's colour. */
  usualName?: string;
  handicaps: boolean;
  mayBeComputer: boolean;
}

const USUAL_RIVAL: Rival = { paceSeconds: 20, slipRate: 0.15 };

export const seatStyles = css`
  .seats {
    --least: 17rem;
    align-items: start;
    gap: var(--space-s) var(--space-l);
  }
  .seat summary {
    color: var(--soft-ink);
    font-size: var(--text-s);
    font-weight: 400;
    margin-inline-start: 1.75rem;
  }
  .seat .fields {
    grid-template-columns: 1fr 1fr;
    font-size: var(--text-s);
  }
`;

function handicapFields({ variant, planned, change, mayBeComputer }: SeatForm) {
  const edition = editionOf(variant);
  const works = (part: Partial<Handicap>) => !conflictIn(variant, [{ ...NO_HANDICAP, ...part }]);
  const { handicap, claimSeconds, rival } = planned;
  const set = (part: Partial<Handicap>) => change({ handicap: { ...handicap, ...part } });
  const numbers = (all: readonly number[]) => worded(all, signed);
  const corners = CORNERS.filter((corner) => works({ corner })).map((each): [Corner, string] => [
    each,
    cornerWords(edition, each),
  ]);
  const ownClock = { min: 1, max: 120, empty: say("setup.as-others") };
  return [
    choice(say("setup.lines"), handicap.lines, numbers([1, 2, 3]), (lines) => set({ lines })),
    choice<Corner | null>(
      say("setup.corner"),
      handicap.corner,
      [[null, say("setup.whole-grid")], ...corners],
      (corner) => set({ corner }),
    ),
    choice<number | null>(
      say("setup.banned"),
      handicap.bannedDigit,
      [
        [null, say("setup.none")],
        ...numbers(edition.digits.filter((bannedDigit) => works({ bannedDigit }))),
      ],
      (bannedDigit) => set({ bannedDigit }),
    ),
    amount(say("setup.own-seconds"), claimSeconds, ownClock, (own) =>
      change({ claimSeconds: own }),
    ),
    tick(say("setup.wrong-side"), handicap.wrongSide, (wrongSide) => set({ wrongSide })),
    mayBeComputer
      ? tick(say("setup.by-computer"), rival !== null, (on) =>
          change({ rival: on ? USUAL_RIVAL : null }),
        )
      : nothing,
  ];
}

function rivalFields(rival: Rival, change: Change) {
  return html`<div class="fields">
    ${amount(say("setup.pace"), rival.paceSeconds, { min: 1, max: 120 }, (paceSeconds) =>
      change({ rival: { ...rival, paceSeconds } }),
    )}
    ${amount(say("setup.slips"), Math.round(rival.slipRate * 100), { min: 0, max: 100 }, (n) =>
      change({ rival: { ...rival, slipRate: n / 100 } }),
    )}
  </div>`;
}

export function seatFields(form: SeatForm) {
  const { variant, seat, planned, change, fixedName, usualName = say(teamName(seat)) } = form;
  const { name, handicap, claimSeconds, rival } = planned;
  const chosen = [
    ...handicapWords(editionOf(variant), handicap),
    ...(claimSeconds === null ? [] : [say("gist.claim", { seconds: claimSeconds })]),
  ];
  const label = say("setup.team-name", { number: seat + 1 });
  const typed = sideName(name, usualName, (name) => change({ name }), label);
  return html`<div class="seat">
    <div class="named hbox">
      ${seatMark(seat)} ${fixedName === undefined ? typed : html`<bdi>${fixedName}</bdi>`}
    </div>
    ${rival ? rivalFields(rival, change) : nothing}
    <details ?hidden=${!form.handicaps}>
      <summary>${say("setup.handicaps")} <b>${chosen.join(" · ")}</b></summary>
      <div class="fields">${handicapFields(form)}</div>
    </details>
  </div>`;
}
