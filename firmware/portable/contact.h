// Tells one button's presses from the noise on its cable, knowing only what each look has shown.
#pragma once
#include <Arduino.h>

struct Contact {
  typedef uint32_t Micros;

  static const Micros PROOF_US = 400;
  // A closure seen for less than this is a glimpse: it may have been a spike, or the end of a bounce.
  static const Micros GLIMPSE_US = 38;
  static const Micros BOUNCE_US = 600;
  static const uint8_t MOST_BOUNCES = 4;
  // A bounce that closes between two looks is missed, and joins the gaps on either side of it.
  static const Micros LONGEST_GAP_US = 2 * BOUNCE_US + 300;
  // After a closure that was too long for a spike, even two may be missed.
  static const Micros SPIKE_US = 250;
  static const Micros LONGEST_GAP_AFTER_TOUCH_US = 3 * BOUNCE_US + 500;
  static const Micros LONGEST_DOUBT_US = 6000;
  static const Micros RELEASE_US = 20000;
  // More glimpses than bounces before a press are a burst. After any spike, none is trusted for a while.
  static const Micros WARY_US = 5000;

  // Held comes first: a button that is down at power-on counts only once it has been released.
  enum State : uint8_t { Held, Ready, InDoubt, Pressed };

  State state;
  bool closed;
  bool proved;  // The present closure has lasted for PROOF_US.
  bool lasted;  // It is more than a glimpse.
  bool touched;
  bool wary;
  uint8_t bounces;
  uint8_t glimpses;
  uint8_t rejected;
  Micros closedAt;
  Micros openedAt;  // The end of the last closure that mattered.
  Micros rejectedAt;
  Micros firstEdge;

  // Returns whether the closure has now lasted long enough to be proved.
  bool see(bool isClosed, Micros now) {
    if (closed && isClosed) {
      if (proved) return false;
      lasted = now - closedAt >= GLIMPSE_US;
      if (now - closedAt >= SPIKE_US) touched = true;
      return now - closedAt >= PROOF_US;
    }
    if (wary && now - rejectedAt > WARY_US) wary = false;
    if (closed) open(now);
    if (state == InDoubt && hasLapsed(now)) reject(bounces, now);
    if (isClosed) closedAt = now;
    closed = isClosed;
    return false;
  }

  void prove() {
    proved = true;
    if (!undecided()) return;
    firstEdge = start();
    state = Pressed;
  }

  // Whether it may yet turn out to have been pressed at `start()`.
  bool undecided() const { return state == InDoubt || (state == Ready && closed); }

  Micros start() const { return state == Ready ? closedAt : firstEdge; }

  bool released(Micros now) const { return state == Held && !closed && now - openedAt >= RELEASE_US; }

  // Whether time alone can change nothing.
  bool atRest() const { return closed ? proved : state == Ready && !wary; }

  // One that has closed again since its release is timed afresh, as stamps never go backwards.
  void arm() {
    state = Ready;
    closed = proved = lasted = touched = false;
  }

 private:
  void open(Micros now) {
    if (proved) {
      openedAt = now;
    } else if (state == Ready && wary && !lasted) {
      reject(1, now);
    } else if (undecided()) {
      if (state == Ready) bounces = glimpses = 0;
      firstEdge = start();
      state = InDoubt;
      openedAt = now;
      if (bounces < 127) bounces++;
      if (!lasted) glimpses++;
    }
    proved = lasted = false;
  }

  bool hasLapsed(Micros now) const {
    const Micros longestGap = touched ? LONGEST_GAP_AFTER_TOUCH_US : LONGEST_GAP_US;
    return glimpses > MOST_BOUNCES || now - openedAt > longestGap || now - firstEdge > LONGEST_DOUBT_US;
  }

  // The count has to fit one of Firmata's 7-bit bytes.
  void reject(uint8_t count, Micros now) {
    state = Ready;
    touched = false;
    wary = true;
    rejectedAt = now;
    rejected += count;
    if (rejected > 127) rejected = 127;
  }
};
