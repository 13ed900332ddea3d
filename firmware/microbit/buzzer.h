// A micro:bit in a child's hand: it finds its receiver, keeps to its clock, and reports in its slot.
#pragma once
#include "buttons.h"
#include "radio.h"
#include "screen.h"

namespace buzzer {

using namespace packets;
using stopwatch::milliseconds;

// Without a beacon it still reports for this many frames, in which clocks drift by 32 µs at most.
const uint32_t MOST_MISSED = 8;
const Ticks GIVES_UP_SLOT = milliseconds(1000);
// While its own receiver is only being replugged, a class next door cannot take it.
const Ticks LOYAL_FOR = milliseconds(30000);
const Ticks PRESS_LASTS = milliseconds(1000);
const Ticks PRESS_BINDS_FOR = milliseconds(1500);
// A whole class may be knocking at once.
const Ticks FIRST_PRESS_LASTS = milliseconds(5000);
const Ticks MARGIN = 300;

const Ticks DWELL = FRAME + milliseconds(2);
// Three sweeps are all but sure to have heard the loudest receiver.
const uint32_t DWELLS_TO_CHOOSE = 3 * radio::CHANNELS;
// Listening is what drains the batteries, so after a minute it rests between sweeps.
const uint32_t DWELLS_TO_TIRE = milliseconds(60000) / DWELL;
const Ticks REST = milliseconds(2000);

// What it does when `due` comes.
static enum { SEARCH, LISTEN, MISS_BEACON, SPEAK } next;
static Ticks due;

static uint32_t set, run, channel;
static Ticks offset;  // The receiver's clock less ours.
static Ticks frame;   // When the present one began, on our clock.
static uint32_t missed, dwells;
static bool hasSlot, isLoyal;
static uint32_t slot;
static uint8_t told;  // Its slot's byte in the last beacon.
static Ticks heardAt;
static uint32_t framesToKnock, knockSpread;
static struct { uint32_t set, faintness; Ticks at; } loudest;

const uint32_t MOST_PRESSES = 4;
static Ticks presses[MOST_PRESSES];
static uint32_t pressCount;
static Report report;

inline void begin() {
  due = stopwatch::read();
  if (!buttons::bothAreHeld()) set = keepsake::read();
}

static void dropPress() {
  for (uint32_t place = 1; place < pressCount; place++) presses[place - 1] = presses[place];
  pressCount--;
  report.hasPress = false;
}

static void notePress(Ticks time) {
  if (next == SEARCH && !isLoyal) pressCount = 0;
  if (pressCount < MOST_PRESSES) presses[pressCount++] = time;
  if (next != SEARCH || dwells < DWELLS_TO_TIRE) return;
  dwells = 0;
  due = time;
}

static void search(Ticks now) {
  if (++dwells > DWELLS_TO_TIRE && dwells % (2 * radio::CHANNELS) == 0) {
    radio::stop();
    due = now + REST;
    return;
  }
  channel = (channel + 1) % radio::CHANNELS;
  radio::listen(channel, radio::BEACONS);
  due = now + DWELL;
}

// A press binds it to the nearest receiver, if that one is handing out.
static void consider(const radio::Arrival &arrival) {
  const Beacon &beacon = arrival.beacon;
  const Ticks now = stopwatch::read();
  const bool isStale = now - loudest.at > milliseconds(1000) || !loudest.set;
  if (beacon.set != loudest.set && arrival.faintness >= loudest.faintness && !isStale) return;
  loudest = {beacon.set, arrival.faintness, now};
  const bool isAsked = pressCount > 0 && now - presses[0] < PRESS_BINDS_FOR;
  if (!beacon.isOpen || !isAsked || isLoyal || dwells < DWELLS_TO_CHOOSE) return;
  set = beacon.set;
  run = beacon.run;
  keepsake::write(set);
  due = stopwatch::read() + 2 * DWELL;
}

static void awaitFrame() {
  frame += FRAME;
  next = LISTEN;
  due = frame - MARGIN;
}

// Those without a slot knock at a random door, less and less often, so that a crowd thins out.
static void awaitTurn() {
  radio::stop();
  report.hasPress = false;
  if (!hasSlot) {
    if (framesToKnock-- > 0) return awaitFrame();
    knockSpread = (2 * knockSpread + 1) & 7;
    framesToKnock = chip::random() & knockSpread;
    slot = SLOTS + chip::random() % DOORS;
  }
  next = SPEAK;
  due = frame + slotStart(slot) - MARGIN;
}

static void follow(const Beacon &beacon, Ticks began) {
  if (beacon.run != run) {
    // The receiver that has gone may already have passed these presses on.
    pressCount = 0;
    hasSlot = false;
    run = beacon.run;
  }
  // A beacon that does not fit the clock is a copy of an old one.
  if (hasSlot && !stopwatch::within(beacon.frame, began + offset, milliseconds(1))) return;
  offset = beacon.frame - began;
  frame = began;
  missed = 0;
  if (hasSlot && beacon.slots[slot] & HEARD) {
    heardAt = began;
    isLoyal = true;
    if (report.hasPress) dropPress();
  }
  for (uint32_t door = 0; door < DOORS && !hasSlot; door++) {
    if (beacon.admitted[door] != chip::id()) continue;
    slot = beacon.slotsGiven[door];
    hasSlot = true;
    heardAt = began;
    framesToKnock = knockSpread = 0;
  }
  if (hasSlot) told = beacon.slots[slot];
  awaitTurn();
}

static void hear(const radio::Arrival &arrival) {
  if (!isSound(arrival.beacon, BEACON_KEY)) return;
  if (arrival.beacon.set == set) follow(arrival.beacon, arrival.addressAt - ADDRESS_ENDS);
  else if (next == SEARCH) consider(arrival);
}

static void speak() {
  report.slot = slot;
  report.id = chip::id();
  report.hasPress = hasSlot && pressCount > 0;
  report.pressedAt = presses[0] + offset;
  const uint32_t carried = report.hasPress;
  report.clearUpTo = (pressCount > carried ? presses[carried] : buttons::decidedUpTo) + offset;
  seal(report, reportKey(set, run, frame + offset));
  radio::sendAt(frame + slotStart(slot), channel, radio::REPORTS, &report);
  awaitFrame();
}

static void act(Ticks now) {
  if (next == SEARCH) return search(now);
  if (next == SPEAK) return speak();
  if (next == LISTEN) {
    radio::listen(channel, radio::BEACONS);
    next = MISS_BEACON;
    due = frame + BEACON_ENDS + MARGIN / 2;
  } else if (++missed <= MOST_MISSED) {
    awaitTurn();
  } else {
    report.hasPress = false;
    dwells = 0;
    next = SEARCH;
  }
}

// Returns when it next has something to do.
inline Ticks step(Ticks now) {
  for (Ticks time; buttons::takePress(time);) notePress(time);
  if (now - heardAt > GIVES_UP_SLOT) hasSlot = false;
  if (now - heardAt > LOYAL_FOR) isLoyal = false;
  if (pressCount > 0 && now - presses[0] > (isLoyal ? PRESS_LASTS : FIRST_PRESS_LASTS)) dropPress();
  radio::readArrivals(hear);
  if (stopwatch::reached(now, due)) act(now);
  return due;
}

inline screen::Picture picture(Ticks now) {
  const uint32_t team = told & TEAM;
  if (!hasSlot) return screen::LOST;
  if (told & LOCKED) return screen::LOCKED;
  const screen::Picture shape = team < sizeof screen::SHAPES / sizeof *screen::SHAPES ? screen::SHAPES[team] : screen::NO_TEAM;
  if (!(told & WON)) return shape;
  // Its shape blinks dark on a bright screen, twice a second.
  return now >> 18 & 1 ? screen::ALL_LIT : screen::ALL_LIT ^ shape;
}

}  // namespace buzzer
