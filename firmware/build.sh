#!/usr/bin/env bash
# Builds the committed images with Debian's compilers: tribulation.hex and microbit.hex, which ship,
# and the portable sketch for an Uno, which the tests run.
#   --check                 Changes nothing. Fails unless all are what the source builds, and unless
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

# The V2 gets the V1's instruction set, so that one emulator runs both.
build_microbit() {
  for version in 1 2; do
    arm-none-eabi-g++ -DMICROBIT=$version -mcpu=cortex-m0 -mthumb -std=gnu++17 -O2 -Wall -Wextra -Werror \
      --param=min-pagesize=0 -ffreestanding -fno-exceptions -fno-strict-aliasing -nostdlib \
      -T "$here/microbit/microbit.ld" "$here/microbit/microbit.cpp" -o "$scratch/image.elf"
    arm-none-eabi-objcopy -O ihex -j .text --set-start 0 "$scratch/image.elf" "$scratch/v$version.hex"
  done
  (cd "$here" && node -e '
    const { createUniversalHex, microbitBoardId } = require("@microbit/microbit-universal-hex");
    const part = (name) => fs.readFileSync(`${process.argv[1]}/${name.toLowerCase()}.hex`, "utf8");
    const parts = ["V1", "V2"].map((name) => ({ hex: part(name), boardId: microbitBoardId[name] }));
    process.stdout.write(createUniversalHex(parts));' "$scratch") >"$1"
}

build_all() {
  avr-g++ -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu++11 -Os -Wall -Wextra -Werror \
    -x c++ "$here/tribulation/tribulation.ino" -o "$scratch/image.elf"
  to_hex "$scratch/image.elf" "$1"
  build_as_ide portable uno "$2"
  build_microbit "$3"
}

packages="gcc-avr avr-libc arduino-core-avr arduino-builder gcc-arm-none-eabi"
needed="avr-g++ arduino-builder"
[ "${1-}" = --portable ] || needed+=" arm-none-eabi-g++"
for program in $needed; do
  command -v "$program" >/dev/null || fail "$program is missing. On Debian: apt install $packages"
done

shipped=$here/tribulation.hex
for_tests=$here/../test/support/portable-uno.hex
case "$#:${1-}" in
  0:) build_all "$shipped" "$for_tests" "$here/microbit.hex" ;;
  1:--check)
    build_all "$scratch/shipped" "$scratch/for-tests" "$scratch/microbit"
    cmp -s "$scratch/shipped" "$shipped" && cmp -s "$scratch/for-tests" "$for_tests" &&
      cmp -s "$scratch/microbit" "$here/microbit.hex" ||
      fail "A committed image is not what its sketch builds. Run firmware/build.sh and commit the result."
    echo "The images match the sketches."
    build_as_ide tribulation uno "$scratch/unused"
    build_as_ide portable leonardo "$scratch/unused"
    ;;
  3:--portable) build_as_ide portable "$2" "$3" ;;
  *) fail "Usage: firmware/build.sh [--check | --portable BOARD FILE]" ;;
esac
