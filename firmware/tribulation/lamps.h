// The outputs: D9 to D13 and A0 to A3, which Firmata numbers 9 to 17.
// No message can make a button's pin an output, and so short it to ground.
#pragma once
#include <avr/io.h>

namespace lamps {

const uint8_t FIRST_PIN = 9;
const uint8_t LAST_PIN = 17;

inline bool owns(uint8_t pin) { return pin >= FIRST_PIN && pin <= LAST_PIN; }

static uint8_t bitOf(uint8_t pin) { return _BV(pin < 14 ? pin - 8 : pin - 14); }

static void put(volatile uint8_t &bits, uint8_t pin, bool on) {
  if (on) bits |= bitOf(pin);
  else bits &= ~bitOf(pin);
}

inline void setOutput(uint8_t pin, bool output) {
  if (!owns(pin)) return;
  if (!output) put(pin < 14 ? PORTB : PORTC, pin, false);
  put(pin < 14 ? DDRB : DDRC, pin, output);
}

inline void write(uint8_t pin, bool on) {
  if (owns(pin) && ((pin < 14 ? DDRB : DDRC) & bitOf(pin))) put(pin < 14 ? PORTB : PORTC, pin, on);
}

}  // namespace lamps
