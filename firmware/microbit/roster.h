// The buzzers that a receiver has met, and what it tells the host of them.
#pragma once
#include "messages.h"
#include "packets.h"

namespace roster {

using namespace packets;

// In frames. One that has lost the beacon gets three sweeps of the channels to find it again.
const uint32_t LIVE_FOR = 36;
// A buzzer gives its slot up well before that may go to another.
const uint32_t SLOT_KEPT_FOR = 100;
// A repeated press is stamped within microseconds of itself. One button cannot be pressed this fast.
const Ticks SAME_PRESS = stopwatch::milliseconds(10);
const Ticks LONGEST_WAIT = stopwatch::milliseconds(900);

struct Buzzer {
  uint32_t id;
  uint32_t history;  // A bit for each frame in which it was heard, the latest lowest.
  uint32_t silentFor;
  Ticks pressedAt;
  Ticks clearUpTo;
  uint8_t shows;
  bool isLive, isHeard, hasPressed, isNews;
};

static Buzzer buzzers[SLOTS];
static uint32_t count;
static bool anyNews;

const uint32_t MOST_QUESTIONS = 8;
static struct { Ticks at; uint8_t token; } questions[MOST_QUESTIONS];
static uint32_t asked, answered;

static Buzzer *find(uint32_t id) {
  for (Buzzer *buzzer = buzzers; buzzer < buzzers + count; buzzer++) {
    if (buzzer->id == id) return buzzer;
  }
  return nullptr;
}

// Null if every slot is in use.
static Buzzer *admit(uint32_t id) {
  Buzzer *buzzer = find(id);
  if (!buzzer) {
    buzzer = buzzers + (count < SLOTS ? count++ : 0);
    while (count == SLOTS && buzzer->id && buzzer->silentFor < SLOT_KEPT_FOR) {
      if (++buzzer == buzzers + SLOTS) return nullptr;
    }
    buzzer->id = id;
    buzzer->shows = TEAM;
    buzzer->hasPressed = false;
  }
  buzzer->silentFor = 0;
  return buzzer;
}

inline void forget() {
  for (Buzzer &buzzer : buzzers) buzzer.id = buzzer.isLive = buzzer.isHeard = 0;
  count = 0;
}

static void setLive(Buzzer &buzzer, bool isLive) {
  if (buzzer.isLive == isLive) return;
  buzzer.isLive = isLive;
  buzzer.history = isLive ? ~0u : 0;
  anyNews = buzzer.isNews = true;
}

inline void hear(const Report &report) {
  Buzzer &buzzer = buzzers[report.slot];
  if (buzzer.id != report.id) return;
  setLive(buzzer, true);
  buzzer.silentFor = 0;
  const bool isRepeat = buzzer.hasPressed && stopwatch::within(report.pressedAt, buzzer.pressedAt, SAME_PRESS);
  if (report.hasPress && !isRepeat) {
    // With no room on the line it goes unacknowledged, and so comes again.
    if (serial_line::outgoing.length() > serial_line::Queue::SIZE * 3 / 4) return;
    messages::stamp(messages::PRESS, 0, report.pressedAt).add(buzzer.id, 4).end();
    buzzer.hasPressed = true;
    buzzer.pressedAt = report.pressedAt;
  }
  buzzer.isHeard = true;
  buzzer.clearUpTo = report.clearUpTo;
}

struct Attendance {
  uint32_t live, missing;
};

// Fills in each slot's byte of the next beacon.
inline Attendance endFrame(uint8_t *slots) {
  Attendance attendance = {0, 0};
  for (Buzzer *buzzer = buzzers; buzzer < buzzers + count; buzzer++) {
    *slots++ = buzzer->shows | (buzzer->isHeard ? HEARD : 0);
    if (++buzzer->silentFor > LIVE_FOR) setLive(*buzzer, false);
    attendance.live += buzzer->isLive;
    attendance.missing += buzzer->isLive && buzzer->silentFor > 1;
    buzzer->history = buzzer->history << 1 | buzzer->isHeard;
    buzzer->isHeard = false;
  }
  return attendance;
}

// They need time to follow the receiver to another channel.
inline void excuseSilence() {
  for (Buzzer &buzzer : buzzers) {
    if (buzzer.isLive) buzzer.silentFor = 0;
  }
}

inline void show(uint32_t id, uint8_t team, uint8_t state) {
  Buzzer *buzzer = find(id);
  if (buzzer) buzzer->shows = (team < TEAM ? team : +TEAM) | (state == 1 ? WON : 0) | (state == 2 ? LOCKED : 0);
}

inline void tellAll() {
  for (uint32_t slot = 0; slot < count; slot++) anyNews = buzzers[slot].isNews = true;
}

// With too many waiting, the newest is replaced: an answer also settles every earlier question.
inline void ask(uint8_t token, Ticks now) {
  if (asked - answered == MOST_QUESTIONS) asked--;
  questions[asked++ % MOST_QUESTIONS] = {now, token};
}

static bool allAreClear(Ticks time) {
  for (Buzzer *buzzer = buzzers; buzzer < buzzers + count; buzzer++) {
    if (buzzer->isLive && !stopwatch::reached(buzzer->clearUpTo, time)) return false;
  }
  return true;
}

static void tellOf(Buzzer &buzzer) {
  uint32_t heard = 0;
  for (uint32_t bits = buzzer.history; bits; bits >>= 1) heard += bits & 1;
  const uint32_t quality = !buzzer.isLive ? 0 : heard ? heard * 100 / 32 : 1;
  messages::Checked(messages::BUZZER).add(buzzer.id, 4).add(quality).end();
  buzzer.isNews = false;
}

// News waits for a quiet line, so that it never holds up a press.
inline void tellHost(Ticks now) {
  if (answered != asked) {
    const auto &question = questions[answered % MOST_QUESTIONS];
    if (now - question.at >= LONGEST_WAIT || allAreClear(question.at)) {
      messages::stamp(messages::HEARD, question.token, now).end();
      answered++;
    }
  }
  if (!anyNews || serial_line::isSending) return;
  for (uint32_t slot = 0; slot < count; slot++) {
    if (buzzers[slot].isNews) return tellOf(buzzers[slot]);
  }
  anyNews = false;
}

}  // namespace roster
