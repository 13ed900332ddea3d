// The boards and their wiring, for the building cards. Lengths are millimetres on the real board,
// from its top left corner, so that a child can count along the holes.
import { range } from "../rules/lists.ts";
import { say, write, type Pdf } from "./pdf.ts";

type Point = [x: number, y: number];

/** Points to the millimetre, at which an Uno and its button fill the page's width. */
const SCALE = 4.6;
const PITCH = 2.54;
const INK = { signal: "#c62828", ground: "black", lamp: "#1b7a34", power: "#d97706" };
const PALE = "#e3edf5";
const GOLD = "#f2cf66";

function label(pdf: Pdf, text: string, [x, y]: Point, size = 9, within = Infinity): void {
  write(pdf, text, x, y, { size: size / SCALE, font: "bold", align: "centre", within });
}

const outlined = (pdf: Pdf, fill: string) => pdf.lineWidth(0.25).fillAndStroke(fill, "black");

/** Its white edge shows that it passes over another wire, and does not join it. */
function wire(pdf: Pdf, colour: string, ...points: Point[]): void {
  const path = `M${points.join("L")}`;
  pdf.lineCap("butt").lineWidth(1.5).path(path).stroke("white");
  pdf.lineWidth(0.7).path(path).stroke(colour);
  for (const end of [points[0], points.at(-1)]) if (end) pdf.circle(...end, 0.8).fill(colour);
}

function resistor(pdf: Pdf, [x, y]: Point, bands: string[]): void {
  outlined(pdf.roundedRect(x - 1.4, y - 4, 2.8, 8, 1), "#f3e3c3");
  bands.forEach((band, at) => pdf.rect(x - 1.3, y - 2.7 + at * 1.6, 2.6, 0.9).fill(band));
}

/** An arcade button on its microswitch, whose legs it gives. */
function button(pdf: Pdf, [x, y]: Point): Record<"no" | "com", Point> {
  outlined(pdf.path(`M${x - 8},${y - 9} a8,6 0 0 1 16,0 z`), "#ef9a9a");
  outlined(pdf.rect(x - 9.5, y - 9, 19, 1.5).rect(x - 4, y - 7.5, 8, 2.5), "white");
  const legs = pdf.rect(x - 11, y - 2.8, 3, 1.2).rect(x - 11, y + 1.6, 3, 1.2);
  outlined(legs.rect(x + 2.4, y + 5, 1.2, 3), GOLD);
  outlined(pdf.roundedRect(x - 8, y - 5, 16, 10, 1), "white");
  label(pdf, "NC", [x - 5, y - 2.2]);
  label(pdf, "NO", [x - 5, y + 2.2]);
  label(pdf, "COM", [x + 3, y + 2.8]);
  return { no: [x - 11, y + 2.2], com: [x + 3, y + 8] };
}

/** The Uno R3's four headers, from left to right. */
const HEADERS = [
  { x: 18.8, y: 2.54, names: "SCL SDA AREF GND 13 12 11 10 9 8" },
  { x: 45.72, y: 2.54, names: "7 6 5 4 3 2 1 0" },
  { x: 27.94, y: 50.8, names: " IOREF RESET 3.3V 5V GND GND VIN" },
  { x: 50.8, y: 50.8, names: "A0 A1 A2 A3 A4 A5" },
];
const PINS = HEADERS.flatMap(({ x, y, names }) =>
  names.split(" ").map((name, at) => ({ name, x: x + at * PITCH, y })),
);

/** Of the three that are called GND, the last. */
function pin(name: string): Point {
  const { x = 0, y = 0 } = PINS.findLast((each) => each.name === name) ?? {};
  return [x, y];
}

function uno(pdf: Pdf): void {
  outlined(pdf.path("M0,0 H64.5 L66,1.5 V13 L68.6,15.5 V48.3 L66,50.8 V53.3 H0 z"), PALE);
  outlined(pdf.rect(-6.4, 9.5, 15.9, 11.4), "#dddddd");
  label(pdf, "USB", [1.5, 15.2]);
  outlined(pdf.rect(-1.9, 41.3, 13.3, 8.9).rect(28.6, 32, 35.6, 7.6), "#777777");
  label(pdf, "ARDUINO UNO", [40, 21], 16);
  for (const { name, x, y } of PINS) {
    outlined(pdf.rect(x - PITCH / 2, y - PITCH / 2, PITCH, PITCH), "white");
    pdf.rect(x - 0.5, y - 0.5, 1, 1).fill("#777777");
    const [isTop, lettering] = [y < 25, { size: 8 / SCALE, font: "bold" }] as const;
    pdf.save().translate(x, y).rotate(-90);
    write(pdf, name, isTop ? -2 : 2, 0, { ...lettering, align: isTop ? "right" : "left" });
    pdf.restore();
  }
}

/** From a pin out over the board's edge, and along to the right. */
function out(name: string, lane: number, to: number): Point[] {
  const [x, y] = pin(name);
  return [
    [x, y],
    [x, lane],
    [to, lane],
  ];
}

function buttonOnUno(pdf: Pdf): void {
  uno(pdf);
  const { no, com } = button(pdf, [93, 40]);
  wire(pdf, INK.signal, ...out("2", -3, 74), [74, no[1]], no);
  wire(pdf, INK.ground, ...out("GND", 59, com[0]), com);
}

function oneButton(pdf: Pdf): void {
  buttonOnUno(pdf);
  label(pdf, say("pdf.build.wire", { from: "2", to: "NO" }), [89, 3], 11, 28);
  label(pdf, say("pdf.build.wire", { from: "GND", to: "COM" }), [82, 55.5], 11, 26);
}

function oneTeam(pdf: Pdf): void {
  buttonOnUno(pdf);
  wire(pdf, INK.power, ...out("5V", 56, 74), [74, 42.2]);
  resistor(pdf, [74, 49.5], ["#f9d71c", "#7b1fa2", "#c62828"]);
  write(pdf, say("pdf.build.ohms", { ohms: 4700 }), 76.5, 52, { size: 8 / SCALE, within: 18 });

  wire(pdf, INK.lamp, ...out("9", -6, 82), [82, 21], [92, 21], [92, 16]);
  resistor(pdf, [82, 3], ["#f57c00", "#f57c00", "#6d4c41"]);
  write(pdf, say("pdf.build.ohms", { ohms: 330 }), 84.5, 3, { size: 8 / SCALE, within: 20 });
  wire(pdf, INK.ground, [95, 16], [95, 18.5], [104.5, 18.5], [104.5, 59], [96, 59]);
  outlined(pdf.path("M90.3,16.5 v-4.5 a3.2,3.2 0 0 1 6.4,0 v4.5 z"), "#a5d6a7");
  label(pdf, say("pdf.build.long-leg"), [82, 23.4], 8, 15);
}

/** The holes of the five large pins, which are the same on a V1 and a V2. */
const RINGS = { "0": 4.2, "1": 14.4, "2": 25.8, "3V": 37.2, GND: 47.4 };
const RING_Y = 34;
const TICK = [9, 13, 15, 17, 21];

function microbit(pdf: Pdf): void {
  outlined(pdf.rect(22, -1.2, 7.6, 1.2), "#dddddd");
  label(pdf, "USB", [25.8, -3.4]);
  outlined(pdf.roundedRect(0, 0, 51.6, 42, 2.5), PALE);
  for (const led of range(0, 24)) {
    const [x, y] = [17.2 + (led % 5) * 4, 11.5 + Math.floor(led / 5) * 4];
    outlined(pdf.rect(x, y, 1.2, 2), TICK.includes(led) ? INK.signal : "white");
  }
  for (const [name, x, y] of [
    ["A", 6, 26.5],
    ["B", 45.6, 14.5],
  ] as const) {
    outlined(pdf.rect(x - 3, 17.5, 6, 6), "#dddddd");
    pdf.circle(x, 20.5, 1.8).fill("black");
    label(pdf, name, [x, y], 12);
  }
  for (const [name, x] of Object.entries(RINGS)) {
    outlined(pdf.path(`M${x - 3},42 V${RING_Y} a3,3 0 0 1 6,0 V42 z`), GOLD);
    outlined(pdf.circle(x, RING_Y, 2), "white");
    label(pdf, name, [x, 39.3], 9);
  }
  const { no, com } = button(pdf, [90, 24]);
  // A clip grips the pin from the edge, below its name.
  wire(pdf, INK.ground, [RINGS.GND, 42], [RINGS.GND, 46], [com[0], 46], com);
  wire(pdf, INK.signal, [RINGS[0], 42], [RINGS[0], 49.5], [66, 49.5], [66, no[1]], no);
  label(pdf, say("pdf.build.optional"), [85, 4], 10, 40);
}

const DRAWINGS = {
  microbit: { draw: microbit, above: 6, below: 52 },
  first: { draw: oneButton, above: 4, below: 61 },
  kit: { draw: oneTeam, above: 7, below: 61 },
};

/** Gives the place where the drawing ends. */
export function drawBoard(pdf: Pdf, card: keyof typeof DRAWINGS, left: number, top: number) {
  const { draw, above, below } = DRAWINGS[card];
  pdf.save().translate(left, top).scale(SCALE).translate(6.6, above).lineJoin("round");
  draw(pdf);
  pdf.restore();
  return top + (above + below) * SCALE;
}
