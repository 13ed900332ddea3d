// The chip's clock: Timer1 counts processor cycles, and its overflow ticks every 4.096 ms.
#pragma once
#include <avr/interrupt.h>
#include <util/atomic.h>

namespace stopwatch {

// The raw parts of a time. An interrupt only copies them; the arithmetic is done later.
struct Reading {
  uint16_t cycles;
  uint16_t overflows;
  uint8_t flags;
};

static volatile uint16_t overflows;
static volatile bool ticked;

inline void begin() {
  TCCR1A = 0;
  TCCR1B = _BV(CS10);
  TIMSK1 = _BV(TOIE1);
}

// Interrupts must be off.
inline __attribute__((always_inline)) void read(volatile Reading &reading) {
  reading.cycles = TCNT1;
  reading.flags = TIFR1;
  reading.overflows = overflows;
}

inline uint32_t halfMicroseconds(const volatile Reading &reading) {
  uint16_t high = reading.overflows;
  // The timer had already wrapped, but its interrupt had not yet had a turn.
  if ((reading.flags & _BV(TOV1)) && reading.cycles < 0x8000) high++;
  return ((uint32_t)high << 16 | reading.cycles) >> 3;
}

inline bool takeTick() {
  if (!ticked) return false;
  ticked = false;
  return true;
}

}  // namespace stopwatch

ISR(TIMER1_OVF_vect) {
  stopwatch::overflows++;
  stopwatch::ticked = true;
}
