import { css, html, nothing } from "lit";
import { buttonFault, faultPhrases } from "../../../host/protocol/index.ts";
import type {
  BoardState,
  ConnectedBoard,
  FlashView,
  Owner,
  Parts,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ownerName, teamsOf, type Teams } from "./owners.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";
import "./virtual-board.ts";

interface Headline {
  text: string;
  tone: "good" | "soft" | "bad";
  /** The first team with no button, if that is what it says. */
  without?: number;
}

const TONES: Record<BoardState, Headline["tone"]> = {
  off: "soft",
  virtual: "soft",
  choose: "bad",
  connecting: "soft",
  live: "good",
  "no-firmware": "bad",
  unavailable: "bad",
  lost: "bad",
  released: "soft",
};

export const isFlashing = (flash: FlashView | null): boolean => !!flash && "percent" in flash;

/** The virtual board stands in whenever no other is there, but she sees it only if she asks. */
export const boardsInPlay = (
  { boards, buzzers }: Partial<Parts>,
  showsVirtual = buzzers?.chosen === "virtual",
) =>
  (boards?.connected ?? []).filter(({ buttons, virtual }) =>
    virtual ? showsVirtual : buttons.length > 0,
  );

export const inputsOf = ({ buzzers }: Partial<Parts>, owner: Owner): string[] =>
  Object.entries(buzzers?.inputs ?? {}).flatMap(([input, whose]) =>
    whose === owner ? [input] : [],
  );

export const hasButton = (parts: Partial<Parts>, owner: Owner): boolean =>
  inputsOf(parts, owner).length > 0 ||
  boardsInPlay(parts).some(({ wired }) => wired.includes(owner));

/** Each of a board's buttons that is somebody's, and has something wrong with it. */
export function faultsOf({ wired, buttons }: ConnectedBoard, teams: Teams) {
  return wired.flatMap((owner, button) => {
    const view = buttons[button];
    const fault = view && buttonFault(view);
    if (!view || !fault || owner === null) return [];
    const team = owner === "reveal" ? undefined : ownerName(teams, owner);
    return [{ ...faultPhrases(fault, view, team), button, stopsPlay: fault !== "noisy" }];
  });
}

function boardHeadline(board: ConnectedBoard, parts: Partial<Parts>): Headline {
  const { state, firmware } = board;
  if (board.flash?.step === "failed" && board.port !== null && state !== "live") {
    return { text: say("buzzers.headline.not-flashed"), tone: "bad" };
  }
  if (board.isUnknown) return { text: say("buzzers.headline.unknown"), tone: "bad" };
  if (state === "live" && firmware?.outdated) {
    return { text: say("button.connected-but-outdated"), tone: "soft" };
  }
  if (state === "live" && firmware?.kind === "stock") {
    return { text: say("buzzers.headline.coarse"), tone: "soft" };
  }
  const shown = state === "virtual" && parts.buzzers?.chosen !== "virtual" ? "off" : state;
  return { text: say(`buzzers.state.${shown}`), tone: TONES[shown] };
}

/** The remembered boards that are not in play beside those that are, by their teams. */
export function missingBoards(parts: Partial<Parts>, teams?: Teams): number[][] {
  const playing = boardsInPlay(parts, false);
  if (playing.length === 0 || playing.some(({ number }) => number === null)) return [];
  return (parts.boards?.remembered ?? [])
    .filter((_, number) => playing.every((board) => board.number !== number))
    .map((wired) => teamsOn(wired, teams))
    .filter((seats) => seats.length > 0);
}

export const teamsOn = (wired: ConnectedBoard["wired"], teams?: Teams): number[] =>
  wired
    .filter((owner): owner is number => typeof owner === "number")
    .filter((seat) => !teams || seat in teams)
    .sort((a, b) => a - b);

/** The buzzers' state in a few words: the worst first. `isSetUp` is for teams who need a button. */
export function headline(parts: Partial<Parts>, teams: Teams, isSetUp: boolean): Headline {
  const connected = parts.boards?.connected ?? [];
  const each = connected.map((board) => boardHeadline(board, parts));
  const bad = each.find(({ tone }) => tone === "bad");
  if (bad) return bad;
  const faults = connected.flatMap((board) => faultsOf(board, teams));
  const [first, second] = faults.filter(({ stopsPlay }) => stopsPlay);
  if (second) return { text: say("buzzers.headline.faults"), tone: "bad" };
  if (first) {
    return { text: say("button.is", { part: first.part, fault: first.name }), tone: "bad" };
  }
  if (missingBoards(parts, teams).length > 0) {
    return { text: say("buzzers.headline.missing"), tone: "bad" };
  }
  const [without, ...more] = [...teams.keys()].filter((seat) => !hasButton(parts, seat));
  if (isSetUp && without !== undefined) {
    const values = { team: ownerName(teams, without), count: more.length + 1 };
    return { text: say("buzzers.headline.no-button", values), tone: "bad", without };
  }
  // The buzzers play on through noise, so it raises no alarm in front of the class.
  if (faults[0]) {
    const text = say("button.connected-but-noisy", { count: faults.length, part: faults[0].part });
    return { text, tone: "soft" };
  }
  const usesPads = Object.keys(parts.buzzers?.inputs ?? {}).some((input) =>
    input.startsWith("pad:"),
  );
  if (
    usesPads &&
    connected.every(({ port }) => port === null) &&
    boardsInPlay(parts).length === 0
  ) {
    return { text: say("buzzers.headline.gamepads"), tone: "soft" };
  }
  const good = { text: say("buzzers.state.live"), tone: "good" } as const;
  return each.find(({ tone }) => tone === "soft") ?? good;
}

/** The buzzers at a glance. It fires `buzzers-open` when the teacher wants the whole panel. */
class BuzzerStatus extends ConnectedElement {
  static override redrawOn = ["focus", "blur"];
  static override properties = { forLesson: { type: Boolean, attribute: "for-lesson" } };
  /** Before a game: any team that has no button is named. */
  declare forLesson: boolean;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 var(--space-s);
      }
      button.quiet {
        padding: var(--space-xs) var(--space-s);
        font-size: var(--text-s);
        text-align: start;
      }
      small {
        display: block;
      }
    `,
  ];

  override render() {
    const { boards, buzzers, featured } = this.parts;
    if (!boards || !buzzers) return nothing;
    const { text, tone, without } = headline(
      this.parts,
      teamsOf(this.parts, this.forLesson),
      this.forLesson,
    );
    const inGame = !this.forLesson && featured?.kind === "tribulation";
    const open = () => {
      this.dispatchEvent(new Event("buzzers-open", { bubbles: true, composed: true }));
      if (without !== undefined) void this.ask("buzzers.offer", { owner: without });
    };
    return html`
      <button class="quiet" @click=${open}>
        <span class=${tone} aria-live="polite">
          <span aria-hidden="true">${tone === "bad" ? "▲" : "●"}</span>
          ${buzzers.check ? say("buzzers.check-is-on") : text}
        </span>
      </button>
      ${inGame && buzzers.chosen === "virtual" ? html`<virtual-board></virtual-board>` : nothing}
      ${
        // Keys and gamepads reach only the window in front, which is often the projector's.
        inGame && !document.hasFocus()
          ? html`<small class="bad">${say("buzzers.click-here")}</small>`
          : nothing
      }
    `;
  }
}

customElements.define("buzzer-status", BuzzerStatus);
