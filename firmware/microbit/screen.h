// The 25 LEDs, lit one row of the wiring at a time.
#pragma once
#include "stopwatch.h"

namespace screen {

using chip::reg;
using stopwatch::Ticks;

// The top left LED is bit 24.
typedef uint32_t Picture;

constexpr Picture draw(const char *dots, Picture sofar = 0) {
  return !*dots ? sofar : draw(dots + 1, *dots == ' ' ? sofar : sofar << 1 | (*dots == '#'));
}

// In the order of display/ui/seats.ts.
constexpr Picture SHAPES[] = {
    draw("..... ..#.. .###. ##### ....."),  // triangle
    draw("##### #...# #...# #...# #####"),  // square
    draw(".###. #...# #...# #...# .###."),  // circle
    draw("..#.. ##### .###. .#.#. #...#"),  // star
    draw("..#.. .#.#. #...# .#.#. ..#.."),  // diamond
    draw("..#.. ..#.. ##### ..#.. ..#.."),  // cross
    draw(".#.#. ##### ##### .###. ..#.."),  // heart
    draw(".###. ##... ##... ##... .###."),  // moon
    draw("..#.. .###. ##### .#.#. .#.#."),  // house
    draw("...#. ..#.. .###. ..#.. .#..."),  // bolt
    draw("..#.. ...#. ##### ...#. ..#.."),  // arrow
    draw("##### .#.#. ..#.. .#.#. #####"),  // hourglass
};
constexpr Picture NO_TEAM = draw("..... ..... ..#.. ..... .....");
constexpr Picture LOCKED = draw("..... ..... ##### ..... .....");
constexpr Picture LOST = draw(".###. #...# ..##. ..... ..#..");
constexpr Picture RECEIVER = draw("###.. #..#. ###.. #..#. #...#");
constexpr Picture ALL_LIT = draw("##### ##### ##### ##### #####");

// Where each LED of the wiring is, as 10 × its row on the screen + its column.
const uint8_t NONE = 99;
#if MICROBIT == 1
const uint32_t ROWS = 3, COLUMNS = 9, PORTS = 1;
const uint8_t ROW_PINS[ROWS] = {13, 14, 15};
const uint8_t COLUMN_PINS[COLUMNS] = {4, 5, 6, 7, 8, 9, 10, 11, 12};
const uint8_t PLACES[ROWS][COLUMNS] = {
    {0, 2, 4, 34, 33, 32, 31, 30, 21},
    {24, 20, 22, 1, 3, 43, 41, NONE, NONE},
    {42, 44, 40, 10, 11, 12, 13, 14, 23},
};
#else
const uint32_t ROWS = 5, COLUMNS = 5, PORTS = 2;
const uint8_t ROW_PINS[ROWS] = {21, 22, 15, 24, 19};
const uint8_t COLUMN_PINS[COLUMNS] = {28, 11, 31, 37, 30};
const uint8_t PLACES[ROWS][COLUMNS] = {
    {0, 1, 2, 3, 4}, {10, 11, 12, 13, 14}, {20, 21, 22, 23, 24}, {30, 31, 32, 33, 34}, {40, 41, 42, 43, 44},
};
#endif
const Ticks ROW_TIME = stopwatch::milliseconds(15) / ROWS;

static Picture shown;
static uint32_t columns[PORTS];
static uint32_t litColumns[ROWS][PORTS];
static uint32_t row;
static Ticks due;

inline void begin() {
  due = stopwatch::read();
  for (uint32_t pin : ROW_PINS) pins::setMode(pin, MICROBIT == 1 ? pins::OUTPUT : pins::STRONG_OUTPUT);
  for (uint32_t pin : COLUMN_PINS) {
    pins::setMode(pin, pins::OUTPUT);
    columns[pin >> 5] |= 1u << (pin & 31);
  }
}

static bool isLit(uint32_t place) {
  if (place == NONE) return false;
  uint32_t bit = 24;
  for (; place >= 10; place -= 10) bit -= 5;
  return shown >> (bit - place) & 1;
}

static void layOutRow() {
  for (uint32_t &lit : litColumns[row]) lit = 0;
  for (uint32_t column = 0; column < COLUMNS; column++) {
    const uint32_t pin = COLUMN_PINS[column];
    if (isLit(PLACES[row][column])) litColumns[row][pin >> 5] |= 1u << (pin & 31);
  }
}

// An LED is lit while its row is high and its column low.
inline void lightNextRow(Ticks now, Picture wanted) {
  static bool isNew;
  pins::write(ROW_PINS[row], false);
  if (++row == ROWS) {
    row = 0;
    isNew = wanted != shown;
    shown = wanted;
  }
  if (isNew) layOutRow();
  for (uint32_t port = 0; port < PORTS; port++) {
    reg(pins::port(port) + pins::OUTSET) = columns[port];
    reg(pins::port(port) + pins::OUTCLR) = litColumns[row][port];
  }
  pins::write(ROW_PINS[row], true);
  due = now + ROW_TIME;
}

}  // namespace screen
