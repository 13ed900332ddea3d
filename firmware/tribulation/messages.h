// The part of Firmata that buttons, lamps and digits need, and our own five messages.
#pragma once
#include <util/crc16.h>

#include "buttons.h"
#include "lamps.h"
#include "serial_line.h"
#include "two_wire.h"

namespace messages {

using serial_line::write;

const char NAME[] = "Tribulation";
const uint8_t VERSION[] = {1, 1};
const uint8_t PROTOCOL[] = {2, 5};
const uint8_t PIN_COUNT = 20;

enum : uint8_t {
  DIGITAL_PORT = 0x90, REPORT_ANALOG = 0xC0, REPORT_DIGITAL = 0xD0, START_SYSEX = 0xF0,
  PIN_MODE = 0xF4, DIGITAL_PIN = 0xF5, END_SYSEX = 0xF7, REPORT_VERSION = 0xF9, SYSTEM_RESET = 0xFF,
};
enum : uint8_t {
  STAMP_DOWN = 0x01, STAMP_UP = 0x02, STAMP_CLOCK = 0x03, STAMP_PROBE = 0x04, REJECTED = 0x05,
  ANALOG_QUERY = 0x69, ANALOG_REPLY = 0x6A, CAPABILITY_QUERY = 0x6B, CAPABILITY_REPLY = 0x6C,
  I2C_REQUEST = 0x76, FIRMWARE = 0x79,
};
enum : uint8_t { MODE_INPUT = 0, MODE_OUTPUT = 1, MODE_I2C = 6, MODE_PULLUP = 11, NONE = 0x7F };

static uint8_t stampsSent;
static uint8_t held = buttons::ALL;
static bool reporting[2];

static uint8_t command;
static uint8_t body[48];
static uint8_t bodyLength;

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

static void offerMode(uint8_t mode) {
  write(mode);
  write(1);
}

static void sendCapabilities() {
  write(START_SYSEX);
  write(CAPABILITY_REPLY);
  for (uint8_t pin = 0; pin < PIN_COUNT; pin++) {
    if (pin > lamps::LAST_PIN) {
      offerMode(MODE_I2C);
    } else if (lamps::owns(pin)) {
      offerMode(MODE_OUTPUT);
    } else if (pin >= 2) {
      offerMode(MODE_INPUT);
      offerMode(MODE_PULLUP);
    }
    write(NONE);
  }
  write(END_SYSEX);
}

static void sendAnalogMapping() {
  write(START_SYSEX);
  write(ANALOG_REPLY);
  for (uint8_t pin = 0; pin < PIN_COUNT; pin++) write(pin < 14 ? NONE : pin - 14);
  write(END_SYSEX);
}

static void sendPort(uint8_t port) {
  if (!reporting[port]) return;
  const uint8_t levels = port == 0 ? ~held << 2 : (~held >> 6) & 1;
  write(DIGITAL_PORT | port);
  write(levels & 0x7F);
  write(levels >> 7);
}

// The checksum lets the host see that a message is garbled.
static void sendChecked(const uint8_t *fields, uint8_t count) {
  uint16_t check = 0xFFFF;
  write(START_SYSEX);
  while (count--) {
    const uint8_t field = *fields++ & 0x7F;
    write(field);
    check = _crc16_update(check, field);
  }
  write(check & 0x7F);
  write((check >> 7) & 0x7F);
  write(END_SYSEX);
}

// The count lets the host see that a stamp is missing.
static void sendStamp(uint8_t kind, uint8_t detail, stopwatch::Ticks ticks) {
  uint32_t time = stopwatch::inFull(ticks);
  uint8_t fields[7] = {kind, stampsSent++, detail};
  for (uint8_t place = 3; place < sizeof fields; place++, time >>= 7) fields[place] = time;
  sendChecked(fields, sizeof fields);
}

// Only ever an answer: a host that does not know this message would take it for a fault on the line.
static void sendRejected() {
  uint8_t fields[1 + buttons::COUNT] = {REJECTED};
  uint8_t any = 0;
  for (uint8_t button = 0; button < buttons::COUNT; button++) {
    any |= fields[1 + button] = buttons::contacts[button].rejected;
    buttons::contacts[button].rejected = 0;
  }
  if (any) sendChecked(fields, sizeof fields);
}

static void sendPortsOf(uint8_t mask) {
  if (mask & 0x3F) sendPort(0);
  if (mask & 0x40) sendPort(1);
}

inline void announce() {
  sendVersion();
  sendFirmware();
}

static void reportPresses() {
  buttons::follow();
  stopwatch::Ticks time;
  while (const uint8_t mask = buttons::takePress(time)) {
    held |= mask;
    sendStamp(STAMP_DOWN, mask, time);
    sendPortsOf(mask);
  }
}

// Waits for any closure that is undecided, so that every earlier press has left before this stamp.
static void stampNow(uint8_t kind, uint8_t detail) {
  reportPresses();
  const stopwatch::Ticks askedAt = stopwatch::latest();
  while (stopwatch::age(buttons::decidedUpTo) > stopwatch::age(askedAt)) {
    buttons::sleepUnless([] { return false; });
    reportPresses();
  }
  sendStamp(kind, detail, buttons::decidedUpTo);
}

inline void reportReleases(uint8_t mask) {
  if (!mask) return;
  stampNow(STAMP_UP, mask);
  held &= ~mask;
  buttons::arm(mask);
  sendPortsOf(mask);
}

static void writeDigits() {
  const bool isWrite = bodyLength >= 3 && (body[2] & 0x38) == 0;
  if (!isWrite) return;
  const uint8_t address = body[1];
  uint8_t count = 0;
  for (uint8_t at = 3; at + 1 < bodyLength; at += 2) body[count++] = body[at] | body[at + 1] << 7;
  two_wire::write(address, body, count, reportPresses);
}

static void obeySysex() {
  switch (body[0]) {
    case STAMP_CLOCK: if (bodyLength == 2) stampNow(STAMP_CLOCK, body[1]); break;
    case STAMP_PROBE: if (bodyLength == 2) stampNow(STAMP_PROBE, two_wire::write(body[1], body, 0, reportPresses)); break;
    case REJECTED: if (bodyLength == 1) sendRejected(); break;
    case FIRMWARE: sendFirmware(); break;
    case CAPABILITY_QUERY: sendCapabilities(); break;
    case ANALOG_QUERY: sendAnalogMapping(); break;
    case I2C_REQUEST: writeDigits(); break;
  }
}

static void obeyShort() {
  const uint8_t port = command & 0x0F;
  if (command == PIN_MODE) {
    lamps::setOutput(body[0], body[1] == MODE_OUTPUT);
  } else if (command == DIGITAL_PIN) {
    lamps::write(body[0], body[1]);
  } else if ((command & 0xF0) == DIGITAL_PORT) {
    uint8_t levels = body[0] | body[1] << 7;
    for (uint8_t bit = 0; bit < 8; bit++, levels >>= 1) lamps::write(port * 8 + bit, levels & 1);
  } else if ((command & 0xF0) == REPORT_DIGITAL && port < 2) {
    reporting[port] = body[0];
    sendPort(port);
  }
}

static void reset() {
  reporting[0] = reporting[1] = false;
  for (uint8_t pin = lamps::FIRST_PIN; pin <= lamps::LAST_PIN; pin++) lamps::setOutput(pin, false);
}

// Any byte with its top bit set ends what came before, so half a message spoils only itself.
inline void hear(uint8_t value) {
  if (value & 0x80) {
    if (value == END_SYSEX && command == START_SYSEX && bodyLength > 0) obeySysex();
    if (value == REPORT_VERSION) sendVersion();
    if (value == SYSTEM_RESET) reset();
    command = value;
    bodyLength = 0;
    return;
  }
  if (bodyLength == sizeof body) command = 0;
  if (!command) return;
  body[bodyLength++] = value;
  const uint8_t needed = (command & 0xE0) == REPORT_ANALOG ? 1 : 2;
  if (command != START_SYSEX && bodyLength == needed) {
    obeyShort();
    command = 0;
  }
}

}  // namespace messages
