// Tribulation's buzzers, for any board that the Arduino IDE supports. It needs no library.
// On an Uno R3 or a classic Nano, flash from Tribulation instead: that firmware times more finely.
//
// Choose your board under Tools, and upload. If you wire it another way, change its table first:
//   BUTTON_PINS  One to twelve buzzers, in the order of the teams, and last the reveal button.
//   LAMP_PINS    In the same order. Leave the later teams out if they have no lamp.
//   DIGITS_PINS  The display's SDA and SCL. Any two pins will do.

#if defined(ARDUINO_AVR_MEGA2560) || defined(ARDUINO_AVR_MEGA) || defined(ARDUINO_SAM_DUE)
// A Mega takes longer to read a PWM pin, so the buttons are on others.
constexpr uint8_t BUTTON_PINS[] = {22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34};
constexpr uint8_t LAMP_PINS[] = {38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49};
constexpr uint8_t DIGITS_PINS[] = {20, 21};
#elif defined(ARDUINO_ARCH_RP2040)  // The Pico. Its pins take 3.3 V, never 5 V.
constexpr uint8_t BUTTON_PINS[] = {2, 3, 4, 5, 6, 7, 8};
constexpr uint8_t LAMP_PINS[] = {9, 10, 11, 12, 13, 14};
constexpr uint8_t DIGITS_PINS[] = {16, 17};
#else  // Boards with an Uno's or a Nano's pins. An ESP32 needs others: 6 to 11 may hold its program.
constexpr uint8_t BUTTON_PINS[] = {2, 3, 4, 5, 6, 7, 8};
constexpr uint8_t LAMP_PINS[] = {9, 10, 11, 12, 13, A0};
constexpr uint8_t DIGITS_PINS[] = {A4, A5};
#endif

// Nothing below needs changing. docs/developer/serial.md explains it.

#include "buttons.h"
#include "digits.h"
#include "messages.h"
#include "wiring.h"

void setup() {
  // It never waits for the port to be opened: on native USB that may be hours later, and more than once.
  Serial.begin(57600);
  for (uint8_t pin : LAMP_PINS) pinMode(pin, OUTPUT);
  digits::begin();
  buttons::begin();
  messages::announce();
}

// Each step is short, or looks at the buttons as it goes.
void loop() {
  messages::reportPresses();
  messages::reportReleases();
  if (Serial.available()) messages::hear(Serial.read());
  else if (digits::step()) messages::reportProbe();
}
