import type { Serial, SerialDevice } from "../ports/serial.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { phraseOf, say } from "../words/english.ts";

/** A port that may be an Uno or a Nano. */
export interface FoundBoard extends SerialDevice {
  /** What to call it when the teacher has to choose. */
  name: string;
  /** False for the general-purpose USB adapters that clones use, as other gadgets do too. */
  certain: boolean;
}

export interface BoardSearch {
  /** The certain ones first. */
  boards: FoundBoard[];
  /** The paths of the other USB serial devices, which are never opened unless they are named. */
  others: string[];
  /** Why the ports could not be listed, or null if they could. */
  problem: Phrase | null;
}

const uno = { name: phrase("board.uno"), certain: true };
const adapter = (chip: string) => ({
  name: phrase("board.behind-adapter", { adapter: chip }),
  certain: false,
});

/** By USB vendor and product. Megas, Leonardos and the R4 have other chips, and are left out. */
export const USB_BOARDS: Record<string, { name: Phrase; certain: boolean }> = {
  "2341:0001": uno,
  "2341:0043": uno,
  "2341:0243": uno,
  "2a03:0043": uno,
  "1a86:7523": adapter("CH340"),
  "0403:6001": adapter("FTDI"),
  "10c4:ea60": adapter("CP210x"),
};

/** Tells boards from other devices by their USB numbers alone: it opens no port, and never rejects. */
export async function findBoards(serial: Pick<Serial, "list">): Promise<BoardSearch> {
  const search: BoardSearch = { boards: [], others: [], problem: null };
  try {
    for (const device of await serial.list()) {
      const board = USB_BOARDS[device.usbId];
      if (board) search.boards.push({ ...device, name: say(board.name), certain: board.certain });
      else search.others.push(device.path);
    }
    search.boards.sort((a, b) => Number(b.certain) - Number(a.certain));
  } catch (error) {
    search.problem = phrase("no-ports.listed", { cause: phraseOf(error) });
  }
  return search;
}
