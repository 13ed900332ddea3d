import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { isChild, MAX_TEAMS } from "../../../host/protocol/index.ts";
import type { CheckView, Holder, Owner } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button, select, worded } from "../../ui/fields.ts";
import { sound, seatTune } from "../../ui/sounds.ts";
import { onWindow } from "../../ui/window.ts";
import { controls, layout } from "../../ui/styles.ts";
import type { Edge } from "./laptop-inputs.ts";
import { boardsInPlay, faultsOf, hasButton, inputsOf, teamsOn } from "./buzzer-status.ts";
import { hasClaimKeys, longInputName, ownerLabel, ownerName, teamsOf } from "./owners.ts";
import type { Teams } from "./owners.ts";
import { drawPrompt, promptStyles } from "./guide-prompt.ts";
import { childStyles, childTiles, hasReceiver, holderName, radiosOf } from "./radios.ts";
import { drawTile, pinLabel, tileStyles } from "./team-tile.ts";
import "./virtual-board.ts";

const seatsUpTo = (count: number) => Array.from({ length: count }, (_, seat) => seat);

/** Every team with its buttons. During a check they light when pressed, and can be given away. */
@customElement("buzzer-check")
export class BuzzerCheck extends ConnectedElement {
  static override styles = [controls, layout, tileStyles, promptStyles, childStyles];
  @property({ type: Boolean, attribute: "for-lesson" }) declare forLesson: boolean;
  /** How many teams she has asked for, where the lesson does not say. */
  @state() declare private count: number | undefined;

  /** The keys and gamepad buttons tried in this check, and whether each is down. */
  private readonly tried = new Map<string, boolean>();
  private latest: string | undefined;
  private lightTest: { digits: boolean | null } | null = null;
  private isAsking = false;
  private lit = new Set<Owner>();
  /** A micro:bit says only that it was pressed, so its team stays lit until the next is. */
  private radioPresses = new Map<number, number>();
  private radioTeam: number | null = null;

  private readonly onEdge = ({ detail }: CustomEvent<Edge>) => {
    this.tried.set(detail.input, detail.down);
    // One that is being given away belongs to nobody for only a moment more.
    if (detail.down)
      this.latest = this.parts.buzzers?.check?.offeredTo === null ? detail.input : undefined;
    this.requestUpdate();
  };

  constructor() {
    super();
    onWindow(this, "input-edge", this.onEdge);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.parts.buzzers?.check) void this.ask("buzzers.check", { on: false });
  }

  private get names(): Teams {
    return teamsOf(this.parts, this.forLesson);
  }

  private get boards() {
    return this.forLesson ? boardsInPlay(this.parts) : boardsInPlay(this.parts, true);
  }

  private get teamCount(): number {
    const { buzzers } = this.parts;
    const owners = [
      ...this.boards.flatMap(({ wired }) => wired),
      ...Object.values(buzzers?.inputs ?? {}),
    ];
    const withButtons = Math.max(1, ...teamsOn(owners)) + 1;
    // A class's teams are the only ones there are. With none, any button may be a team's next time.
    const isExact = this.forLesson || this.parts.today?.classId;
    const usual = isExact ? this.names.length : Math.max(withButtons, this.names.length);
    return Math.max(1, buzzers?.check?.guide?.teams ?? this.count ?? usual);
  }

  private get owners(): Owner[] {
    return [...seatsUpTo(this.teamCount), "reveal"];
  }

  override render() {
    const { buzzers } = this.parts;
    if (!buzzers) return nothing;
    const { check, trouble } = buzzers;
    const asked = check?.offeredTo ?? null;
    const offer = (owner: Holder | null) => this.ask("buzzers.offer", { owner });
    const skip = (owner: Holder) => this.ask("buzzers.skip", { owner });
    const showsTeams = !(check?.guide && isChild(asked));
    return html`<div class="stack">
      ${
        check?.guide && asked !== null
          ? drawPrompt({
              parts: this.parts,
              teams: this.names,
              guide: check.guide,
              asked,
              skip,
              offer,
            })
          : html`<h2>${say("buzzers.title")}</h2>
              <p role="status">${this.instruction(check)}</p>
              ${this.actions(check)}`
      }
      ${this.boards.some(({ virtual }) => virtual) ? html`<virtual-board></virtual-board>` : nothing}
      ${trouble ? html`<p class="bad">${say(trouble)}</p>` : nothing}
      ${check && this.lightTest ? this.lightAdvice(this.lightTest.digits) : nothing}
      ${!showsTeams ? nothing : this.forLesson && !check ? this.summary() : this.tiles(check)}
      ${hasReceiver(this.parts) ? childTiles(this.parts, offer) : nothing}
      <div role="status" class="stack tight">${this.advice(check)}</div>
    </div>`;
  }

  protected override willUpdate(): void {
    const { radios = [], check } = this.parts.buzzers ?? {};
    const pressed = radios.find(({ id, presses }) => presses > (this.radioPresses.get(id) ?? 0));
    this.radioPresses = new Map(radios.map(({ id, presses }) => [id, presses]));
    if (pressed || !check) this.radioTeam = pressed?.team ?? null;
    // A team that is lit already sounds again, and so does a child who is in none yet.
    if (pressed) this.lit.delete(pressed.team ?? "reveal");
    if (pressed?.team === null && pressed.holder !== null) sound(seatTune(0));
  }

  /** Each team's own sound tells a teacher across the room whose button that was. */
  override updated(): void {
    const lit = new Set(
      this.owners.filter((owner) => this.parts.buzzers?.check && this.isDown(owner)),
    );
    for (const owner of lit) {
      if (owner !== "reveal" && !this.lit.has(owner)) sound(seatTune(owner));
    }
    this.lit = lit;
    const prompt = this.renderRoot.querySelector(".prompt");
    if (prompt && !this.isAsking) this.scrollIntoView({ block: "start" });
    this.isAsking = prompt !== null;
  }

  private actions(check: CheckView | null) {
    const afresh = (request: () => unknown) => () => {
      this.tried.clear();
      this.latest = undefined;
      this.lightTest = null;
      request();
    };
    const guide = (children: boolean) =>
      afresh(() => this.ask("buzzers.guide", { teams: this.teamCount, children }));
    const hasChildren = hasReceiver(this.parts) && !!this.parts.today?.classId;
    const toggle = afresh(() => this.ask("buzzers.check", { on: !check }));
    const isNeeded = seatsUpTo(this.teamCount).some((seat) => !hasButton(this.parts, seat));
    const inFull = !this.forLesson || check;
    const hasLights = inFull && this.boards.length > 0;
    const mayForget = inFull && this.parts.buzzers?.rearranged;
    const checkWords = say(check ? "buzzers.finish-check" : "buzzers.start-check");
    return html`<div class="row">
      ${this.forLesson ? nothing : this.countField()}
      ${button(say("buzzers.guide.start"), guide(false), { look: isNeeded && !check ? "primary" : "" })}
      ${button(say("radios.guide.start"), guide(true), { hidden: !hasChildren })}
      ${button(checkWords, toggle, { look: check ? "primary" : "" })}
      ${button(say("buzzers.test-lights"), () => this.testLights(), { hidden: !hasLights })}
      ${button(say("buzzers.forget"), () => this.forget(), { hidden: !mayForget })}
    </div>`;
  }

  private countField() {
    const counts = worded(seatsUpTo(MAX_TEAMS + 1).slice(1), String);
    const field = select(this.teamCount, counts, (count) => (this.count = count));
    return html`<label>${say("buzzers.team-count")} ${field}</label>`;
  }

  private async forget(): Promise<void> {
    const [title, yes] = [say("buzzers.forget-question"), say("buzzers.forget-yes")];
    const question = { title, says: [say("buzzers.forget-warning")], yes };
    // A check would take the keys that answer the question.
    await this.ask("buzzers.check", { on: false });
    if (await confirmed(question)) await this.ask("buzzers.forget", {});
  }

  private async testLights(): Promise<void> {
    this.lightTest = (await this.ask("buzzers.testLights", {})) ?? null;
    this.requestUpdate();
  }

  private instruction(check: CheckView | null): string {
    if (!check) return say("buzzers.intro");
    if (check.offeredTo !== null) {
      const name = holderName(this.parts, this.names, check.offeredTo);
      if (isChild(check.offeredTo)) return say("radios.guide.press", { name });
      return say("buzzers.press-now", { team: name });
    }
    if (this.latest !== undefined && !(this.latest in (this.parts.buzzers?.inputs ?? {}))) {
      return say("buzzers.nobodys", { name: longInputName(this.latest) });
    }
    return say(check.guide ? "buzzers.guide.done" : "buzzers.press-each");
  }

  private lightAdvice(digitsAnswer: boolean | null) {
    const [board] = this.boards;
    if (!board) return nothing;
    return html`<p role="status">
      ${say(board.virtual ? "buzzers.virtual-lights" : "buzzers.lights")}
      ${digitsAnswer === false ? html`<b class="bad">${say("board.silent-digits")}</b>` : nothing}
    </p>`;
  }

  private advice(check: CheckView | null) {
    const { boards, names, parts } = this;
    const keyless = parts.buzzers?.keyless ?? null;
    // In a guided pass, a team that has lost its key may be the next to be asked.
    const isAsking = check?.guide && check.offeredTo !== null;

    const lostKey = (owner: Owner) => {
      const lost = owner === "reveal" ? "reveal" : hasButton(parts, owner) ? "wired" : "none";
      const words = say("buzzers.keyless", { team: ownerName(names, owner), lost });
      return html`<p class="bad"><b>${words}</b></p>`;
    };
    const faults = boards.flatMap((board) =>
      faultsOf(board, names).map(({ part, button, name: fault, cure }) => {
        const where = pinLabel(board, button, boards.length > 1);
        return html`<p>
          <b class="bad">${say("buzzers.fault", { part, fault, ...where })}</b> ${say(cure)}
        </p>`;
      }),
    );
    return html`${keyless !== null && !isAsking && this.owners.includes(keyless) ? lostKey(keyless) : nothing}
    ${hasClaimKeys(parts, (owner) => this.owners.includes(owner)) ? html`<p>${say("buzzers.pointing")}</p>` : nothing}
    ${faults}`;
  }

  private isDown(owner: Owner): boolean {
    return (
      owner === this.radioTeam ||
      inputsOf(this.parts, owner).some((input) => this.tried.get(input)) ||
      this.boards.some(({ wired, buttons }) =>
        buttons.some(({ down }, n) => down && wired[n] === owner),
      )
    );
  }

  /** A line for each team, for when she is only glancing. */
  private summary() {
    const { boards, names, parts } = this;
    const buttonOf = (owner: Owner) => {
      if (boards.some(({ wired }) => wired.includes(owner))) return say("buzzers.wired");
      const count = hasReceiver(parts) ? radiosOf(parts, owner).length : 0;
      if (count > 0) return say("radios.count", { count });
      const [input] = inputsOf(parts, owner);
      return input ? longInputName(input) : html`<b class="bad">${say("buzzers.no-button")}</b>`;
    };
    return html`<ul class="tiles">
      ${this.owners.map(
        (owner) =>
          html`<li aria-label=${ownerName(names, owner)}>
            <h3>${ownerLabel(names, owner)}</h3>
            <p class="soft">${buttonOf(owner)}</p>
          </li>`,
      )}
    </ul>`;
  }

  private tiles(check: CheckView | null) {
    const isAsking = check?.guide && check.offeredTo !== null;
    const tile = (owner: Owner) => {
      const isOffered = check?.offeredTo === owner;
      return drawTile({
        owner,
        teams: this.names,
        boards: this.boards,
        inputs: inputsOf(this.parts, owner),
        radios: hasReceiver(this.parts) ? radiosOf(this.parts, owner) : [],
        tried: this.tried,
        isDown: this.isDown(owner),
        isChecking: !!check,
        isOffered,
        takeAway: isAsking ? null : (input) => this.ask("buzzers.give", { input, owner: null }),
        takeRadio: (id) => this.ask("buzzers.takeRadio", { id }),
        offer: () => this.ask("buzzers.offer", { owner: isOffered ? null : owner }),
      });
    };
    return html`<ul class="tiles">
      ${this.owners.map(tile)}
    </ul>`;
  }
}
