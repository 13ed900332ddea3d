// All the buttons, polled: few boards have an interrupt on every pin. Bit n of a mask is BUTTON_PINS[n].
#pragma once
#include "contact.h"
#include "wiring.h"

namespace buttons {

typedef Contact::Micros Micros;
typedef uint16_t Mask;

const Mask EVERY = (1 << wiring::BUTTONS) - 1;

static Contact contacts[wiring::BUTTONS];
static Mask closed;
static Mask restless = EVERY;
static Mask pressed;
static Mask released;
// Presses further apart than this are put in order.
static Micros precision;

// This is most of the loop, and the quicker it is the fewer bounces are missed.
static Mask readAll() {
  Mask low = 0, flag = 1;
  for (uint8_t pin : BUTTON_PINS) {
    if (digitalRead(pin) == LOW) low |= flag;
    flag <<= 1;
  }
  return low;
}

static Mask closedAmong(Mask some) {
  Mask low = 0, flag = 1;
  for (const uint8_t *pin = BUTTON_PINS; some; pin++, flag <<= 1, some >>= 1) {
    if ((some & 1) && digitalRead(*pin) == LOW) low |= flag;
  }
  return low;
}

// Looks can fall into step with a burst, and see every spike but no gap. Two this close cannot.
static void confirm(Mask due) {
  Mask steady = closedAmong(due);
  delayMicroseconds(30);
  steady = closedAmong(steady);
  Mask flag = 1;
  for (Contact *contact = contacts; due; contact++, flag <<= 1, due >>= 1) {
    if (!(due & 1)) continue;
    if (steady & flag) contact->prove();
    else contact->see(false, micros());
    if (contact->state == Contact::Pressed) pressed |= flag;
  }
}

static void look() {
  const Mask low = readAll();
  Mask watched = restless | (low ^ closed);
  if (!watched) return;
  // Read after the pins: if the board is held up part of the way through them, presses tie and never swap.
  const Micros now = micros();
  Mask due = 0, flag = 1;
  closed = low;
  restless = released = 0;
  for (Contact *contact = contacts; watched; contact++, flag <<= 1, watched >>= 1) {
    if (!(watched & 1)) continue;
    if (contact->see(low & flag, now)) due |= flag;
    if (!contact->atRest()) restless |= flag;
    if (contact->released(now)) released |= flag;
  }
  if (due) confirm(due);
}

// A stamp is late by a few looks, and by any bounces that fell between looks. The host lets presses
// that close together tie, so it takes twice the gap to be sure of a winner.
inline void begin() {
  for (uint8_t pin : BUTTON_PINS) pinMode(pin, INPUT_PULLUP);
  const uint8_t TRIALS = 64;
  const Micros began = micros();
  for (uint8_t trial = 0; trial < TRIALS; trial++) readAll();
  precision = 2 * (Contact::MOST_BOUNCES * Contact::BOUNCE_US + 4 * (micros() - began) / TRIALS);
}

inline bool isBefore(Micros time, Micros other) { return (int32_t)(time - other) < 0; }

// Every press that began before this time has been taken. It never goes backwards.
static Micros takenUpTo() {
  Micros time = micros();
  for (const Contact &contact : contacts) {
    const bool isAwaited = contact.undecided() || contact.state == Contact::Pressed;
    if (isAwaited && isBefore(contact.start(), time)) time = contact.start();
  }
  return time;
}

// Gives the mask and time of the earliest press, or 0 while an earlier closure is undecided.
inline Mask takePress(Micros &time) {
  if (!pressed) return 0;
  time = takenUpTo();
  Mask taken = 0, flag = 1;
  for (Contact &contact : contacts) {
    if ((pressed & flag) && contact.firstEdge == time) {
      contact.state = Contact::Held;
      taken |= flag;
    }
    flag <<= 1;
  }
  pressed ^= taken;
  return taken;
}

inline void arm(Mask mask) {
  released &= ~mask;
  restless |= mask;
  for (Contact &contact : contacts) {
    if (mask & 1) contact.arm();
    mask >>= 1;
  }
}

}  // namespace buttons
