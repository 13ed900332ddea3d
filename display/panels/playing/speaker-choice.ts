import type { RequestInput, SpeakersView } from "../../../host/protocol/index.ts";
import { isolated, say, sayName } from "../../../host/words/page.ts";

interface Choice {
  label: string;
  run: () => unknown;
}

/** The way to call on another child: first the team, then one of its pupils who are here. */
export function speakerChoice(
  speakers: SpeakersView | null | undefined,
  offer: (heading: string, choices: () => Choice[]) => void,
  callOn: (wish: RequestInput<"game.speaker">) => unknown,
): Choice[] {
  const teams = speakers?.seats.filter(({ actions }) => actions.includes("game.speaker")) ?? [];
  if (!speakers || teams.length === 0) return [];
  const { game } = speakers;
  const choosePupil = ({ seat, name: team, pupils }: (typeof teams)[number]) =>
    offer(say("speaker.who", { team }), () => [
      { label: say("playing.skip"), run: () => callOn({ game, seat }) },
      ...pupils.map(({ pupil, name }) => ({
        label: isolated(name),
        run: () => callOn({ game, seat, pupil }),
      })),
    ]);
  const chooseTeam = () =>
    offer(say("speaker.team"), () =>
      teams.map((team) => ({ label: isolated(sayName(team.name)), run: () => choosePupil(team) })),
    );
  return [{ label: say("speaker.change"), run: chooseTeam }];
}
