// Refuses to compile a table that could short a pin, or that the host could not use.
#pragma once
#include <Arduino.h>

namespace wiring {

constexpr uint8_t BUTTONS = sizeof BUTTON_PINS;
constexpr uint8_t LAMPS = sizeof LAMP_PINS;
constexpr uint8_t USED = BUTTONS + LAMPS + sizeof DIGITS_PINS;

// The buttons' pins, then the lamps', then the digits'.
constexpr uint8_t pinAt(uint8_t place) {
  return place < BUTTONS           ? BUTTON_PINS[place]
         : place < BUTTONS + LAMPS ? LAMP_PINS[place - BUTTONS]
                                   : DIGITS_PINS[place - BUTTONS - LAMPS];
}

constexpr bool isUsed(uint8_t pin, uint8_t from) { return from < USED && (pinAt(from) == pin || isUsed(pin, from + 1)); }

constexpr bool anyTwice(uint8_t from) { return from < USED && (isUsed(pinAt(from), from + 1) || anyTwice(from + 1)); }

constexpr uint8_t highest(uint8_t from = 0, uint8_t most = 0) {
  return from == USED ? most : highest(from + 1, pinAt(from) > most ? pinAt(from) : most);
}

static_assert(BUTTONS >= 2 && BUTTONS <= 13, "BUTTON_PINS takes one to twelve buzzers, and then the reveal button.");
static_assert(LAMPS < BUTTONS, "LAMP_PINS has more lamps than there are buzzers.");
static_assert(sizeof DIGITS_PINS == 2, "DIGITS_PINS takes two pins.");
static_assert(!anyTwice(0), "A pin is in the table twice.");
static_assert(highest() < 128, "Give each pin by its digital number, which must be under 128.");

}  // namespace wiring
