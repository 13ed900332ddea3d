// Firmata's greeting, and our own messages: see docs/developer/radio.md.
#pragma once
#include "serial_line.h"
#include "stopwatch.h"

namespace messages {

using serial_line::write;

const char NAME[] = "Tribulation Radio";
const uint8_t VERSION[] = {1, 0};
const uint8_t PROTOCOL[] = {2, 5};

enum : uint8_t { START_SYSEX = 0xF0, END_SYSEX = 0xF7, REPORT_VERSION = 0xF9 };
enum : uint8_t { CLOCK = 0x03, PRESS = 0x09, HEARD = 0x0A, BUZZER = 0x0B, SHOW = 0x0C, HOST = 0x0D, FIRMWARE = 0x79 };

static void sendVersion() {
  write(REPORT_VERSION);
  for (uint8_t part : PROTOCOL) write(part);
}

static void sendFirmware() {
  write(START_SYSEX);
  write(FIRMWARE);
  for (uint8_t part : VERSION) write(part);
  for (const char *letter = NAME; *letter; letter++) {
    write(*letter);
    write(0);
  }
  write(END_SYSEX);
}

// A message that is written as it is made, and ends in its CRC-16/MODBUS.
struct Checked {
  uint32_t check = 0xFFFF;

  explicit Checked(uint8_t kind) {
    write(START_SYSEX);
    add(kind);
  }

  Checked &add(uint32_t value, uint32_t bytes = 1) {
    for (; bytes > 0; bytes--, value >>= 7) {
      write(value & 0x7F);
      check ^= value & 0x7F;
      for (uint32_t bit = 0; bit < 8; bit++) check = check & 1 ? check >> 1 ^ 0xA001 : check >> 1;
    }
    return *this;
  }

  void end() {
    add(check, 2);
    write(END_SYSEX);
  }
};

// The host counts in half microseconds, as the Uno does.
static Checked stamp(uint8_t kind, uint8_t detail, stopwatch::Ticks time) {
  static uint8_t count;
  return Checked(kind).add(count++).add(detail).add(2 * time, 4);
}

inline uint32_t readNumber(const uint8_t *bytes) { return bytes[0] | bytes[1] << 7 | bytes[2] << 14 | bytes[3] << 21; }

// Any byte with its top bit set ends what came before, so half a message spoils only itself.
template <typename Obey>
inline void read(Obey obey) {
  static uint8_t body[8];
  static uint32_t length;
  static bool inSysex;
  if (serial_line::incoming.length() == 0) return;
  // One byte at a time, so that a flood of them cannot make a beacon late.
  chip::woken = true;
  const uint8_t value = serial_line::incoming.take();
  if (value < 0x80) {
    if (length < sizeof body) body[length++] = value;
    return;
  }
  if (value == END_SYSEX && inSysex && length > 0) obey(body, length);
  if (value == REPORT_VERSION) sendVersion();
  inSysex = value == START_SYSEX;
  length = 0;
}

}  // namespace messages
