import { say } from "../../host/words/english.ts";
import { UNO } from "../../host/protocol/board.ts";

/** Lists of what a board emits: the buzzers' presses, the reveal going down and up, and losses. */
export function noteEvents(board) {
  const noted = { presses: [], reveals: [], losses: [] };
  let revealing = false;
  board.on("press", (press) => {
    if (press.button === UNO.buttonPins.length - 1) noted.reveals.push((revealing = true));
    else noted.presses.push(press);
  });
  board.on("release", (button) => {
    if (button === UNO.buttonPins.length - 1 && revealing) noted.reveals.push((revealing = false));
  });
  board.on("lost", ({ phrase }) => noted.losses.push(say(phrase)));
  return noted;
}
