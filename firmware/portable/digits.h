// I2C writes for the digits, one change of a pin at a time. The Wire library would keep the sketch
// from its buttons for a millisecond, can hang on a shorted wire, and on a Leonardo takes D2 and D3.
#pragma once
#include <Arduino.h>

namespace digits {

const uint8_t DATA_PIN = DIGITS_PINS[0];
const uint8_t CLOCK_PIN = DIGITS_PINS[1];

// The queue holds bytes, and these.
enum : uint16_t { Start = 0x100, Stop, StopAndTell };
const uint8_t PLACES = 64;

static uint16_t queue[PLACES];
static uint8_t first;
static uint8_t waiting;
static uint8_t phase;
// Whether the last write was acknowledged.
static bool answered;

// A line is pulled low or let go, and never driven high, so a short does no harm.
static void put(uint8_t pin, bool high) {
  if (!high) digitalWrite(pin, LOW);
  pinMode(pin, high ? INPUT_PULLUP : OUTPUT);
  delayMicroseconds(5);
}

inline void begin() {
  put(DATA_PIN, true);
  put(CLOCK_PIN, true);
}

static void add(uint16_t item) { queue[(first + waiting++) % PLACES] = item; }

// A write that finds no room is dropped: the host sends everything again and again.
static void write(uint8_t address, const uint8_t *bytes, uint8_t count, uint16_t ending = Stop) {
  const uint8_t keptForProbe = ending == Stop ? 3 : 0;
  if (waiting + count + 3 + keptForProbe > PLACES) return;
  add(Start);
  add(address << 1);
  while (count--) add(*bytes++);
  add(ending);
}

// These three return whether that was their last phase.
static bool start() {
  if (phase == 0) answered = digitalRead(DATA_PIN) == HIGH;
  put(phase == 0 ? DATA_PIN : CLOCK_PIN, false);
  return phase == 1;
}

static bool stop() {
  put(phase == 1 ? CLOCK_PIN : DATA_PIN, phase > 0);
  return phase == 2;
}

// Four phases to a bit spare a division. The ninth bit is the display's answer.
static bool send(uint8_t value) {
  const uint8_t place = phase >> 2, part = phase & 3;
  if (part == 0) put(DATA_PIN, place == 8 || (value << place & 0x80));
  else if (part != 2) put(CLOCK_PIN, part == 1);
  else if (place == 8 && digitalRead(DATA_PIN) == HIGH) answered = false;
  return place == 8 && part == 3;
}

// Returns whether a probe has just ended.
inline bool step() {
  if (!waiting) return false;
  const uint16_t item = queue[first];
  const bool isDone = item < Start ? send(item) : item == Start ? start() : stop();
  phase = isDone ? 0 : phase + 1;
  if (!isDone) return false;
  first = (first + 1) % PLACES;
  waiting--;
  return item == StopAndTell;
}

}  // namespace digits
