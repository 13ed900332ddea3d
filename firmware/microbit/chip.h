// What both micro:bits have in common: the V1's nRF51822 and the V2's nRF52833 keep these
// registers at the same addresses. MICROBIT is 1 or 2.
#pragma once
#include <stdint.h>

namespace chip {

inline volatile uint32_t &reg(uint32_t address) { return *(volatile uint32_t *)address; }

enum Interrupt { RADIO = 1, UART = 2, GPIOTE = 6, TIMER = 8 };

// Set by every interrupt that leaves work for the main loop.
static volatile bool woken;

inline void enable(Interrupt interrupt) { reg(0xE000E100) = 1 << interrupt; }
inline void holdInterrupts() { asm volatile("cpsid i" ::: "memory"); }
inline void allowInterrupts() { asm volatile("cpsie i" ::: "memory"); }
// Keeps the compiler from moving work on memory that an interrupt or the radio also uses.
inline void barrier() { asm volatile("" ::: "memory"); }

// Whether the event has happened. Reading it back makes sure that it is clear before a handler ends.
inline bool takeEvent(uint32_t address) {
  if (!reg(address)) return false;
  reg(address) = 0;
  (void)+reg(address);
  return true;
}

[[noreturn]] static void restart() {
  reg(0xE000ED0C) = 0x05FA0004;
  for (;;) asm volatile("wfi");
}

// The radio needs the crystal, and the stopwatch is only good to 1.5% without it.
inline void begin() {
  const uint32_t HFCLKSTART = 0x40000000, HFCLKSTARTED = 0x40000100;
  const uint32_t APPROTECT_DISABLE = 0x40000558, UICR_APPROTECT = 0x10001208;
  // Later nRF52833s shut out the chip that copies programs to them, unless each program does this.
  if (MICROBIT == 2) reg(APPROTECT_DISABLE) = reg(UICR_APPROTECT);
  reg(HFCLKSTART) = 1;
  while (!reg(HFCLKSTARTED)) continue;
}

// 28 bits of the random number that the factory gave this chip, and never 0.
inline uint32_t id() {
  const uint32_t bits = (reg(0x10000060) ^ reg(0x10000064)) & 0x0FFFFFFF;
  return bits ? bits : 1;
}

// Differs from chip to chip, which is all that taking turns needs.
static uint32_t random() {
  static uint32_t state;
  if (!state) state = id() * 0x9E3779B1;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

}  // namespace chip

// Pins from 32 are on the V2's second port.
namespace pins {

using chip::reg;

enum : uint32_t { OUTSET = 0x508, OUTCLR = 0x50C, IN = 0x510, PIN_CNF = 0x700 };
enum Mode : uint32_t { OUTPUT = 0x003, STRONG_OUTPUT = 0x303, PULLED_UP = 0x00C };

constexpr uint32_t port(uint32_t number) { return 0x50000000 + 0x300 * number; }

inline void setMode(uint32_t pin, Mode mode) { reg(port(pin >> 5) + PIN_CNF + 4 * (pin & 31)) = mode; }

inline void write(uint32_t pin, bool high) { reg(port(pin >> 5) + (high ? OUTSET : OUTCLR)) = 1u << (pin & 31); }

}  // namespace pins

// One word that outlasts the batteries, in a page of flash far beyond the program.
namespace keepsake {

using chip::reg;

enum : uint32_t { PAGE = 0x3F000, READY = 0x4001E400, CONFIG = 0x4001E504, ERASEPAGE = 0x4001E508 };
enum Access : uint32_t { READ, WRITE, ERASE };

inline uint32_t read() { return reg(PAGE); }

static void allow(Access access) {
  while (!reg(READY)) continue;
  reg(CONFIG) = access;
  asm volatile("dsb" ::: "memory");
}

// Stops the processor for up to 90 ms.
inline void write(uint32_t word) {
  allow(ERASE);
  reg(ERASEPAGE) = PAGE;
  allow(WRITE);
  reg(PAGE) = word;
  allow(READ);
}

}  // namespace keepsake
