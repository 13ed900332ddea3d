// The show's own mixer in a real browser, rendered to samples with no loudspeaker.
import { launchBrowser } from "./browser.ts";
import { bundleScript } from "./bundle.ts";

const RATE = 16_000;

/** Runs in the page. Each step is `[seconds, what]`: a tune's name, a team's number or a think. */
async function renderInPage({ steps, seconds, loudness, rate }) {
  const { Mixer, TUNES, seatTune } = window.sounds;
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const mixer = Object.assign(new Mixer(context), { loudness });
  for (const [at, what] of steps) {
    void context.suspend(at).then(() => {
      if (typeof what === "object") mixer.think({ gone: 0, isDecider: false, ...what });
      else mixer.play(TUNES[what] ?? seatTune(what));
      return context.resume();
    });
  }
  const { buffer } = (await context.startRendering()).getChannelData(0);
  return new Uint8Array(buffer);
}

const SCRIPT = `
  import { Mixer } from "/display/ui/speaker.ts";
  import { seatTune, TUNES } from "/display/ui/sounds.ts";
  window.sounds = { Mixer, TUNES, seatTune };`;

export async function openStudio() {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  let loaded;
  return {
    async render(steps, seconds, loudness = {}) {
      // Bundling takes a scratch folder, which only a test can have.
      await (loaded ??= bundleScript(SCRIPT).then((content) => page.addScriptTag({ content })));
      const bytes = await page.evaluate(renderInPage, { steps, seconds, loudness, rate: RATE });
      return new Float32Array(bytes.slice().buffer);
    },
    close: () => browser.close(),
  };
}

const between = (samples, from, to) => samples.subarray(from * RATE, to * RATE);

export const peakOf = (samples, from = 0, to = Infinity) =>
  between(samples, from, to).reduce((most, one) => Math.max(most, Math.abs(one)), 0);

/** The RMS level, in decibels below full scale. */
export function levelOf(samples, from = 0, to = Infinity) {
  const some = between(samples, from, to);
  return 10 * Math.log10(some.reduce((sum, one) => sum + one * one, 0) / some.length);
}
