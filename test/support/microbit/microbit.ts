import { microbitBoardId, separateUniversalHex } from "@microbit/microbit-universal-hex";
import universalHex from "../../../firmware/microbit.hex?raw";
import { flashFromHex } from "../../../host/board/sim/image.ts";
import { bounce } from "../contacts.ts";
import { Chip } from "./chip.ts";

/** The part of the shipped file that a V1 or a V2 takes. */
export const hexFor = (version) =>
  separateUniversalHex(universalHex).find((part) => part.boardId === microbitBoardId[`V${version}`])
    .hex;

/** `leds` gives the row and column of the wiring for each LED, as the screen is read. */
const BOARDS = {
  1: {
    megahertz: 16,
    rampUs: 130,
    pageBytes: 1024,
    eraseUs: 22_000,
    tx: 24,
    rx: 25,
    buttons: { a: 17, b: 26, pin0: 3 },
    rows: [13, 14, 15],
    columns: [4, 5, 6, 7, 8, 9, 10, 11, 12],
    leds: "11 24 12 25 13 34 35 36 37 38 22 19 23 39 21 18 17 16 15 14 33 27 31 26 32".split(" "),
    image: flashFromHex(hexFor(1)),
  },
  2: {
    megahertz: 64,
    rampUs: 140,
    pageBytes: 4096,
    eraseUs: 88_000,
    tx: 6,
    rx: 40,
    buttons: { a: 14, b: 23, pin0: 2 },
    rows: [21, 22, 15, 24, 19],
    columns: [28, 11, 31, 37, 30],
    leds: "11 12 13 14 15 21 22 23 24 25 31 32 33 34 35 41 42 43 44 45 51 52 53 54 55".split(" "),
    image: flashFromHex(hexFor(2)),
  },
};

const PICTURES = {
  triangle: "..... ..#.. .###. ##### .....",
  square: "##### #...# #...# #...# #####",
  circle: ".###. #...# #...# #...# .###.",
  star: "..#.. ##### .###. .#.#. #...#",
  diamond: "..#.. .#.#. #...# .#.#. ..#..",
  cross: "..#.. ..#.. ##### ..#.. ..#..",
  heart: ".#.#. ##### ##### .###. ..#..",
  moon: ".###. ##... ##... ##... .###.",
  house: "..#.. .###. ##### .#.#. .#.#.",
  bolt: "...#. ..#.. .###. ..#.. .#...",
  arrow: "..#.. ...#. ##### ...#. ..#..",
  hourglass: "##### .#.#. ..#.. .#.#. #####",
  "no team": "..... ..... ..#.. ..... .....",
  locked: "..... ..... ##### ..... .....",
  lost: ".###. #...# ..##. ..... ..#..",
  receiver: "###.. #..#. ###.. #..#. #...#",
  dark: "..... ..... ..... ..... .....",
};
const nameOf = (dots) =>
  Object.keys(PICTURES).find((name) => PICTURES[name].replaceAll(" ", "") === dots);

/** A board that runs the shipped image. `ageMs` is what its stopwatch starts from. */
export class Microbit {
  chip: Chip | undefined;
  flash = new Uint8Array(256 * 1024).fill(0xff);
  /** The buttons that are down. */
  closed = new Set();
  onByte = (_byte) => {};
  #drawing = [];
  #drawn = [];

  constructor(air, { id, version, ppm, room, ageMs = 0 }) {
    Object.assign(this, { air, id, version, ppm, room, ageMs, board: BOARDS[version] });
    this.flash.set(this.board.image);
    this.switchOn();
  }

  switchOn() {
    this.chip ??= new Chip(this, this.air.time + 1000 * this.air.random());
  }

  switchOff() {
    this.chip?.radio.cut();
    this.chip = undefined;
    this.closed.clear();
    this.#drawn = [];
  }

  restart() {
    this.switchOff();
    this.switchOn();
  }

  receive(bytes) {
    for (const byte of bytes) this.chip?.uart.receive(byte, this.air.time);
  }

  /** A bouncing press and its release. Returns the time of its first edge. */
  tap(afterMs = 0, { button = "a", holdMs = 60 } = {}) {
    const at = this.air.present() + afterMs;
    bounce(this, this.air.random, button, true, at);
    bounce(this, this.air.random, button, false, at + holdMs);
    return at;
  }

  setContact(button, isClosed, atMs) {
    const { chip } = this;
    chip?.at(atMs * 1000, () => {
      if (this.closed.has(button) === isClosed) return;
      this.closed[isClosed ? "add" : "delete"](button);
      chip.pinEvents.changed(this.board.buttons[button]);
    });
  }

  /** The name of what the LEDs last showed, or else their dots. */
  get screen() {
    const isLit = ([row, column]) => (this.#drawn[row - 1] >> (column - 1)) & 1;
    const dots = (lit, unlit) => this.board.leds.map((led) => (isLit(led) ? lit : unlit)).join("");
    return nameOf(dots("#", ".")) ?? (nameOf(dots(".", "#")) ? "won" : dots("#", "."));
  }

  /** An LED is lit while its row is high and its column low. */
  pinsRose(mask) {
    const { rows, columns } = this.board;
    const row = rows.indexOf(31 - Math.clz32(mask));
    if (row < 0 || !this.chip?.pins.level(rows[row])) return;
    const { pins } = this.chip;
    const lit = (sum, pin, column) => sum | (Number(pins.level(pin) === false) << column);
    this.#drawing[row] = columns.reduce(lit, 0);
    if (row === rows.length - 1) this.#drawn = [...this.#drawing];
  }
}
