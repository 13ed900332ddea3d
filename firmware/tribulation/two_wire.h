// I2C writes for the digits, on A4 and A5. Every wait is bounded: a loose or shorted wire costs
// about a millisecond, and cannot hang the buzzers.
#pragma once
#include <avr/io.h>
#include <util/twi.h>

namespace two_wire {

const uint16_t PATIENCE = 2000;

inline void begin() {
  PORTC |= _BV(PC4) | _BV(PC5);
  TWSR = 0;
  TWBR = (F_CPU / 100000 - 16) / 2;
}

static bool waitFor(uint8_t bit, uint8_t wanted) {
  for (uint16_t tries = PATIENCE; tries; tries--) {
    if ((TWCR & bit) == wanted) return true;
  }
  return false;
}

static bool step(uint8_t action, uint8_t expected) {
  TWCR = _BV(TWINT) | _BV(TWEN) | action;
  return waitFor(_BV(TWINT), _BV(TWINT)) && TW_STATUS == expected;
}

static bool put(uint8_t value, uint8_t expected) {
  TWDR = value;
  return step(0, expected);
}

// Returns whether the device acknowledged. A write takes milliseconds, so `meanwhile` runs between bytes.
static bool write(uint8_t address, const uint8_t *bytes, uint8_t count, void meanwhile()) {
  if (step(_BV(TWSTA), TW_START)) {
    bool heard = put(address << 1, TW_MT_SLA_ACK);
    while (heard && count--) {
      meanwhile();
      heard = put(*bytes++, TW_MT_DATA_ACK);
    }
    TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
    if (waitFor(_BV(TWSTO), 0)) return heard;
  }
  TWCR = 0;  // Switching the unit off is the only way to make it let go of a jammed bus.
  return false;
}

}  // namespace two_wire
