// The radio. The stopwatch starts each packet and times its arrival, so neither waits for the processor.
#pragma once
#include "packets.h"

namespace radio {

using chip::reg;
using stopwatch::Ticks;

// Megahertz above 2400. The first four lie beside Wi-Fi's channels 1, 6 and 11.
const uint32_t CHANNELS = 8;
const uint8_t FREQUENCIES[CHANNELS] = {78, 74, 24, 50, 70, 46, 20, 4};

// Each kind has its own address, so that buzzers need not hear one another.
enum Kind : uint32_t { BEACONS = 1, REPORTS = 2, BOTH = 3 };

enum : uint32_t {
  RXEN = 0x40001004, START = 0x40001008, END = 0x4000110C, SHORTS = 0x40001200, INTENSET = 0x40001304,
  CRCSTATUS = 0x40001400, PACKETPTR = 0x40001504, FREQUENCY = 0x40001508, TXPOWER = 0x4000150C,
  MODE = 0x40001510, PCNF0 = 0x40001514, PCNF1 = 0x40001518, BASE0 = 0x4000151C, BASE1 = 0x40001520,
  PREFIX0 = 0x40001524, TXADDRESS = 0x4000152C, RXADDRESSES = 0x40001530, CRCCNF = 0x40001534,
  CRCPOLY = 0x40001538, CRCINIT = 0x4000153C, RSSISAMPLE = 0x40001548, DATAWHITEIV = 0x40001554,
  POWER = 0x40001FFC, PPI_CHEN = 0x4001F500,
};
enum : uint32_t { READY_START = 1 << 0, END_DISABLE = 1 << 1, ADDRESS_RSSISTART = 1 << 4, ON_END = 1 << 3 };
enum : uint32_t { STOPWATCH_SENDS = 1 << 20, STOPWATCH_TIMES_ADDRESS = 1 << 26 };

struct Arrival {
  union {
    packets::Beacon beacon;
    packets::Report report;
  };
  Ticks addressAt;
  uint32_t faintness;  // In decibels below a milliwatt.
};

const uint32_t INBOX = 8;
static Arrival inbox[INBOX];
static volatile uint32_t arrived, taken;

static void onPacket() {
  if (!chip::takeEvent(END)) return;
  if (reg(CRCSTATUS) && arrived - taken < INBOX - 1) {
    inbox[arrived % INBOX].addressAt = reg(stopwatch::ADDRESS_CAME_AT);
    inbox[arrived % INBOX].faintness = reg(RSSISAMPLE);
    arrived = arrived + 1;
    reg(PACKETPTR) = (uint32_t)&inbox[arrived % INBOX];
    chip::woken = true;
  }
  reg(START) = 1;
}

template <typename Reader>
inline void readArrivals(Reader read) {
  for (; taken != arrived; taken = taken + 1) {
    chip::barrier();
    read(inbox[taken % INBOX]);
    chip::barrier();
  }
}

// Cutting its power stops it at once, whatever it was doing, and clears its registers.
static void stop() {
  reg(PPI_CHEN) = 0;
  reg(POWER) = 0;
  (void)+reg(POWER);
  reg(POWER) = 1;
}

// 1 Mbit/s at +4 dBm: a 4-byte address, a length, the whitened bytes and a 16-bit CRC.
static void tune(uint32_t channel) {
  stop();
  reg(FREQUENCY) = FREQUENCIES[channel];
  reg(MODE) = 0;
  reg(TXPOWER) = 4;
  reg(PCNF0) = 8;
  reg(PCNF1) = 1 << 25 | 3 << 16 | (sizeof(packets::Beacon) - 1);
  reg(BASE0) = 0x72B46900;
  reg(BASE1) = 0x4D9A3600;
  reg(PREFIX0) = 0xC59C;
  reg(CRCCNF) = 2;
  reg(CRCPOLY) = 0x11021;
  reg(CRCINIT) = 0xFFFF;
  reg(DATAWHITEIV) = 0x65;
}

static void listen(uint32_t channel, Kind kinds) {
  tune(channel);
  reg(RXADDRESSES) = kinds;
  reg(PACKETPTR) = (uint32_t)&inbox[arrived % INBOX];
  reg(SHORTS) = READY_START | ADDRESS_RSSISTART;
  reg(INTENSET) = ON_END;
  reg(PPI_CHEN) = STOPWATCH_TIMES_ADDRESS;
  reg(RXEN) = 1;
}

// If the time has already passed, nothing is sent, so a late packet cannot spoil another's slot.
static void sendAt(Ticks time, uint32_t channel, Kind kind, const void *packet) {
  chip::barrier();
  tune(channel);
  reg(TXADDRESS) = kind == BEACONS ? 0 : 1;
  reg(PACKETPTR) = (uint32_t)packet;
  reg(SHORTS) = READY_START | END_DISABLE;
  reg(stopwatch::SEND_AT) = time;
  reg(PPI_CHEN) = STOPWATCH_SENDS;
}

}  // namespace radio
