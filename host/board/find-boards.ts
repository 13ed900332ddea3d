import { SerialError, type Serial, type SerialDevice } from "../ports/serial.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { messageOf, phraseOf, say } from "../words/english.ts";

/** A port that may be a board that can have buzzers. */
export interface FoundBoard extends SerialDevice {
  /** What to call it when the teacher has to choose. */
  name: string;
  /** False for the general-purpose USB adapters that clones use, as other gadgets do too. */
  certain: boolean;
  /**
   * Only "uno" can be flashed from here. The portable sketch is uploaded from the Arduino IDE, and a
   * micro:bit's program is dragged onto it.
   */
  sketch: "uno" | "portable" | "radio";
}

export interface BoardSearch {
  /** The certain ones first. */
  boards: FoundBoard[];
  /** The paths of the other USB serial devices, which are never opened unless they are named. */
  others: string[];
  /** Why the ports could not be listed, or null if they could. */
  problem: Phrase | null;
}

type Kind = Pick<FoundBoard, "certain" | "sketch"> & { name: Phrase; usbIds: string };

const genuine = (name: string, sketch: Kind["sketch"], usbIds: string): Kind => ({
  name: phrase("board.model", { name }),
  certain: true,
  sketch,
  usbIds,
});
const behind = (adapter: string, usbIds: string): Kind => ({
  name: phrase("board.behind-adapter", { adapter }),
  certain: false,
  sketch: "uno",
  usbIds,
});

/** The numbers are from each maker's boards.txt. A Pico's depend on what it was programmed with. */
const KINDS = [
  genuine("Arduino Uno", "uno", "2341:0001 2341:0043 2341:006a 2341:0243 2a03:0043"),
  genuine("Arduino Uno Mini", "uno", "2341:0062"),
  behind("CH340", "1a86:7523"),
  behind("FTDI", "0403:6001"),
  behind("CP210x", "10c4:ea60"),
  genuine(
    "Arduino Mega",
    "portable",
    "2341:0010 2341:0042 2341:0210 2341:0242 2a03:0010 2a03:0042",
  ),
  genuine("Arduino Leonardo", "portable", "2341:8036 2a03:8036"),
  genuine("Arduino Micro", "portable", "2341:8037 2341:8237 2a03:8037"),
  genuine("Arduino Uno R4", "portable", "2341:0069 2341:006d 2341:1002"),
  genuine("Arduino Nano R4", "portable", "2341:0074"),
  genuine("Arduino Nano Every", "portable", "2341:0058"),
  genuine("Raspberry Pi Pico", "portable", "2e8a:0003 2e8a:000a 2e8a:000f 2e8a:00c0 2e8a:f00a"),
  genuine("micro:bit", "radio", "0d28:0204"),
];

export const BOARD_USB_IDS = KINDS.flatMap(({ usbIds }) => usbIds.split(" "));

export const isRadio = ({ sketch }: FoundBoard): boolean => sketch === "radio";

/** Takes the USB vendor and product, as in "2341:0043". */
export const kindOfBoard = (usbId: string): Kind | undefined =>
  KINDS.find(({ usbIds }) => usbIds.split(" ").includes(usbId));

/** Tells boards from other devices by their USB numbers alone: it opens no port, and never rejects. */
export async function findBoards(serial: Pick<Serial, "list">): Promise<BoardSearch> {
  const search: BoardSearch = { boards: [], others: [], problem: null };
  try {
    for (const device of await serial.list()) {
      const kind = kindOfBoard(device.usbId);
      if (kind) {
        const { name, certain, sketch } = kind;
        search.boards.push({ ...device, name: say(name), certain, sketch });
      } else search.others.push(device.path);
    }
    search.boards.sort((a, b) => Number(b.certain) - Number(a.certain));
  } catch (error) {
    search.problem = phrase("no-ports.listed", { cause: phraseOf(error) });
  }
  return search;
}

/** All that is known of a board from outside. Clones have only the numbers of their adapter. */
export const identityOf = (board: FoundBoard | undefined): string =>
  board ? [board.usbId, ...(board.serialNumber ? [board.serialNumber] : [])].join("/") : "";

const countOf = <Item>(list: readonly Item[], item: Item) =>
  list.filter((each) => each === item).length;

/** The boards that may be opened unasked: those of which no more are there than are remembered. */
export function expectedBoards(known: readonly (string | null)[], found: FoundBoard[]): string[] {
  const identities = found.map(identityOf);
  return found
    .filter((board) => countOf(identities, identityOf(board)) <= countOf(known, identityOf(board)))
    .map(({ path }) => path);
}

/**
 * The number of each board that has just arrived, or null where it would be a guess. `known` has
 * the identity of each number, or null for "any board", and `taken` the numbers that are in play.
 */
export function recognise(
  known: readonly (string | null)[],
  taken: readonly number[],
  arrived: readonly string[],
): (number | null)[] {
  const free = [...known.keys()].filter((number) => !taken.includes(number));
  const sure = arrived.map((identity) => {
    const [only = null, second] = free.filter((number) => known[number] === identity);
    return second === undefined && countOf(arrived, identity) === 1 ? only : null;
  });
  const left = free.filter((number) => !sure.includes(number));
  // A stranger may stand in for a board that is missing, or be one more.
  if (left.some((number) => known[number] !== null)) return sure;
  let next = known.length;
  return sure.map((number) => number ?? left.shift() ?? next++);
}

export type PortTrouble = ReturnType<typeof portTrouble>;

/** The cause and the cure for a port that would not open, and what the system `said`. */
export function portTrouble(path: string, error: unknown) {
  const known = error instanceof SerialError ? error : new SerialError("unknown", messageOf(error));
  const { fault, system, message: said } = known;
  // The code begins with the reason, so the phrase can be a refusal too.
  return { reason: fault, phrase: phrase(`${fault}.port`, { path, system, said }), said };
}
