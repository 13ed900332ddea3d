import { html, nothing } from "lit";
import { CORNERS, MAX_NAME_LENGTH, teamName } from "../../../../host/protocol/index.ts";
import type { Corner, Edition, Handicap, Rival } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { cornerWords, handicapWords } from "../grid/handicap-words.ts";
import { seatMark } from "../../../ui/seats.ts";
import { amount, choice, tick } from "./fields.ts";
import { USUAL_RIVAL, type PlannedSeat } from "./plan.ts";

type Change = (change: Partial<PlannedSeat>) => void;

function handicapFields(edition: Edition, { handicap, claimSeconds }: PlannedSeat, change: Change) {
  const set = (part: Partial<Handicap>) => change({ handicap: { ...handicap, ...part } });
  return [
    choice(
      "Lines to show",
      handicap.lines,
      [1, 2, 3].map((lines) => [lines, String(lines)]),
      (lines) => set({ lines }),
    ),
    choice<Corner | null>(
      "Part of the grid",
      handicap.corner,
      [
        [null, "All of it"],
        ...CORNERS.map((each): [Corner, string] => [each, cornerWords(edition, each)]),
      ],
      (corner) => set({ corner }),
    ),
    choice<number | null>(
      "Banned digit",
      handicap.bannedDigit,
      [[null, "None"], ...edition.digits.map((digit): [number, string] => [digit, String(digit)])],
      (bannedDigit) => set({ bannedDigit }),
    ),
    amount("Own seconds to claim", claimSeconds, { min: 1, max: 120, empty: "As others" }, (own) =>
      change({ claimSeconds: own }),
    ),
    tick("Wrong side: upside down on its tablet or sheet", handicap.wrongSide, (wrongSide) =>
      set({ wrongSide }),
    ),
  ];
}

function rivalFields(rival: Rival, change: Change) {
  return html`<div class="fields">
    ${amount("Pace: seconds to find a line", rival.paceSeconds, { min: 1, max: 120 }, (seconds) =>
      change({ rival: { ...rival, paceSeconds: seconds } }),
    )}
    ${amount("Slips in 100 claims", Math.round(rival.slipRate * 100), { min: 0, max: 100 }, (n) =>
      change({ rival: { ...rival, slipRate: n / 100 } }),
    )}
  </div>`;
}

export function seatFields(edition: Edition, planned: PlannedSeat, seat: number, change: Change) {
  const { name, handicap, claimSeconds, rival } = planned;
  const chosen = [
    ...handicapWords(edition, handicap),
    ...(claimSeconds === null ? [] : [`${claimSeconds} s to claim`]),
  ];
  return html`<div class="seat">
    <div class="named">
      ${seatMark(seat)}
      <input
        aria-label="Name of seat ${seat + 1}"
        dir="auto"
        maxlength=${MAX_NAME_LENGTH}
        placeholder=${say(teamName(seat))}
        .value=${name}
        @input=${(event: Event) => change({ name: (event.target as HTMLInputElement).value })}
      />
    </div>
    ${rival ? rivalFields(rival, change) : nothing}
    <details>
      <summary>Handicaps${chosen.length > 0 ? html`: <b>${chosen.join(", ")}</b>` : ""}</summary>
      <div class="fields">
        ${handicapFields(edition, planned, change)}
        ${tick("Played by the computer", rival !== null, (on) =>
          change({ rival: on ? USUAL_RIVAL : null }),
        )}
      </div>
    </details>
  </div>`;
}
