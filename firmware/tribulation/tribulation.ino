// Tribulation's buzzer box, for the Arduino Uno and Nano (ATmega328P at 16 MHz).
// It speaks Firmata, and adds a timestamp to every press. docs/serial.md has the messages.
//
// It uses no library, so that every interrupt that could delay a stamp is here and is short.

#include <avr/sleep.h>

#include "buttons.h"
#include "messages.h"
#include "serial_line.h"
#include "stopwatch.h"
#include "two_wire.h"

void setup() {
  TIMSK0 = 0;  // The Arduino IDE starts millis(), whose interrupt would delay stamps.
  stopwatch::begin();
  buttons::begin();
  serial_line::begin();
  two_wire::begin();
  set_sleep_mode(SLEEP_MODE_IDLE);
  sei();
  messages::announce();
}

void loop() {
  messages::reportPresses();
  if (stopwatch::takeTick()) messages::reportReleases(buttons::settle());
  if (serial_line::hasByte()) messages::hear(serial_line::read());

  // The instruction after sei() always runs, so no interrupt can slip in before the sleep.
  cli();
  if (!buttons::hasPress() && !serial_line::hasByte() && !stopwatch::ticked) {
    sleep_enable();
    sei();
    sleep_cpu();
    sleep_disable();
  }
  sei();
}

#ifndef ARDUINO
int main() {
  setup();
  for (;;) loop();
}
#endif
