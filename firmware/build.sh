#!/usr/bin/env bash
# Builds tribulation.hex from the sketch with Debian's gcc-avr and avr-libc.
# With --check it changes nothing: it fails unless the committed image is what the source builds,
# and, where arduino-builder is installed, unless the sketch also compiles as the Arduino IDE does it.
set -euo pipefail
cd "$(dirname "$0")"

fail() { echo "$1" >&2; exit 1; }

[[ $# -eq 0 || "$*" == --check ]] || fail "Usage: firmware/build.sh [--check]"
command -v avr-g++ >/dev/null || fail "avr-g++ is missing. On Debian: apt install gcc-avr avr-libc"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

avr-g++ -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu++11 -Os -Wall -Wextra -Werror \
  -x c++ tribulation/tribulation.ino -o "$scratch/image.elf"
avr-objcopy -O ihex -j .text -j .data "$scratch/image.elf" "$scratch/image.crlf"
tr -d '\r' <"$scratch/image.crlf" >"$scratch/image.hex"

if [[ $# -eq 0 ]]; then
  cp "$scratch/image.hex" tribulation.hex
  avr-size "$scratch/image.elf"
  exit
fi

cmp -s "$scratch/image.hex" tribulation.hex ||
  fail "firmware/tribulation.hex is not what the sketch builds. Run firmware/build.sh and commit it."
echo "The image matches the sketch."

if command -v arduino-builder >/dev/null; then
  mkdir "$scratch/ide"
  # Debian's Arduino core needs a constant that Debian's compiler does not define for C++.
  arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=9 \
    -tools /usr/bin -fqbn arduino:avr:uno -build-path "$scratch/ide" tribulation/tribulation.ino
fi
