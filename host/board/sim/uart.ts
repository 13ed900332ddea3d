import { AVRUSART, usart0Config, type CPU } from "avr8js";

type Interrupt = Parameters<CPU["setInterruptFlag"]>[0];

const RECEIVED = 0x80;
const READY_TO_SEND = 0x20;

/** The chip's serial port. Each byte takes as long as it does on a wire, in both directions. */
export class Uart {
  private readonly usart: AVRUSART;
  private readonly incoming: number[] = [];
  private sending = 0;

  constructor(cpu: CPU, hertz: number, onByte: (byte: number) => void) {
    const usart = (this.usart = new AVRUSART(cpu, usart0Config, hertz));
    usart.onRxComplete = () => this.feed();
    usart.onByteTransmit = (byte) => {
      this.sending++;
      const arrive = () => {
        this.sending--;
        onByte(byte);
      };
      cpu.addClockEvent(arrive, usart["cyclesPerChar"] as number);
    };

    // On a real chip, "ready to send" stays set until a byte is written, even in its interrupt.
    Object.assign(usart["UDRE"] as Interrupt, { constant: true });

    // avr8js wipes the read-only flags when the status register is written; a real chip does not.
    const writeStatus = cpu.writeHooks[usart0Config.UCSRA];
    cpu.writeHooks[usart0Config.UCSRA] = (...write) => {
      const flags = cpu.readData(usart0Config.UCSRA) & (RECEIVED | READY_TO_SEND);
      const handled = writeStatus?.(...write);
      cpu.data[usart0Config.UCSRA] = cpu.readData(usart0Config.UCSRA) | flags;
      return handled;
    };

    // avr8js forgets an unread byte when the control register is written; a real chip does not.
    const writeControl = cpu.writeHooks[usart0Config.UCSRB];
    cpu.writeHooks[usart0Config.UCSRB] = (...write) => {
      const unread = cpu.readData(usart0Config.UCSRA) & RECEIVED;
      const handled = writeControl?.(...write);
      if (unread) cpu.setInterruptFlag(usart["RXC"] as Interrupt);
      return handled;
    };
  }

  get baud(): number {
    return this.usart.baudRate;
  }

  get busy(): boolean {
    return this.sending > 0 || this.usart.rxBusy;
  }

  /** Bytes that come while the port is switched off are lost. */
  receive(bytes: Iterable<number>): void {
    if (!this.usart.rxEnable) return;
    for (const byte of bytes) this.incoming.push(byte);
    this.feed();
  }

  private feed(): void {
    const byte = this.usart.rxBusy ? undefined : this.incoming.shift();
    if (byte !== undefined) this.usart.writeByte(byte);
  }
}
