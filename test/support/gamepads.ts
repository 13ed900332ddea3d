/**
 * No browser lets a test plug a gamepad in, so this runs in the page and stands in for the Gamepad
 * API. As in Chromium, a gamepad's index is the lowest that is free, and all are hidden at first.
 */
export function pretendGamepads() {
  const pads = [null, null, null, null];
  let isWoken = false;
  navigator.getGamepads = () => (isWoken ? pads : []);
  const settle = () => new Promise((resolve) => setTimeout(resolve, 30));
  window.gamepads = {
    plugIn(id, count) {
      const buttons = Array.from({ length: count }, () => ({ pressed: false }));
      pads[pads.indexOf(null)] = { id, buttons, timestamp: 0 };
    },
    unplug(index) {
      pads[index] = null;
      window.dispatchEvent(new Event("gamepaddisconnected"));
      return settle();
    },
    hold(index, held) {
      pads[index].buttons.forEach((button, number) => (button.pressed = held.includes(number)));
      pads[index].timestamp = performance.now();
      isWoken = true;
      window.dispatchEvent(new Event("gamepadconnected"));
      return settle();
    },
  };
}
