// Tribulation's buzzer box, for the Arduino Uno and Nano (ATmega328P at 16 MHz).
// It speaks Firmata, and adds a timestamp to every press. docs/developer/serial.md has the messages.
//
// It uses no library, so that every interrupt that could delay a stamp is here and is short.

#include <avr/sleep.h>

#include "buttons.h"
#include "edges.h"
#include "messages.h"
#include "serial_line.h"
#include "stopwatch.h"
#include "two_wire.h"

void setup() {
  TIMSK0 = 0;  // The Arduino IDE starts millis(), whose interrupt would delay stamps.
  stopwatch::begin();
  serial_line::begin();
  two_wire::begin();
  set_sleep_mode(SLEEP_MODE_IDLE);
  sleep_enable();
  edges::begin();
  sei();
  messages::announce();
}

void loop() {
  messages::reportPresses();
  messages::reportReleases(buttons::released);
  if (serial_line::hasByte()) messages::hear(serial_line::read());
  buttons::sleepUnless([] { return serial_line::hasByte(); });
}

#ifndef ARDUINO
int main() {
  setup();
  for (;;) loop();
}
#endif
