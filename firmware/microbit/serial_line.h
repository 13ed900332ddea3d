// The line to the laptop, at 57600 baud, through the micro:bit's USB chip.
#pragma once
#include "chip.h"

namespace serial_line {

using chip::reg;

const uint32_t TX_PIN = MICROBIT == 1 ? 24 : 6, RX_PIN = MICROBIT == 1 ? 25 : 40;

enum : uint32_t {
  STARTRX = 0x40002000, STARTTX = 0x40002008, RXDRDY = 0x40002108, TXDRDY = 0x4000211C,
  INTENSET = 0x40002304, ENABLE = 0x40002500, PSELTXD = 0x4000250C, PSELRXD = 0x40002514,
  RXD = 0x40002518, TXD = 0x4000251C, BAUDRATE = 0x40002524,
};

// It holds a press from every buzzer at once.
struct Queue {
  static const uint32_t SIZE = 1024;
  volatile uint8_t bytes[SIZE];
  volatile uint32_t in, out;

  uint32_t length() const { return in - out; }

  void put(uint8_t value) {
    if (length() == SIZE) return;
    bytes[in % SIZE] = value;
    in = in + 1;
  }

  uint8_t take() {
    const uint8_t value = bytes[out % SIZE];
    out = out + 1;
    return value;
  }
};

static Queue incoming, outgoing;
static volatile bool isSending;

static void sendNext() {
  isSending = outgoing.length() > 0;
  if (isSending) reg(TXD) = outgoing.take();
}

static void onByte() {
  if (chip::takeEvent(TXDRDY)) sendNext();
  while (chip::takeEvent(RXDRDY)) incoming.put(reg(RXD));
  if (incoming.length() > 0 || !isSending) chip::woken = true;
}

inline void begin() {
  pins::write(TX_PIN, true);
  pins::setMode(TX_PIN, pins::OUTPUT);
  pins::setMode(RX_PIN, pins::PULLED_UP);
  reg(PSELTXD) = TX_PIN;
  reg(PSELRXD) = RX_PIN;
  reg(BAUDRATE) = 0x00EBF000;
  reg(ENABLE) = 4;
  reg(INTENSET) = 1 << 2 | 1 << 7;
  reg(STARTRX) = 1;
  reg(STARTTX) = 1;
  chip::enable(chip::UART);
}

static void write(uint8_t value) {
  outgoing.put(value);
  chip::holdInterrupts();
  if (!isSending) sendNext();
  chip::allowInterrupts();
}

}  // namespace serial_line
