// The micro:bits: whose each is, how well it is heard, and how to begin with them.
import { css, html, nothing } from "lit";
import program from "../../../firmware/microbit.hex?url";
import { asHolder, isChild } from "../../../host/protocol/index.ts";
import type { Holder, Owner, Parts, RadioView, Signal } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { seatMark } from "../../ui/seats.ts";
import { ownerName, type Teams } from "./owners.ts";

const TONES: Record<Signal, string> = { good: "good", weak: "bad", silent: "bad" };
/** Any more would not fit on a line, and are only counted. */
const MOST_NAMED = 3;

export const hasReceiver = ({ boards }: Partial<Parts>): boolean =>
  !!boards?.connected.some(({ isRadio, state }) => isRadio && state === "live");

/** Those that buzz for a team: the table's and its children's. */
export const radiosOf = ({ buzzers }: Partial<Parts>, owner: Owner): RadioView[] =>
  buzzers?.radios.filter(({ team }) => team === owner) ?? [];

const classOf = ({ school }: Partial<Parts>, child: Holder) =>
  school?.classes.find(({ pupils }) => pupils.some(({ id }) => asHolder(id) === child));

export function holderName(parts: Partial<Parts>, teams: Teams, holder: Holder): string {
  if (!isChild(holder)) return ownerName(teams, holder);
  return classOf(parts, holder)?.pupils.find(({ id }) => asHolder(id) === holder)?.name ?? "";
}

export function radioState({ signal, presses }: RadioView) {
  const tried = presses > 0 ? ` ✓\u00a0${presses}` : nothing;
  return html`<small class=${TONES[signal]}>${say(`radios.signal.${signal}`)}${tried}</small>`;
}

/** Names whoever is playing and cannot be heard, if anybody. */
export function silence(parts: Partial<Parts>, teams: Teams): string | null {
  if (!hasReceiver(parts)) return null;
  const names = [...teams.keys()].flatMap((team) => {
    const all = team in teams ? radiosOf(parts, team) : [];
    // Once children have their own, the table's old one is in the box.
    const own = all.filter(({ holder }) => isChild(holder));
    return (own.length > 0 ? own : all).flatMap(({ holder, signal }) =>
      holder !== null && signal === "silent" ? holderName(parts, teams, holder) : [],
    );
  });
  const count = names.length;
  if (count === 0) return null;
  return say(count > MOST_NAMED ? "radios.many-silent" : "radios.silent", { names, count });
}

/** Each child who is here, with her micro:bit. Empty until a child has one, or is asked for one. */
export function childTiles(parts: Partial<Parts>, offer: (child: Holder | null) => unknown) {
  const { radios = [], check } = parts.buzzers ?? {};
  const asked = check?.offeredTo ?? null;
  const first = [asked, ...radios.map(({ holder }) => holder)].find(isChild);
  const here = (first && classOf(parts, first)?.pupils.filter(({ absent }) => !absent)) ?? [];
  if (here.length === 0) return nothing;
  const tile = ({ id, name }: (typeof here)[number]) => {
    const child = asHolder(id);
    const radio = radios.find(({ holder }) => holder === child);
    return html`<button
      aria-pressed=${child === asked}
      @click=${() => offer(child === asked ? null : child)}
    >
      <span
        >${typeof radio?.team === "number" ? seatMark(radio.team) : nothing}
        <bdi>${name}</bdi></span
      >
      ${radio ? radioState(radio) : html`<small>${say("radios.none")}</small>`}
    </button>`;
  };
  return html`<p class="note">${say("radios.tap-a-name")}</p>
    <div class="tiles children">${here.map(tile)}</div>`;
}

export const childStyles = css`
  .children {
    --least: 9rem;
  }
  .children button {
    display: grid;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .children [aria-pressed="true"] small {
    color: inherit;
  }
`;

/** `isOpen` while a micro:bit that is plugged in lacks the program. */
export function radioHelp(parts: Partial<Parts>, isOpen: boolean) {
  const isGranted = parts.platform?.serial === "granted";
  return html`<details ?open=${isOpen}>
    <summary>${say("radios.help.title")}</summary>
    <ol>
      <li>
        <a class="button" href=${program} download="tribulation-microbit.hex"
          >${say("radios.help.save")}</a
        >
      </li>
      <li>${say("radios.help.drag")}</li>
      <li>${say("radios.help.receiver", { isGranted })}</li>
      <li>${say("radios.help.hand-out")}</li>
    </ol>
  </details>`;
}
