// An Arduino on simavr, in real time, behind a pseudo-terminal.
// Usage: simavr-board CHIP IMAGE.hex BUTTON_PINS LAMP_PINS, with pins by port and bit: D2D3B0.
// Prints "port PATH", then "lamps MASK" on each change. Each line of input is a list of moves,
// "BUTTON CLOSED AFTER_MICROSECONDS", all timed from one moment.
#include <fcntl.h>
#include <pty.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_hex.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { PORTS = 12, CYCLES_PER_US = 16, SLICE_US = 500, MOST_MOVES = 48 };

struct move {
  int button, closed;
};

static avr_t *chip;
static const char *button_pins, *lamp_pins;
static int line, line_is_full;

static long microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void set_contact(int button, int closed) {
  static uint8_t wired[PORTS], high[PORTS];
  const char port = button_pins[2 * button];
  const int pin = button_pins[2 * button + 1] - '0', place = port - 'A';
  wired[place] |= 1 << pin;
  high[place] = (high[place] & ~(1 << pin)) | !closed << pin;
  // Without this, any write to the port would let simavr's pull-up win over a closed contact.
  avr_ioport_external_t pull = {.name = port, .mask = wired[place], .value = high[place]};
  avr_ioctl(chip, AVR_IOCTL_IOPORT_SET_EXTERNAL(port), &pull);
  avr_raise_irq(avr_io_getirq(chip, AVR_IOCTL_IOPORT_GETIRQ(port), pin), !closed);
}

static avr_cycle_count_t make_move(avr_t *avr, avr_cycle_count_t when, void *due) {
  const struct move *move = due;
  set_contact(move->button, move->closed);
  return 0;
}

static void read_moves(void) {
  static struct move moves[MOST_MOVES];
  static int next;
  char text[1024] = {0};
  const int length = read(0, text, sizeof text - 1);
  if (length == 0) _exit(0);
  struct move move;
  int after, used;
  for (char *rest = text; sscanf(rest, "%d %d %d%n", &move.button, &move.closed, &after, &used) == 3;
       rest += used) {
    next = (next + 1) % MOST_MOVES;
    moves[next] = move;
    avr_cycle_timer_register(chip, 1 + after * CYCLES_PER_US, make_move, &moves[next]);
  }
}

static void send_byte(avr_irq_t *irq, uint32_t value, void *unused) {
  const uint8_t byte = value;
  if (write(line, &byte, 1) < 0) perror("A byte was lost");
}

static void set_full(avr_irq_t *irq, uint32_t value, void *is_full) { line_is_full = is_full != NULL; }

static avr_irq_t *uart(int which) { return avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), which); }

static int lamps(void) {
  int lit = 0;
  for (int lamp = 0; lamp_pins[2 * lamp]; lamp++) {
    avr_ioport_state_t state;
    avr_ioctl(chip, AVR_IOCTL_IOPORT_GETSTATE(lamp_pins[2 * lamp]), &state);
    lit |= ((state.port & state.ddr) >> (lamp_pins[2 * lamp + 1] - '0') & 1) << lamp;
  }
  return lit;
}

// The main loop keeps the pace, so the chip's sleep takes no real time.
static void skip_sleep(avr_t *avr, avr_cycle_count_t cycles) {}

static avr_cycle_count_t end_slice(avr_t *avr, avr_cycle_count_t when, void *unused) {
  return when + SLICE_US * CYCLES_PER_US;
}

int main(int count, char **arguments) {
  uint32_t size, start, no_flags = 0;
  uint8_t *image = count == 5 ? read_ihex_file(arguments[2], &size, &start) : NULL;
  if (!image) return 1;
  button_pins = arguments[3];
  lamp_pins = arguments[4];
  chip = avr_make_mcu_by_name(arguments[1]);
  avr_init(chip);
  chip->frequency = CYCLES_PER_US * 1000000;
  chip->sleep = skip_sleep;
  avr_loadcode(chip, image, size, start);
  avr_cycle_timer_register(chip, 1, end_slice, NULL);
  for (int button = 0; button_pins[2 * button]; button++) set_contact(button, 0);

  int far_end;
  struct termios raw = {0};
  cfmakeraw(&raw);
  if (openpty(&line, &far_end, NULL, &raw, NULL) < 0) return 1;
  fcntl(line, F_SETFL, O_NONBLOCK);
  fcntl(0, F_SETFL, O_NONBLOCK);
  avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
  avr_irq_register_notify(uart(UART_IRQ_OUTPUT), send_byte, NULL);
  avr_irq_register_notify(uart(UART_IRQ_OUT_XON), set_full, NULL);
  avr_irq_register_notify(uart(UART_IRQ_OUT_XOFF), set_full, chip);
  dprintf(1, "port %s\n", ttyname(far_end));

  const long began = microseconds();
  for (int lit = -1;;) {
    const avr_cycle_count_t due = (microseconds() - began) * CYCLES_PER_US;
    // On a busy computer it falls behind, and must still serve the line.
    const avr_cycle_count_t most = chip->cycle + 4 * SLICE_US * CYCLES_PER_US;
    while (chip->cycle < due && chip->cycle < most) {
      const int state = avr_run(chip);
      if (state == cpu_Done || state == cpu_Crashed) return 1;
    }
    for (uint8_t byte; !line_is_full && read(line, &byte, 1) == 1;) {
      avr_raise_irq(uart(UART_IRQ_INPUT), byte);
    }
    read_moves();
    if (lamps() != lit) dprintf(1, "lamps %d\n", lit = lamps());
    if (chip->cycle >= due) usleep(SLICE_US);
  }
}
