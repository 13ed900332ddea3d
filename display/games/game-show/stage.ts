import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { signed } from "../../../host/protocol/index.ts";
import { sumPicture, teachingStyles } from "../tribulation/stage/teaching.ts";
import type { GameShowView, PraisedTeam, ShowTeam } from "../../../host/protocol/index.ts";
import { listOf, say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import "../../ui/fitted-text.ts";
import "../../ui/number-disk.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";
import { base } from "../../ui/styles.ts";
import { ordinal } from "../../panels/race/teams.ts";
import { confetti, cup, podiumStyles } from "../../panels/race/podium.ts";
import { stageStyles } from "./stage-styles.ts";

type Team = Pick<ShowTeam, "team" | "name">;

const nameOf = ({ name }: Team) => html`<bdi>${sayName(name)}</bdi>`;
const colourOf = ({ team }: Team) => `--seat: ${seatColour(team)};`;
const heading = (words: unknown) =>
  html`<fitted-text class="headline" role="heading" aria-level="1">${words}</fitted-text>`;

/** A sign with a ring of bulbs. */
const marquee = (above: string, name: unknown) =>
  html`<div class="marquee vbox">
    <fitted-text class="above">${above}</fitted-text>
    <fitted-text class="name" role="heading" aria-level="1">${name}</fitted-text>
  </div>`;

const ONE_ROW = 8;

function lineUp({ teams }: GameShowView, meet: NonNullable<GameShowView["meet"]>) {
  const badge = (one: ShowTeam) => {
    const isChecked = meet.checked.includes(one.team);
    return html`<li
      class="vbox ${one.team === meet.pressed ? "pressed" : ""}"
      style=${colourOf(one)}
      data-team=${one.team}
      ?data-checked=${isChecked}
    >
      ${seatMark(one.team)}<fitted-text>${isChecked ? "✓ " : ""}${nameOf(one)}</fitted-text>
    </li>`;
  };
  return html`<ol class="line-up ${teams.length > ONE_ROW ? "many" : ""}">
    ${teams.map(badge)}
  </ol>`;
}

function meeting(view: GameShowView, meet: NonNullable<GameShowView["meet"]>) {
  const team = view.teams.find((one) => one.team === meet.team);
  if (!team) {
    return html`${marquee(say("show.welcome"), html`<bdi>${sayName(view.title)}</bdi>`)}
    ${lineUp(view, meet)}`;
  }
  const isChecked = meet.checked.includes(team.team);
  const pupils = say("words.verbatim", { text: listOf("and", meet.pupils) });
  return html`${heading(say("show.meet"))}
    <div class="introduced hbox ${isChecked ? "checked" : ""}" style=${colourOf(team)}>
      ${seatMark(team.team)}
      <div class="vbox grow">
        <fitted-text class="name">${nameOf(team)}</fitted-text>
        ${pupils ? html`<fitted-text class="pupils">${pupils}</fitted-text>` : nothing}
      </div>
    </div>
    <fitted-text class="rule">${say(isChecked ? "show.buzzer-works" : "show.press")}</fitted-text>
    ${lineUp(view, meet)}`;
}

function titleCard({ round, rounds, rule, worths }: GameShowView) {
  const name = rounds[round] ?? "final";
  const above = name === "final" ? say("show.and-now") : say("show.round", { number: round + 1 });
  const coin = (worth: number, at: number) =>
    html`<b class="coin" style="--at: ${at}">${worth}</b>`;
  return html`${marquee(above, say(`show.name.${name}`))}
    <fitted-text class="rule">${say(rule)}</fitted-text>
    <p class="worths hbox centred" ?hidden=${worths.length === 0}>
      ${worths.map(coin)} <span>${say("show.points", { count: worths.at(-1) ?? 0 })}</span>
    </p>`;
}

function leadWords(teams: ShowTeam[]): string {
  const best = Math.max(...teams.map(({ points }) => points));
  const [leader, another] = teams.filter(({ points }) => points === best);
  if (!leader || best === 0) return say("show.lead.open");
  if (another) return say("stage.level");
  const before = ({ points, gained }: ShowTeam) => points - gained;
  const wasAhead = teams.every((other) => other === leader || before(other) < before(leader));
  return say(wasAhead ? "show.lead.kept" : "show.lead.taken", { name: leader.name });
}

/** Each row slides from where it stood before the round. No row has a number, so none is last. */
function standings({ teams, audience }: GameShowView) {
  const ranked = teams.toSorted((a, b) => b.points - a.points);
  const earlier = teams.toSorted((a, b) => b.points - b.gained - (a.points - a.gained));
  const best = Math.max(1, ...teams.map(({ points }) => points));
  const row = (one: ShowTeam, at: number) => {
    const { team, points, gained, overtook } = one;
    const names = teams.filter((other) => overtook.includes(other.team)).map(({ name }) => name);
    const passed = say("show.overtook", { count: names.length, names });
    return html`<li
      class="hbox"
      data-team=${team}
      style="${colourOf(one)} --moved: ${earlier.indexOf(one) - at}; --was: ${(points - gained) / best};
        --now: ${points / best}"
    >
      ${seatMark(team)}
      <fitted-text class="name">${nameOf(one)}</fitted-text>
      <div class="track grow">
        <i class="bar fill"></i>
        ${names.length > 0 ? html`<fitted-text class="overtook"><b>▲ ${passed}</b></fitted-text>` : nothing}
      </div>
      <span class="gained">${gained > 0 ? `+${gained}` : ""}</span>
      <span class="score">${points}</span>
    </li>`;
  };
  return html`${heading(leadWords(teams))}
    <ol class="table" style="--rows: ${teams.length}" aria-label=${say("scores.label")}>
      ${ranked.map(row)}
    </ol>
    ${audienceCount(audience)}`;
}

const audienceCount = (count: number) =>
  count > 0 ? html`<p class="audience">${say("show.audience-count", { count })}</p>` : nothing;

function praised(teams: PraisedTeam[]) {
  const card = (one: PraisedTeam, at: number) =>
    html`<li class="hbox" data-team=${one.team} style="${colourOf(one)} --at: ${at}">
      ${seatMark(one.team)}
      <div class="vbox grow">
        <fitted-text class="name">${nameOf(one)}</fitted-text>
        <fitted-text class="praise">${sayName(one.praise)}</fitted-text>
      </div>
    </li>`;
  const columns = teams.length > 4 ? 2 : 1;
  return html`${heading(say("show.applause"))}
    <ul class="praised" style="--columns: ${columns}; --rows: ${Math.ceil(teams.length / columns)}">
      ${teams.map(card)}
    </ul>`;
}

/** The winner stands in the middle, with the second on the left. */
const PODIUM_ORDER = [2, 1, 3];

function results(
  { audience }: GameShowView,
  { teams, toCome }: NonNullable<GameShowView["results"]>,
) {
  const placed = teams.filter(({ place }) => place !== null);
  if (placed.length === 0) {
    return teams.length > 0 ? praised(teams) : marquee(say("show.and-now"), say("show.results"));
  }
  const place = Math.min(...placed.map((one) => one.place ?? 0));
  const latest = placed.filter((one) => one.place === place);
  const told = (one: PraisedTeam) =>
    html`<li
      class="vbox ${one.place === place ? "latest" : ""}"
      data-team=${one.team}
      style="${colourOf(one)} --below: ${(one.place ?? 1) - 1}"
    >
      ${one.place === 1 ? cup : nothing}
      <fitted-text class="name">${seatMark(one.team)} ${nameOf(one)}</fitted-text>
      <div class="step vbox">
        <fitted-text class="place">${ordinal(one.place ?? 1)}</fitted-text>
        <fitted-text class="points">${say("show.score", { count: one.points })}</fitted-text>
        <fitted-text class="praise">${sayName(one.praise)}</fitted-text>
      </div>
    </li>`;
  const column = (each: number) =>
    toCome.includes(each)
      ? html`<li class="vbox untold" style="--below: ${each - 1}" aria-hidden="true">
          <div class="step vbox">?</div>
        </li>`
      : placed.filter((one) => one.place === each).map(told);
  const names = latest.map(({ name }) => name);
  return html`${heading(say(`show.place.${place}`, { count: names.length, names }))}
    ${place === 1 ? audienceCount(audience) : nothing}
    <ol class="podium grow centred">
      ${PODIUM_ORDER.map(column)}
    </ol>
    ${place === 1 ? confetti : nothing}`;
}

function runningOrder({ rounds, round, step }: GameShowView) {
  const next = step === "standings" ? round + 1 : round;
  const item = (name: string, at: number) =>
    html`<li class=${at === next ? "next gold" : at < next ? "done" : ""}>
      <fitted-text>${say(`show.name.${name}`)}</fitted-text>
    </li>`;
  return html`<ol class="order" aria-hidden="true">
    ${rounds.map(item)}
  </ol>`;
}

/** All of a show that lies between its games. */
@customElement("game-show-stage")
export class GameShowStage extends ConnectedElement {
  static override styles = [base, podiumStyles, stageStyles, teachingStyles];

  private scene(view: GameShowView) {
    if (view.meet) return meeting(view, view.meet);
    if (view.results) return results(view, view.results);
    if (view.step !== "title") return [standings(view), runningOrder(view)];
    return [titleCard(view), this.example(), runningOrder(view)];
  }

  /** A new class's example is on its round's title, where it costs no step of its own. */
  private example() {
    const { featured, tribulation: game } = this.parts;
    const example = game?.id === featured?.id && game?.phase.name === "ready" && game.phase.example;
    if (!example) return nothing;
    const tiles = example.cells.map((cell) => html`<b>${signed(game.grid?.[cell] ?? 0)}</b>`);
    return html`<figure class="pictured apart">
      <span class="tiles hbox centred">${tiles}</span> ${sumPicture(example.sum)}
    </figure>`;
  }

  protected override render() {
    const view = this.parts.gameShow;
    if (!view) return nothing;
    const { step, round, rounds, meet } = view;
    const isFinal = step === "title" && round === rounds.length - 1;
    // Each scene is made afresh, so that it makes its entrance.
    const scene = html`<div class="scene vbox ${isFinal ? "final" : ""}" data-phase=${step}>
      ${this.scene(view)}
    </div>`;
    return html`<div class="live" aria-live="polite">
      ${keyed([step, round, meet?.team].join(), scene)}
    </div>`;
  }
}
