// The seven buttons together. Presses prove real in any order, and are given out in the order they began.
#pragma once
#include <avr/sleep.h>

#include "edges.h"
#include "stopwatch.h"
// This needs the stopwatch first.
#include "contact.h"

namespace buttons {

using stopwatch::age;
using stopwatch::Ticks;

const uint8_t COUNT = 7;
const uint8_t ALL = 0x7F;

static Contact contacts[COUNT];
static uint8_t closed;
// Every press that began before this time has proved real or not. It never goes backwards.
static Ticks decidedUpTo;
static bool anyUndecided;
static uint8_t pressed;
static uint8_t released;

inline void change(uint8_t nowClosed, Ticks time) {
  uint8_t changed = closed ^ nowClosed;
  closed = nowClosed;
  for (Contact *contact = contacts; changed; contact++, changed >>= 1) {
    if (!(changed & 1)) continue;
    if (contact->closed) contact->open(time);
    else contact->close(time);
  }
}

// Brings all of the above up to the present.
static void follow() {
  edges::replay<change>();
  const Ticks now = stopwatch::latest();
  decidedUpTo = now;
  anyUndecided = false;
  pressed = released = 0;
  uint8_t bit = 1;
  for (Contact &contact : contacts) {
    if (contact.closed || contact.state != Contact::READY) {
      contact.catchUp(now);
      if (contact.state == Contact::PRESSED) pressed |= bit;
      if (contact.released(now)) released |= bit;
      if (contact.undecided()) {
        anyUndecided = true;
        if (age(contact.start()) > age(decidedUpTo)) decidedUpTo = contact.start();
      }
    }
    bit <<= 1;
  }
}

// Gives the mask and time of the earliest press, or 0 while one as early is still undecided.
inline uint8_t takePress(Ticks &time) {
  if (!pressed) return 0;
  time = decidedUpTo;
  uint8_t mask = 0;
  for (uint8_t button = 0, bit = 1; button < COUNT; button++, bit <<= 1) {
    if (!(pressed & bit)) continue;
    const Ticks edge = contacts[button].firstEdge;
    if (age(edge) > age(time)) {
      time = edge;
      mask = bit;
    } else if (mask && edge == time) {
      mask |= bit;
    }
  }
  pressed ^= mask;
  for (uint8_t button = 0, bit = 1; button < COUNT; button++, bit <<= 1) {
    if (mask & bit) contacts[button].state = Contact::HELD;
  }
  return mask;
}

inline void arm(uint8_t mask) {
  for (Contact &contact : contacts) {
    if (mask & 1) contact.arm(stopwatch::latest());
    mask >>= 1;
  }
}

// Sleeps until an interrupt, which comes soon if a closure is undecided.
template <typename Check>
inline void sleepUnless(Check hasWork) {
  stopwatch::wakeOften(anyUndecided);
  // The instruction after sei() always runs, so no interrupt can slip in before the sleep.
  cli();
  if (!edges::waiting() && !hasWork()) {
    sei();
    sleep_cpu();
  }
  sei();
}

}  // namespace buttons
