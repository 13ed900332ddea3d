import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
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
import { hasReceiver, radiosOf, silence } from "./radios.ts";
import "../serial/connect-buzzers.ts";
import "./virtual-board.ts";

interface Headline {
  text: string;
  tone: "good" | "soft" | "bad";
  /** The first team with no button, if that is what it says. */
  without?: number;
}

const soft = (text: string): Headline => ({ text, tone: "soft" });
const bad = (text: string): Headline => ({ text, tone: "bad" });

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
  boardsInPlay(parts).some(({ wired }) => wired.includes(owner)) ||
  (hasReceiver(parts) && radiosOf(parts, owner).length > 0);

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
  if (board.flash?.step === "failed" && board.port !== null && state !== "live")
    return bad(say("buzzers.headline.not-flashed"));
  if (board.isUnknown) return bad(say("buzzers.headline.unknown"));
  if (board.isRadio && (state === "no-firmware" || state === "lost"))
    return bad(say(`radios.state.${state}`));
  if (state === "live" && firmware?.outdated) return soft(say("button.connected-but-outdated"));
  if (state === "live" && firmware?.kind === "stock") return soft(say("buzzers.headline.coarse"));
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
  const worst = each.find(({ tone }) => tone === "bad");
  if (worst) return worst;
  const faults = connected.flatMap((board) => faultsOf(board, teams));
  const [first, second] = faults.filter(({ stopsPlay }) => stopsPlay);
  if (second) return bad(say("buzzers.headline.faults"));
  if (first) return bad(say("button.is", { part: first.part, fault: first.name }));
  const silent = silence(parts, teams);
  if (silent) return bad(silent);
  if (missingBoards(parts, teams).length > 0) return bad(say("buzzers.headline.missing"));
  const [without, ...more] = [...teams.keys()].filter((seat) => !hasButton(parts, seat));
  if (isSetUp && without !== undefined) {
    const values = { team: ownerName(teams, without), count: more.length + 1 };
    return { text: say("buzzers.headline.no-button", values), tone: "bad", without };
  }
  // The buzzers play on through noise, so it raises no alarm in front of the class.
  if (faults[0])
    return soft(say("button.connected-but-noisy", { count: faults.length, part: faults[0].part }));
  const usesPads = Object.keys(parts.buzzers?.inputs ?? {}).some((name) => name.startsWith("pad:"));
  const hasNoBoard =
    connected.every(({ port }) => port === null) && boardsInPlay(parts).length === 0;
  if (usesPads && hasNoBoard) return soft(say("buzzers.headline.gamepads"));
  return (
    each.find(({ tone }) => tone === "soft") ?? { text: say("buzzers.state.live"), tone: "good" }
  );
}

/** The buzzers at a glance. It fires `buzzers-open` when the teacher wants the whole panel. */
@customElement("buzzer-status")
export class BuzzerStatus extends ConnectedElement {
  /** Before a game: any team that has no button is named. */
  @property({ type: Boolean, attribute: "for-lesson" }) declare forLesson: boolean;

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
    const teams = teamsOf(this.parts, this.forLesson);
    const { text, tone, without } = headline(this.parts, teams, this.forLesson);
    const inGame =
      !this.forLesson && (featured?.kind === "tribulation" || featured?.kind === "questions");
    const showsVirtual = inGame && buzzers.chosen === "virtual";
    // A browser forgets its boards each night.
    const wantsBoard =
      buzzers.chosen !== "virtual" &&
      (boards.connected.every(({ port }) => port === null) ||
        missingBoards(this.parts, teams).length > 0);
    // A game that fills the screen has room for this only when it must be seen.
    this.toggleAttribute("in-sight", showsVirtual || (inGame && !!silence(this.parts, teams)));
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
      ${showsVirtual ? html`<virtual-board></virtual-board>` : nothing}
      ${this.forLesson && wantsBoard ? html`<connect-buzzers brief></connect-buzzers>` : nothing}
    `;
  }
}
