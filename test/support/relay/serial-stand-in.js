// `navigator.serial`, step for step as https://wicg.github.io/serial/ has it, errors and stream
// locks included. Only "the operating system" is left to whoever uses it:
//   ports() → [{id, usbId}], those that are granted and plugged in; a replugged one has a new id
//   grant(filters) → whether the teacher picked one
//   open(id, baudRate, {bytes, fault}) → {write, setLines, close}
// `fault` takes the name of the DOMException, which is NetworkError for a pulled cable.

const failure = (name, message = name) => new DOMException(message, name);
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

class StandInPort {
  connected = true;
  #state = "closed";
  #readable = null;
  #writable = null;
  #fatal = { read: false, write: false };
  /** What the system has received and the page has not yet asked for. */
  #received = [];
  #deliver = null;
  #isUnplugged = false;
  #system;
  #device;
  #line;
  #bufferSize;

  constructor(system, device) {
    this.#system = system;
    this.#device = device;
  }

  getInfo() {
    const [usbVendorId, usbProductId] =
      this.#device.usbId?.split(":").map((hex) => parseInt(hex, 16)) ?? [];
    return usbVendorId === undefined ? {} : { usbVendorId, usbProductId };
  }

  async open({ baudRate, bufferSize = 255 }) {
    if (!(baudRate > 0)) throw new TypeError("A baud rate is required.");
    if (this.#state !== "closed") throw failure("InvalidStateError", "The port is already open.");
    if (bufferSize === 0) throw new TypeError("The buffer size must be greater than zero.");
    this.#state = "opening";
    this.#received = [];
    const arrive = (item) => {
      this.#isUnplugged ||= item === "NetworkError";
      this.#received.push(item);
      this.#deliver?.();
    };
    try {
      this.#line = await this.#system.open(this.#device.id, baudRate, {
        bytes: arrive,
        fault: arrive,
      });
    } catch {
      // The specification omits this step, without which a busy port could never be tried again.
      this.#state = "closed";
      throw failure("NetworkError", "Failed to open serial port.");
    }
    [this.#state, this.#bufferSize] = ["opened", bufferSize];
  }

  get readable() {
    if (this.#readable || this.#state !== "opened" || this.#fatal.read) return this.#readable;
    const pull = (controller) => {
      const item = this.#received.shift();
      this.#deliver = item ? null : () => pull(controller);
      if (typeof item === "string") {
        this.#fatal.read = item === "NetworkError";
        this.#readable = null;
        controller.error(failure(item));
      } else if (item) controller.enqueue(Uint8Array.from(item));
    };
    const cancel = async () => {
      [this.#received, this.#deliver] = [[], null];
      await nextTask();
      this.#readable = null;
    };
    const strategy = { highWaterMark: this.#bufferSize };
    return (this.#readable = new ReadableStream({ type: "bytes", pull, cancel }, strategy));
  }

  get writable() {
    if (this.#writable || this.#state !== "opened" || this.#fatal.write) return this.#writable;
    const write = async (chunk) => {
      if (!ArrayBuffer.isView(chunk) && !(chunk instanceof ArrayBuffer)) {
        throw new TypeError("The chunk is not a BufferSource.");
      }
      if (!this.#isUnplugged) this.#line.write(Uint8Array.from(new Uint8Array(chunk)));
      await nextTask();
      if (!this.#isUnplugged) return;
      [this.#fatal.write, this.#writable] = [true, null];
      throw failure("NetworkError", "The device has been lost.");
    };
    const end = () => nextTask().then(() => void (this.#writable = null));
    const strategy = { highWaterMark: this.#bufferSize, size: (chunk) => chunk?.byteLength ?? 1 };
    return (this.#writable = new WritableStream({ write, close: end, abort: end }, strategy));
  }

  async setSignals({ dataTerminalReady: dtr, requestToSend: rts, break: pause } = {}) {
    if (this.#state !== "opened") throw failure("InvalidStateError", "The port is closed.");
    if ((dtr ?? rts ?? pause) === undefined) throw new TypeError("No signal is given.");
    if (this.#isUnplugged) throw failure("NetworkError", "Failed to set control signals.");
    await this.#line.setLines({ dtr, rts });
  }

  async close() {
    if (this.#state !== "opened") throw failure("InvalidStateError", "The port is already closed.");
    this.#state = "closing";
    // A locked stream rejects either of these. The specification then leaves the port "closing" for good.
    await Promise.all([this.#readable?.cancel(), this.#writable?.abort()]);
    await this.#line.close();
    [this.#state, this.#fatal] = ["closed", { read: false, write: false }];
  }
}

export function serialStandIn(system) {
  const known = new Map();
  async function getPorts() {
    const devices = await system.ports();
    for (const [id, port] of known) port.connected = devices.some((device) => device.id === id);
    return devices.map((device) => {
      if (!known.has(device.id)) known.set(device.id, new StandInPort(system, device));
      return known.get(device.id);
    });
  }
  async function requestPort({ filters } = {}) {
    if (!navigator.userActivation.isActive) throw failure("SecurityError", "A gesture is needed.");
    if (filters?.some(({ usbVendorId }) => usbVendorId === undefined)) {
      throw new TypeError("A filter must name a vendor.");
    }
    if (!(await system.grant(filters)))
      throw failure("NotFoundError", "No port selected by the user.");
    return (await getPorts()).at(-1);
  }
  return "document" in globalThis ? { getPorts, requestPort } : { getPorts };
}
