#!/usr/bin/env bash
# Builds the committed images with Debian's gcc-avr, avr-libc, arduino-core-avr and arduino-builder:
# tribulation.hex, which ships, and the portable sketch for an Uno, which the tests run.
#   --check                 Changes nothing. Fails unless both are what the source builds, and unless
#                           both sketches compile as the Arduino IDE does it, one for the Leonardo too.
#   --portable BOARD FILE   Builds the portable sketch for a board such as mega:cpu=atmega2560.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

fail() { echo "$1" >&2; exit 1; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

to_hex() {
  avr-objcopy -O ihex -j .text -j .data "$1" "$scratch/crlf"
  tr -d '\r' <"$scratch/crlf" >"$2"
}

# Takes the sketch, the board and the file to write.
build_as_ide() {
  local folder
  folder=$(mktemp -d -p "$scratch")
  # Debian's Arduino core needs a constant that Debian's compiler does not define for C++.
  arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=9 -quiet \
    -tools /usr/bin -fqbn "arduino:avr:$2" -build-path "$folder" "$here/$1/$1.ino"
  to_hex "$folder/$1.ino.elf" "$3"
  echo "$1.ino compiles for the ${2%%:*}."
}

build_both() {
  avr-g++ -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu++11 -Os -Wall -Wextra -Werror \
    -x c++ "$here/tribulation/tribulation.ino" -o "$scratch/image.elf"
  to_hex "$scratch/image.elf" "$1"
  build_as_ide portable uno "$2"
}

for program in avr-g++ arduino-builder; do
  command -v $program >/dev/null ||
    fail "$program is missing. On Debian: apt install gcc-avr avr-libc arduino-core-avr arduino-builder"
done

shipped=$here/tribulation.hex
for_tests=$here/../test/support/portable-uno.hex
case "$#:${1-}" in
  0:) build_both "$shipped" "$for_tests" ;;
  1:--check)
    build_both "$scratch/shipped" "$scratch/for-tests"
    cmp -s "$scratch/shipped" "$shipped" && cmp -s "$scratch/for-tests" "$for_tests" ||
      fail "A committed image is not what its sketch builds. Run firmware/build.sh and commit the result."
    echo "The images match the sketches."
    build_as_ide tribulation uno "$scratch/unused"
    build_as_ide portable leonardo "$scratch/unused"
    ;;
  3:--portable) build_as_ide portable "$2" "$3" ;;
  *) fail "Usage: firmware/build.sh [--check | --portable BOARD FILE]" ;;
esac
