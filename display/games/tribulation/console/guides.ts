// What the console tells the teacher: how a round goes, and what each button does.
import { html, nothing } from "lit";
import { editionOf, wayOf, type Parts, type Settings } from "../../../../host/protocol/index.ts";
import type { TribulationAction, TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { keyNameOf } from "../../../panels/buzzers/keys.ts";
import { seatMark } from "../../../ui/seats.ts";

/** Each team's shape beside its key on the laptop. */
export function seatKeys(parts: Partial<Parts>, teams: number[]) {
  return teams.map((team) => {
    const key = keyNameOf(parts, team);
    return key ? html`<span class="seat-key">${seatMark(team)} <kbd>${key}</kbd></span> ` : nothing;
  });
}

/** A line down column B, such as `b3b5`, moved up where the grid is too small for it. */
export function endsFor(settings: Settings): string {
  const span = settings.four ? 3 : 2;
  const last = Math.min(3 + span, editionOf(settings).size);
  return `b${last - span}b${last}`;
}

function steps(parts: Partial<Parts>, people: number[], settings: Settings): unknown[] {
  const ends = endsFor(settings);
  if (wayOf({ settings }).chart)
    return [say("guide.chart.start"), say("guide.chart.line", { ends })];
  if (wayOf({ settings }).showMe) {
    return [say("guide.boards.think"), say("guide.boards.show"), say("guide.boards.clicker")];
  }
  const race = html`${say("guide.race")}<br />${seatKeys(parts, people)}`;
  return [
    say("guide.turn"),
    people.length === 1 ? say("guide.alone") : race,
    say("guide.line", { ends }),
  ];
}

/** `people` are the teams that the computer does not play. */
export function roundGuide(parts: Partial<Parts>, people: number[], settings: Settings) {
  return html`<section class="guide">
    <h2>${say("guide.heading")}</h2>
    <ol>
      ${steps(parts, people, settings).map((step) => html`<li>${step}</li>`)}
    </ol>
  </section>`;
}

export function claimGuide(settings: Settings) {
  return html`<p>
    ${say("guide.line", { ends: endsFor(settings) })}
    ${settings.four ? nothing : say("guide.spoken")}
    ${settings.claimSeconds === null ? nothing : say("guide.clock")}
  </p>`;
}

const LABELS: Partial<Record<TribulationAction, string>> = {
  "game.close": "playing.close",
  "game.resume": "playing.resume",
  "game.undo": "playing.undo",
  "tribulation.hint": "playing.hint",
  "tribulation.pass": "playing.pass",
  "tribulation.pick": "playing.pick",
  "tribulation.recap": "playing.recap",
  "tribulation.reject": "playing.wrong",
  "tribulation.share": "playing.share",
  "tribulation.showMe": "playing.show-me",
  "tribulation.suddenDeath": "playing.sudden-death",
  "tribulation.turnLine": "playing.turn-line",
  "tribulation.vote": "playing.vote",
};

/** Turning goes on to whatever is next, which is not always a disk. */
function turning({ phase, chart, stage }: TribulationView): string {
  if (chart) return phase.name === "ready" ? "playing.start-clock" : "playing.recap";
  if (phase.name === "show") return phase.isLast ? "playing.recap" : "playing.next-disk";
  return stage === null ? "playing.standings" : "playing.turn";
}

export const labelOf = (view: TribulationView, action: TribulationAction): string =>
  say(LABELS[action] ?? turning(view));
