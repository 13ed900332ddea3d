// The little of Node that Johnny-Five and firmata-io use. Imported before they are.
import { Buffer } from "buffer";

Object.assign(globalThis, {
  Buffer,
  global: globalThis,
  process: {
    env: {},
    argv: [],
    versions: {},
    nextTick: (work: (...given: unknown[]) => void, ...given: unknown[]) =>
      queueMicrotask(() => work(...given)),
    hrtime([seconds = 0, nanoseconds = 0]: number[] = []) {
      const passed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
      return [Math.floor(passed / 1e9), passed % 1e9];
    },
  },
});
