// Loaded into the host by the faults benchmark, to see what no page is told. It changes nothing.
import { EventEmitter } from "node:events";
import { queryObjects } from "node:v8";
import PortableEmitter from "eventemitter3";

const tell = (news) => console.log(`probe ${JSON.stringify(news)}`);
const emitters = new Set();
const known = new WeakSet();

for (const { prototype } of [EventEmitter, PortableEmitter]) {
  const { on, emit } = Object.getOwnPropertyDescriptors(prototype);

  prototype.on = prototype.addListener = function (...given) {
    if (!known.has(this)) emitters.add(new WeakRef(this));
    known.add(this);
    return on.value.apply(this, given);
  };

  // Every press that reaches the show, even one that the rules then ignore.
  prototype.emit = function (...given) {
    const [name, event, press] = given;
    if (this.constructor.name === "Controls") {
      if (name === "press" && press.source === "board") tell({ pressed: event });
      if (name === "reveal" && event.down) tell({ pressed: 6 });
      if (name === "lost") tell({ lost: true });
    }
    return emit.value.apply(this, given);
  };
}

process.on("uncaughtExceptionMonitor", () => tell({ crash: true }));

async function takeCensus() {
  // Native handles are let go only by a collection after the one that finds them unused.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  let listeners = 0;
  for (const reference of emitters) {
    const emitter = reference.deref();
    if (!emitter) emitters.delete(reference);
    for (const name of emitter?.eventNames() ?? []) listeners += emitter.listenerCount(name);
  }
  const heapBytes = process.memoryUsage().heapUsed;
  tell({ census: { listeners, heapBytes, objects: queryObjects(Object, { format: "count" }) } });
}

process.on("SIGUSR2", () => void takeCensus());
