// What goes over the air, and when. docs/developer/radio.md gives the reasons.
#pragma once
#include "stopwatch.h"

namespace packets {

using stopwatch::Ticks;

// A frame is the receiver's beacon, a slot for each buzzer, and a few doors at which others knock.
const uint32_t SLOTS = 40, DOORS = 4;
const Ticks FRAME = stopwatch::milliseconds(20);
// The radio takes 130 to 140 µs to start, and then 8 µs a byte: 5 up to the address's end, and 87 in all.
const Ticks ADDRESS_ENDS = 175, BEACON_ENDS = 831;
constexpr Ticks slotStart(uint32_t slot) { return 1400 + 400 * slot; }

// A slot's byte in the beacon: its team, its state, and whether its report in the last frame was heard.
enum : uint8_t { TEAM = 0x0F, WON = 0x10, LOCKED = 0x20, HEARD = 0x80 };

// Times are on the receiver's clock. The radio itself reads `length`, which counts what follows it.
struct Beacon {
  uint8_t length;
  bool isOpen;
  uint32_t set;
  uint32_t run;  // Drawn anew whenever the receiver starts, as its slots and its clock are then new.
  Ticks frame;
  uint32_t admitted[DOORS];
  uint8_t slotsGiven[DOORS];
  uint8_t slots[SLOTS];
  uint32_t seal;
};

struct Report {
  uint8_t length;
  uint8_t slot;  // From SLOTS, a door.
  bool hasPress;
  uint32_t id;
  Ticks pressedAt;
  Ticks clearUpTo;  // It has no other press from before this.
  uint32_t seal;
};

// Every step can be undone, so a change to any one word always changes the result.
template <typename Packet>
static uint32_t sealOf(const Packet &packet, uint32_t key) {
  for (const uint32_t *word = (const uint32_t *)&packet; word != &packet.seal; word++) {
    key = (key ^ *word) * 0x9E3779B1;
    key ^= key >> 15;
  }
  return key;
}

// Changing this makes micro:bits with an older program deaf to a newer one.
const uint32_t BEACON_KEY = 1;

// A report is good for one frame of one receiver, so a copy or a neighbour's fails like a damaged one.
inline uint32_t reportKey(uint32_t set, uint32_t run, Ticks frame) { return (set * 0x85EBCA6B ^ run) + frame; }

template <typename Packet>
inline void seal(Packet &packet, uint32_t key) {
  packet.length = sizeof packet - 1;
  packet.seal = sealOf(packet, key);
}

template <typename Packet>
inline bool isSound(const Packet &packet, uint32_t key) {
  return packet.length == sizeof packet - 1 && packet.seal == sealOf(packet, key);
}

}  // namespace packets
