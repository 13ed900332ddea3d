// Notes when the buttons' pins change, and judges nothing: the interrupt is short and always takes
// the same time, so noise on one cable barely delays the stamp of another.
// Buzzers on D2 to D7 and the reveal button on D8 are wired to ground. In a mask they are bits 0 to 6.
#pragma once
#include <util/atomic.h>

#include "stopwatch.h"

namespace edges {

using stopwatch::Ticks;

// With 256 places an index wraps by itself.
static volatile uint8_t levels[256];
static volatile Ticks times[256];
static volatile uint8_t head;
static volatile uint8_t tail;
const uint8_t NEARLY_FULL = 250;

// Interrupts must be off.
inline __attribute__((always_inline)) void note() {
  // One read of one port takes in all six buzzers, so none is looked at before another.
  uint8_t pins = PIND & 0xFC;
  if (PINB & _BV(PB0)) pins |= 1;
  uint8_t place = head;
  times[place] = stopwatch::read();
  levels[place] = pins;
  head = ++place;
  // Noise that outruns the main loop would otherwise leave it no time at all.
  if ((uint8_t)(place - tail) >= NEARLY_FULL) PCICR = 0;
}

inline void listen() {
  ATOMIC_BLOCK(ATOMIC_FORCEON) {
    PCICR = _BV(PCIE2) | _BV(PCIE0);
    note();
  }
}

inline void begin() {
  PORTD |= 0xFC;
  PORTB |= _BV(PB0);
  PCMSK2 = 0xFC;
  PCMSK0 = _BV(PCINT0);
  listen();
}

inline bool waiting() { return head != tail; }

// Tells `change` of each edge so far, with the mask of closed pins, and brings the stopwatch level.
template <void change(uint8_t closed, Ticks time)>
inline void replay() {
  uint8_t limit;
  bool overrun;
  Ticks now;
  ATOMIC_BLOCK(ATOMIC_FORCEON) {
    limit = head;
    overrun = !PCICR;
    now = stopwatch::read();
  }
  Ticks time = now;
  for (uint8_t place = tail; place != limit; tail = ++place) {
    const uint8_t closed = ~levels[place];
    time = times[place];
    change(closed >> 2 | (closed & 1 ? 0x40 : 0), time);
  }
  stopwatch::advanceTo(now);
  if (!overrun) return;
  // Nobody saw a pin stay closed meanwhile, so that time must not go towards a press.
  change(0, time);
  listen();
}

}  // namespace edges

ISR(PCINT2_vect) { edges::note(); }
ISR(PCINT0_vect, ISR_ALIASOF(PCINT2_vect));
