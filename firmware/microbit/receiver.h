// The micro:bit on the laptop: it finds a free channel, and beats the time on it.
#pragma once
#include "radio.h"
#include "roster.h"

namespace receiver {

using namespace packets;
using stopwatch::milliseconds;

const Ticks HOST_IS_GONE = milliseconds(5000);
const Ticks MARGIN = 700;
// Trouble is a stranger's packet or a missing report. Of two classes that meet, the smaller moves first.
const uint32_t FRAMES_JUDGED = 32, TROUBLE_BORNE = 3, TROUBLE_BORNE_EACH = 20;

// What it does when `due` comes.
static enum { END_SURVEY, SEND_BEACON, LISTEN } next;
static Ticks due;

static Beacon beacon;
static bool handingOut;
static Ticks hostSpokeAt;
static uint32_t channel, trouble, framesJudged;
static uint32_t admitted[DOORS];

inline bool isOn() { return beacon.set != 0; }

// Its length is random, so that of two that start together one is first, and is heard by the other.
static void survey(uint32_t candidate, Ticks now) {
  channel = candidate % radio::CHANNELS;
  radio::listen(channel, radio::BOTH);
  trouble = framesJudged = 0;
  next = END_SURVEY;
  due = now + 3 * FRAME + (chip::random() & 0xFFFF);
}

static void moveOn(Ticks now) {
  roster::excuseSilence();
  survey(channel + 1 + chip::random() % 4, now);
}

inline void serve(uint32_t set, bool isOpen, Ticks now) {
  if (set != beacon.set) {
    beacon.set = set;
    // The moment at which the host first speaks differs every time.
    beacon.run = chip::random() + now;
    roster::forget();
    survey(0, now);
  }
  handingOut = isOpen;
  hostSpokeAt = now;
}

static void hear(const radio::Arrival &arrival) {
  const Report &report = arrival.report;
  const bool isOurs = next == SEND_BEACON && isSound(report, reportKey(beacon.set, beacon.run, beacon.frame));
  if (!isOurs) trouble++;
  else if (report.slot < SLOTS) roster::hear(report);
  else admitted[report.slot % DOORS] = report.id;
}

static void openDoors() {
  for (uint32_t door = 0; door < DOORS; door++) {
    const roster::Buzzer *buzzer = admitted[door] ? roster::admit(admitted[door]) : nullptr;
    beacon.admitted[door] = buzzer ? buzzer->id : 0;
    beacon.slotsGiven[door] = buzzer ? buzzer - roster::buzzers : 0;
    admitted[door] = 0;
  }
}

static void sendBeacon(Ticks now) {
  openDoors();
  const roster::Attendance attendance = roster::endFrame(beacon.slots);
  trouble += attendance.missing;
  if (trouble > TROUBLE_BORNE + TROUBLE_BORNE_EACH * attendance.live) return moveOn(now);
  if (++framesJudged == FRAMES_JUDGED) trouble = framesJudged = 0;

  beacon.frame = due + MARGIN;
  beacon.isOpen = handingOut;
  seal(beacon, BEACON_KEY);
  // Two receivers whose beacons always overlap would get no buzzers, and never hear each other.
  const bool staysQuiet = attendance.live == 0 && chip::random() % 16 == 0;
  if (!staysQuiet) radio::sendAt(beacon.frame, channel, radio::BEACONS, &beacon);
  next = LISTEN;
  due = beacon.frame + BEACON_ENDS + 50;
}

// Returns when it next has something to do.
inline Ticks step(Ticks now) {
  // Its buzzers then show that they have lost it, and it is a buzzer again itself.
  if (now - hostSpokeAt > HOST_IS_GONE) chip::restart();
  radio::readArrivals(hear);
  if (next == END_SURVEY && trouble > 0) moveOn(now);
  if (!stopwatch::reached(now, due)) return due;
  if (next == LISTEN) {
    radio::listen(channel, radio::BOTH);
    next = SEND_BEACON;
    due = beacon.frame + FRAME - MARGIN;
  } else {
    sendBeacon(now);
  }
  return due;
}

}  // namespace receiver
