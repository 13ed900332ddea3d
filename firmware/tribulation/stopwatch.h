// The chip's clock. Timer1 counts half microseconds, and Timer2 wakes the chip to look at it.
#pragma once
#include <avr/interrupt.h>

namespace stopwatch {

// Wraps every 32 ms, so a time of this kind is good only for something recent.
typedef uint16_t Ticks;

constexpr Ticks microseconds(uint16_t count) { return 2 * count; }

static uint32_t total;

inline void begin() {
  TCCR1A = 0;
  TCCR1B = _BV(CS11);
  TCCR2A = 0;
  TIMSK2 = _BV(TOIE2);
}

// Interrupts must be off.
inline __attribute__((always_inline)) Ticks read() { return TCNT1; }

// Counts the wraps, so it must be told the time more often than they come.
inline void advanceTo(Ticks now) { total += (Ticks)(now - (Ticks)total); }

inline Ticks latest() { return total; }

inline Ticks age(Ticks time) { return latest() - time; }

inline uint32_t inFull(Ticks time) { return total - age(time); }

// Every 128 µs, or every 4 ms.
inline void wakeOften(bool often) {
  const uint8_t divider = often ? _BV(CS21) : _BV(CS22) | _BV(CS21);
  if (TCCR2B != divider) TCCR2B = divider;
}

}  // namespace stopwatch

EMPTY_INTERRUPT(TIMER2_OVF_vect);
