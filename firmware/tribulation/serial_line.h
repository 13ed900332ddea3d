// The serial port at Firmata's 57600 baud, with a ring each way.
#pragma once
#include <avr/interrupt.h>

namespace serial_line {

// With 256 bytes an index wraps by itself, which keeps both interrupts short.
struct Ring {
  volatile uint8_t bytes[256];
  volatile uint8_t head;
  volatile uint8_t tail;
};

static Ring in;
static Ring out;

const uint8_t LISTENING = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);

inline void begin() {
  // 58,824 baud, which is what a genuine Uno's USB chip runs at when it is asked for 57,600.
  // Double speed would come nearer to 57,600 itself, but 2.9% short of that chip.
  UCSR0A = 0;
  UBRR0 = (F_CPU / 8 / 57600 - 1) / 2;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = LISTENING;
}

inline bool hasByte() { return in.head != in.tail; }

inline uint8_t read() { return in.bytes[in.tail++]; }

static void write(uint8_t value) {
  const uint8_t next = out.head + 1;
  while (next == out.tail) continue;
  out.bytes[out.head] = value;
  out.head = next;
  UCSR0B = LISTENING | _BV(UDRIE0);
}

}  // namespace serial_line

ISR(USART_RX_vect) {
  using serial_line::in;
  const uint8_t place = in.head;
  in.bytes[place] = UDR0;
  if ((uint8_t)(place + 1) != in.tail) in.head = place + 1;
}

ISR(USART_UDRE_vect) {
  using serial_line::out;
  const uint8_t place = out.tail;
  if (place == out.head) {
    UCSR0B = serial_line::LISTENING;
  } else {
    UDR0 = out.bytes[place];
    out.tail = place + 1;
  }
}
