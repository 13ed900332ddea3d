// The chip's clock. TIMER0 counts microseconds, and has four registers that hold a time.
#pragma once
#include "chip.h"

namespace stopwatch {

using chip::reg;

// Wraps every 71 minutes.
typedef uint32_t Ticks;

constexpr Ticks microseconds(uint32_t count) { return count; }
constexpr Ticks milliseconds(uint32_t count) { return 1000 * count; }

enum : uint32_t {
  START = 0x40008000, CAPTURE_NOW = 0x4000804C, ALARM_RANG = 0x40008148, INTENSET = 0x40008304,
  BITMODE = 0x40008508, PRESCALER = 0x40008510,
  // The chip's fixed wiring to the radio decides which of the four are SEND_AT and ADDRESS_CAME_AT.
  SEND_AT = 0x40008540, ADDRESS_CAME_AT = 0x40008544, ALARM_AT = 0x40008548, NOW = 0x4000854C,
};

inline void begin() {
  reg(BITMODE) = 3;
  reg(PRESCALER) = 4;
  reg(INTENSET) = 1 << 18;
  reg(START) = 1;
  chip::enable(chip::TIMER);
}

inline Ticks read() {
  reg(CAPTURE_NOW) = 1;
  return reg(NOW);
}

inline bool reached(Ticks now, Ticks time) { return (int32_t)(now - time) >= 0; }

inline Ticks sooner(Ticks one, Ticks other) { return reached(one, other) ? other : one; }

inline bool within(Ticks one, Ticks other, Ticks gap) { return one - other + gap <= 2 * gap; }

static void onAlarm() {
  if (chip::takeEvent(ALARM_RANG)) chip::woken = true;
}

// Returns sooner if an interrupt leaves work.
inline void sleepUntil(Ticks time) {
  reg(ALARM_AT) = time;
  if (reached(read() + 2, time)) return;
  // An interrupt that is held back still ends the sleep, so none can slip in before it.
  for (chip::holdInterrupts(); !chip::woken; chip::holdInterrupts()) {
    asm volatile("wfi");
    chip::allowInterrupts();
    asm volatile("isb");
  }
  chip::woken = false;
  chip::allowInterrupts();
}

}  // namespace stopwatch
