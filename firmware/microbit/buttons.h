// A, B and pin 0 as one buzzer. An interrupt times each edge, and the Uno's rules weigh it.
#pragma once
#include "stopwatch.h"
// This needs the stopwatch first.
#include "../tribulation/contact.h"

namespace buttons {

using chip::reg;
using stopwatch::Ticks;

const uint32_t COUNT = 3;
#if MICROBIT == 1
const uint8_t PINS[COUNT] = {17, 26, 3};
#else
const uint8_t PINS[COUNT] = {14, 23, 2};
#endif

enum : uint32_t { CHANGED = 0x40006100, INTENSET = 0x40006304, CONFIG = 0x40006510, ON_EITHER_EDGE = 0x30001 };
// A real chip ignores this for an input. Renode would miss the first press without it.
const uint32_t STARTS_HIGH = 1 << 20;

const uint32_t MOST_EDGES = 32;
static struct { Ticks time; uint32_t levels; } edges[MOST_EDGES];
static volatile uint32_t edgesIn, edgesOut;

static Contact contacts[COUNT];
// Whether time alone can change nothing.
static bool atRest;
// Every press that began before this time has been given out.
static Ticks decidedUpTo;

static void onEdge() {
  const Ticks time = stopwatch::read();
  for (uint32_t button = 0; button < COUNT; button++) chip::takeEvent(CHANGED + 4 * button);
  // In a storm of edges the newest gives way, so that the last levels are always known.
  if (edgesIn - edgesOut == MOST_EDGES) edgesIn = edgesIn - 1;
  edges[edgesIn % MOST_EDGES] = {time, reg(pins::port(0) + pins::IN)};
  edgesIn = edgesIn + 1;
  chip::woken = true;
}

inline void begin() {
  for (uint32_t button = 0; button < COUNT; button++) {
    pins::setMode(PINS[button], pins::PULLED_UP);
    reg(CONFIG + 4 * button) = ON_EITHER_EDGE | STARTS_HIGH | PINS[button] << 8;
  }
  reg(INTENSET) = (1 << COUNT) - 1;
  onEdge();
  chip::enable(chip::GPIOTE);
}

inline bool bothAreHeld() { return !(reg(pins::port(0) + pins::IN) & (1 << PINS[0] | 1 << PINS[1])); }

static void replayEdge() {
  chip::barrier();
  const auto edge = edges[edgesOut % MOST_EDGES];
  chip::barrier();
  edgesOut = edgesOut + 1;
  atRest = false;
  for (uint32_t button = 0; button < COUNT; button++) {
    Contact &contact = contacts[button];
    const bool closed = !(edge.levels >> PINS[button] & 1);
    if (contact.released(edge.time)) contact.arm(edge.time);
    if (closed && !contact.closed) contact.close(edge.time);
    if (!closed && contact.closed) contact.open(edge.time);
  }
}

// Brings the contacts up to the present, and returns it.
inline Ticks follow() {
  Ticks now;
  while (now = stopwatch::read(), edgesOut != edgesIn) replayEdge();
  decidedUpTo = now;
  if (atRest) return now;
  atRest = true;
  for (Contact &contact : contacts) {
    contact.catchUp(now);
    if (contact.released(now)) contact.arm(now);
    if (contact.closed || contact.state != Contact::READY) atRest = false;
  }
  return now;
}

// Gives the time of the earliest press, unless an earlier closure is still in doubt.
inline bool takePress(Ticks &time) {
  if (atRest) return false;
  Contact *first = nullptr;
  for (Contact &contact : contacts) {
    if (contact.state != Contact::PRESSED && !contact.undecided()) continue;
    if (!first || !stopwatch::reached(contact.start(), first->start())) first = &contact;
  }
  if (!first) return false;
  time = first->start();
  if (first->undecided()) {
    decidedUpTo = time;
    return false;
  }
  first->state = Contact::HELD;
  return true;
}

}  // namespace buttons
