// The Uno firmware's messages, with two for further buttons and one that describes the board.
#pragma once
#include "buttons.h"
#include "digits.h"
#include "wiring.h"

namespace messages {

using buttons::Mask;
using buttons::Micros;

// Not "Tribulation": an older host would take any board of that name for an Uno.
const char SKETCH_NAME[] = "Tribulation Portable";
const uint8_t SKETCH_VERSION[] = {1, 0};
const uint8_t FIRMATA_VERSION[] = {2, 5};

// Names in capitals would clash with the macros of one board or another.
enum : uint8_t {
  DigitalPort = 0x90, ReportAnalog = 0xC0, ReportDigital = 0xD0, StartSysex = 0xF0,
  DigitalPin = 0xF5, EndSysex = 0xF7, ReportVersion = 0xF9, SystemReset = 0xFF,
};
enum : uint8_t {
  Down = 0x01, Up = 0x02, Clock = 0x03, Probe = 0x04, Rejected = 0x05, Describe = 0x06,
  FurtherDown = 0x07, FurtherUp = 0x08, AnalogQuery = 0x69, AnalogReply = 0x6A,
  CapabilityQuery = 0x6B, CapabilityReply = 0x6C, I2cRequest = 0x76, Firmware = 0x79,
};
enum : uint8_t { ModeInput = 0, ModeOutput = 1, ModePullUp = 11, Nothing = 0x7F };

static uint8_t stampsSent;
static uint16_t check;
static Mask held = buttons::EVERY;
static bool reporting[16];

static uint8_t command;
static uint8_t body[48];
static uint8_t bodyLength;

// One byte at a time, as on some boards a write waits until it has left.
static void send(uint8_t value) {
  Serial.write(value);
  buttons::look();
}

// CRC-16/MODBUS lets the host see that a message is garbled.
static void sendField(uint8_t field) {
  field &= 0x7F;
  check ^= field;
  for (uint8_t turn = 0; turn < 8; turn++) check = check & 1 ? (check >> 1) ^ 0xA001 : check >> 1;
  send(field);
}

static void beginSysex(uint8_t kind) {
  check = 0xFFFF;
  send(StartSysex);
  sendField(kind);
}

static void endChecked() {
  send(check & 0x7F);
  send((check >> 7) & 0x7F);
  send(EndSysex);
}

static void sendVersion() {
  send(ReportVersion);
  for (uint8_t part : FIRMATA_VERSION) send(part);
}

static void sendFirmware() {
  beginSysex(Firmware);
  for (uint8_t part : SKETCH_VERSION) send(part);
  for (const char *letter = SKETCH_NAME; *letter; letter++) {
    send(*letter);
    send(0);
  }
  send(EndSysex);
}

inline void announce() {
  sendVersion();
  sendFirmware();
}

static void sendDescription() {
  const Micros tenthsOfMs = (buttons::precision + 99) / 100;
  beginSysex(Describe);
  sendField(tenthsOfMs < 127 ? tenthsOfMs : 127);
  sendField(wiring::BUTTONS);
  for (uint8_t pin : BUTTON_PINS) sendField(pin);
  for (uint8_t pin : LAMP_PINS) sendField(pin);
  endChecked();
}

static void offerMode(uint8_t mode) {
  send(mode);
  send(1);
}

// For other Firmata programs, which ask for both before they start. No pin is analogue.
static void sendPins(uint8_t reply) {
  beginSysex(reply);
  for (uint8_t pin = 0; pin <= wiring::highest(); pin++) {
    for (uint8_t place = 0; reply == CapabilityReply && place < wiring::BUTTONS + wiring::LAMPS; place++) {
      if (wiring::pinAt(place) != pin) continue;
      offerMode(place < wiring::BUTTONS ? ModeInput : ModeOutput);
      if (place < wiring::BUTTONS) offerMode(ModePullUp);
    }
    send(Nothing);
  }
  send(EndSysex);
}

// Only ever an answer, and only if there is something to tell.
static void sendRejected() {
  uint8_t any = 0;
  for (const Contact &contact : buttons::contacts) any |= contact.rejected;
  if (!any) return;
  beginSysex(Rejected);
  for (Contact &contact : buttons::contacts) {
    const uint8_t count = contact.rejected;
    contact.rejected = 0;
    sendField(count);
  }
  endChecked();
}

static void sendPort(uint8_t port) {
  if (!reporting[port]) return;
  uint8_t levels = 0;
  Mask up = ~held;
  for (uint8_t pin : BUTTON_PINS) {
    if (pin >> 3 == port && (up & 1)) levels |= 1 << (pin & 7);
    up >>= 1;
  }
  send(DigitalPort | port);
  send(levels & 0x7F);
  send(levels >> 7);
}

static void sendPortsOf(Mask mask) {
  uint16_t ports = 0;
  for (uint8_t pin : BUTTON_PINS) {
    if (mask & 1) ports |= 1u << (pin >> 3);
    mask >>= 1;
  }
  for (uint8_t port = 0; ports; port++, ports >>= 1) {
    if (ports & 1) sendPort(port);
  }
}

// The count lets the host see that a stamp is missing. Time goes in half microseconds.
static void sendStamp(uint8_t kind, uint8_t detail, Micros time) {
  beginSysex(kind);
  sendField(stampsSent++);
  sendField(detail);
  time *= 2;
  for (uint8_t place = 0; place < 4; place++, time >>= 7) sendField(time);
  endChecked();
}

// A stamp has room for seven buttons.
static void sendChange(bool isDown, Mask mask, Micros time) {
  held = isDown ? held | mask : held & ~mask;
  if (mask & 0x7F) sendStamp(isDown ? Down : Up, mask, time);
  if (mask >> 7) sendStamp(isDown ? FurtherDown : FurtherUp, mask >> 7, time);
  sendPortsOf(mask);
}

static void reportPresses() {
  buttons::look();
  Micros time;
  while (const Mask mask = buttons::takePress(time)) sendChange(true, mask, time);
}

// Waits until every earlier press has left, and gives the time for a stamp that follows them.
static Micros catchUp() {
  const Micros askedAt = micros();
  for (;;) {
    reportPresses();
    const Micros time = buttons::takenUpTo();
    if (!buttons::isBefore(time, askedAt)) return time;
  }
}

inline void reportReleases() {
  const Mask mask = buttons::released;
  if (!mask) return;
  const Micros time = catchUp();
  buttons::arm(mask);
  sendChange(false, mask, time);
}

inline void reportProbe() { sendStamp(Probe, digits::answered, catchUp()); }

static void writeDigits() {
  const bool isWrite = bodyLength >= 3 && (body[2] & 0x38) == 0;
  if (!isWrite) return;
  const uint8_t address = body[1];
  uint8_t count = 0;
  for (uint8_t at = 3; at + 1 < bodyLength; at += 2) body[count++] = body[at] | body[at + 1] << 7;
  digits::write(address, body, count);
}

static void obeySysex() {
  switch (body[0]) {
    case Clock: if (bodyLength == 2) sendStamp(Clock, body[1], catchUp()); break;
    case Probe: if (bodyLength == 2) digits::write(body[1], body, 0, digits::StopAndTell); break;
    case Rejected: if (bodyLength == 1) sendRejected(); break;
    case Describe: if (bodyLength == 1) sendDescription(); break;
    case Firmware: sendFirmware(); break;
    case CapabilityQuery: sendPins(CapabilityReply); break;
    case AnalogQuery: sendPins(AnalogReply); break;
    case I2cRequest: writeDigits(); break;
  }
}

// Only lamps are ever written, and no message changes a pin's mode, so none can short a button.
static void obeyShort() {
  const uint8_t kind = command & 0xF0, port = command & 0x0F;
  if (kind == ReportDigital) {
    reporting[port] = body[0];
    return sendPort(port);
  }
  const uint8_t levels = body[0] | body[1] << 7;
  for (uint8_t pin : LAMP_PINS) {
    if (kind == DigitalPort && pin >> 3 == port) digitalWrite(pin, levels >> (pin & 7) & 1 ? HIGH : LOW);
    if (command == DigitalPin && pin == body[0]) digitalWrite(pin, body[1] ? HIGH : LOW);
  }
}

static void reset() {
  for (bool &port : reporting) port = false;
  for (uint8_t pin : LAMP_PINS) digitalWrite(pin, LOW);
}

// Any byte with its top bit set ends what came before, so half a message spoils only itself.
inline void hear(uint8_t value) {
  if (value & 0x80) {
    if (value == EndSysex && command == StartSysex && bodyLength > 0) obeySysex();
    if (value == ReportVersion) sendVersion();
    if (value == SystemReset) reset();
    command = value;
    bodyLength = 0;
    return;
  }
  if (bodyLength == sizeof body) command = 0;
  if (!command) return;
  body[bodyLength++] = value;
  const uint8_t needed = (command & 0xE0) == ReportAnalog ? 1 : 2;
  if (command != StartSysex && bodyLength == needed) {
    obeyShort();
    command = 0;
  }
}

}  // namespace messages
