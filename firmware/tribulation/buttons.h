// Buzzers on D2 to D7 and the reveal button on D8, wired to ground. In a mask they are bits 0 to 6.
// A press counts at its first edge; a release only once the contact has stopped bouncing.
#pragma once
#include "stopwatch.h"

namespace buttons {

const uint8_t COUNT = 7;
const uint8_t ALL = 0x7F;
const uint8_t QUIET_TICKS = 5;  // 20 ms
// A button is queued at most once before it is armed again, so this cannot fill.
const uint8_t QUEUE = 8;

struct Press {
  stopwatch::Reading reading;
  uint8_t mask;
  uint8_t padding[2];  // A size of 8 makes indexing quick in the interrupt.
};

static volatile Press presses[QUEUE];
static volatile uint8_t head;
static uint8_t tail;
// A button that is down at power-on is not armed, so a stuck one never counts.
static volatile uint8_t armed;
static volatile uint8_t touched;
static uint8_t quietTicks[COUNT];

// One read of one port takes in all six buzzers, so none is looked at before another.
inline __attribute__((always_inline)) uint8_t closed() {
  uint8_t open = PIND >> 2;
  if (PINB & _BV(PB0)) open |= 0x40;
  return open ^ ALL;
}

// Interrupts must be off.
inline __attribute__((always_inline)) void stampFreshPresses() {
  const uint8_t down = closed();
  touched |= down;
  const uint8_t fresh = down & armed;
  if (!fresh) return;
  const uint8_t place = head;
  stopwatch::read(presses[place].reading);
  presses[place].mask = fresh;
  armed ^= fresh;
  head = (place + 1) & (QUEUE - 1);
}

inline void begin() {
  PORTD |= 0xFC;
  PORTB |= _BV(PB0);
  PCMSK2 = 0xFC;
  PCMSK0 = _BV(PCINT0);
  PCICR = _BV(PCIE2) | _BV(PCIE0);
}

inline bool hasPress() { return head != tail; }

inline uint8_t takePress(uint32_t &time) {
  const volatile Press &press = presses[tail];
  time = stopwatch::halfMicroseconds(press.reading);
  tail = (tail + 1) % QUEUE;
  return press.mask;
}

// Called on each tick. Returns the buttons that were down and have now been open for long enough.
inline uint8_t settle() {
  uint8_t busy;
  ATOMIC_BLOCK(ATOMIC_FORCEON) {
    busy = touched | armed;
    touched = closed();
    busy |= touched;
  }
  uint8_t released = 0;
  for (uint8_t button = 0, bit = 1; button < COUNT; button++, bit <<= 1) {
    if (busy & bit) quietTicks[button] = 0;
    else if (++quietTicks[button] >= QUIET_TICKS) released |= bit;
  }
  return released;
}

// One that has closed again since it settled is stamped now, as its edge has gone by.
inline void arm(uint8_t mask) {
  ATOMIC_BLOCK(ATOMIC_FORCEON) { armed |= mask; }
  ATOMIC_BLOCK(ATOMIC_FORCEON) { stampFreshPresses(); }
}

}  // namespace buttons

ISR(PCINT2_vect) { buttons::stampFreshPresses(); }
ISR(PCINT0_vect, ISR_ALIASOF(PCINT2_vect));
