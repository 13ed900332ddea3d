import { literal } from "lit/static-html.js";
import { mathsName, wayOf, type LessonPlan, type Parts } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import "./console/playing.ts";
import { lengthWords, planWords } from "./setup/game-setup.ts";

function describe(lesson: LessonPlan) {
  const minutes = lesson.settings.timeLimitMinutes ?? (lesson.activity === "chart" ? 10 : null);
  return {
    main: [say(mathsName(lesson.settings)), lengthWords(minutes)],
    small: planWords(lesson),
  };
}

export const lesson = { setup: literal`game-setup`, describe };

/** In "Everyone plays" the children have the grid and their buttons on their own devices. */
export function isLive({ tribulation: view }: Partial<Parts>): boolean {
  if (!view || view.paused || wayOf(view).seatEach) return false;
  const { phase } = view;
  return phase.name !== "over" && (phase.name !== "ready" || phase.timer !== null);
}

export const fillsScreen = ({ tribulation: view }: Partial<Parts>): boolean =>
  Boolean(view && wayOf(view).oneScreen);

export const playing = literal`tribulation-playing`;

export const takesInput = () => true;
