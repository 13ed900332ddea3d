// Tribulation's wireless buzzer, for the BBC micro:bit V1 and V2. Every one runs this program, and
// the one that a host speaks to becomes the receiver. docs/developer/radio.md has the messages.

#include "buzzer.h"
#include "receiver.h"

using stopwatch::Ticks;

static void obey(const uint8_t *body, uint32_t length, Ticks now) {
  using namespace messages;
  const uint8_t kind = body[0];
  if (kind == FIRMWARE) sendFirmware();
  if (kind == CLOCK && length == 2) stamp(CLOCK, body[1], now).end();
  if (kind == HEARD && length == 2) roster::ask(body[1], now);
  if (kind == BUZZER && length == 1) roster::tellAll();
  if (kind == SHOW && length == 7) roster::show(readNumber(body + 1), body[5], body[6]);
  if (kind == HOST && length == 6 && readNumber(body + 1)) receiver::serve(readNumber(body + 1), body[5], now);
}

static void loop() {
  // The time is read after the byte has come, as Clock and Heard must not speak of an earlier one.
  messages::read([](const uint8_t *body, uint32_t length) { obey(body, length, stopwatch::read()); });
  const Ticks now = buttons::follow();
  const Ticks due = receiver::isOn() ? receiver::step(now) : buzzer::step(now);
  if (stopwatch::reached(now, screen::due)) {
    screen::lightNextRow(now, receiver::isOn() ? screen::RECEIVER : buzzer::picture(now));
  }
  roster::tellHost(now);
  stopwatch::sleepUntil(stopwatch::sooner(due, screen::due));
}

// From microbit.ld.
extern uint32_t variablesStart[], variablesEnd[], stackTop[];

extern "C" [[noreturn]] void start() {
  for (uint32_t *word = variablesStart; word < variablesEnd; word++) *word = 0;
  chip::barrier();
  chip::begin();
  stopwatch::begin();
  screen::begin();
  buttons::begin();
  buzzer::begin();
  serial_line::begin();
  chip::enable(chip::RADIO);
  messages::sendVersion();
  messages::sendFirmware();
  for (;;) loop();
}

// Any fault restarts it. No entry may be 0: the V2's USB chip would refuse the file as a V1's.
constexpr auto fault = chip::restart;
__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  void (*exceptions[15])();
  void (*interrupts[9])();
} VECTORS = {
    stackTop,
    {start, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault},
    {fault, radio::onPacket, serial_line::onByte, fault, fault, fault, buttons::onEdge, fault, stopwatch::onAlarm},
};
