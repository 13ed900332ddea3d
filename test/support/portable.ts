import { PinState } from "avr8js";
import { flashFromHex } from "../../host/board/sim/image.ts";
import hex from "./portable-uno.hex?raw";

/** The portable sketch as the Arduino IDE builds it for an Uno. firmware/build.sh keeps it current. */
export const portableFlash = () => flashFromHex(hex);

const [SDA, SCL] = [4, 5];

/** The sketch works the display's wires itself, so this plays the display's side of I2C, bit by bit. */
export function wireDigitsByPin({ parts, backpack }) {
  const port = parts.ports.c;
  let before = { data: true, clock: true };
  let bits = [];
  let bytes = [];
  let acknowledging = false;

  port.addListener(() => {
    for (const pin of [SDA, SCL]) {
      if (port.pinState(pin) === PinState.High) throw new Error("An I2C line was driven high");
    }
    const [data, clock] = [SDA, SCL].map((pin) => port.pinState(pin) !== PinState.Low);
    const isAddressed = () => bytes[0] === 0x70 << 1 && backpack.wiring === "sound";
    if (clock && before.clock && data !== before.data) {
      if (data && isAddressed()) backpack.obey(bytes.slice(1));
      [bits, bytes] = [[], []];
    } else if (clock && !before.clock) {
      bits.push(Number(data));
    } else if (!clock && before.clock) {
      if (bits.length === 8) bytes.push(parseInt(bits.join(""), 2));
      acknowledging = bits.length === 8 && isAddressed();
      if (bits.length === 9) bits = [];
    }
    before = { data, clock };
    port.setPin(SDA, data && !acknowledging && backpack.wiring !== "jammed");
  });
  port.setPin(SDA, backpack.wiring !== "jammed");
}
