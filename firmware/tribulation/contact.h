// Tells one button's presses from the noise on its cable. docs/developer/serial.md gives the reasons for each time.
// The micro:bits use it too, so whoever includes it first includes their own stopwatch.h.
#pragma once

struct Contact {
  typedef stopwatch::Ticks Ticks;

  // Closed for this long without a break, it is no spike. Closed time is never summed: a burst adds up.
  static const Ticks PROOF = stopwatch::microseconds(400);
  // A shorter closure is not taken for a bounce, so a burst does not lend a press its start.
  static const Ticks SHORTEST_BOUNCE = stopwatch::microseconds(38);
  static const Ticks LONGEST_GAP = stopwatch::microseconds(750);
  // Later stamps wait for a closure that is in doubt, so endless noise must not keep it so.
  static const Ticks LONGEST_DOUBT = stopwatch::microseconds(5000);
  static const Ticks RELEASE = stopwatch::microseconds(20000);

  // HELD comes first: a button that is down at power-on counts only once it has been released.
  enum State : uint8_t { HELD, READY, IN_DOUBT, PRESSED };

  State state;
  bool closed;
  bool proved;  // The present closure has lasted for PROOF.
  Ticks closedAt;
  Ticks openedAt;  // The end of the last closure that mattered.
  Ticks firstEdge;
  uint8_t bounces;  // Short closures since firstEdge. They were spikes if no press follows.
  uint8_t rejected;

  void close(Ticks time) {
    lapse(time);
    closed = true;
    closedAt = time;
  }

  void open(Ticks time) {
    prove(time);
    closed = false;
    if (proved) {
      proved = false;
      openedAt = time;
    } else if (state == READY || state == IN_DOUBT) {
      weighShortClosure(time);
    }
  }

  void catchUp(Ticks now) {
    if (closed) prove(now);
    else lapse(now);
  }

  // Whether it may yet turn out to have been pressed at `start()`.
  bool undecided() const { return state == IN_DOUBT || (state == READY && closed); }

  Ticks start() const { return state == READY ? closedAt : firstEdge; }

  // Spikes do not put a release off, or a noisy cable would hold its button down for ever.
  bool released(Ticks now) const { return state == HELD && !closed && (Ticks)(now - openedAt) >= RELEASE; }

  // One that has closed again since its release is timed from now, as stamps never go backwards.
  void arm(Ticks now) {
    state = READY;
    proved = false;
    closedAt = now;
  }

 private:
  void prove(Ticks now) {
    if (proved || (Ticks)(now - closedAt) < PROOF) return;
    proved = true;
    if (!undecided()) return;
    firstEdge = start();
    state = PRESSED;
  }

  void weighShortClosure(Ticks end) {
    if ((Ticks)(end - closedAt) >= SHORTEST_BOUNCE) {
      if (state == READY) bounces = 0;
      firstEdge = start();
      state = IN_DOUBT;
      openedAt = end;
    }
    if (state == READY) reject(1);
    else if (bounces < 127) bounces++;
  }

  void lapse(Ticks now) {
    if (state != IN_DOUBT) return;
    if ((Ticks)(now - openedAt) <= LONGEST_GAP && (Ticks)(now - firstEdge) <= LONGEST_DOUBT) return;
    state = READY;
    reject(bounces);
  }

  // The count has to fit one of Firmata's 7-bit bytes.
  void reject(uint8_t count) {
    rejected += count;
    if (rejected > 127) rejected = 127;
  }
};
