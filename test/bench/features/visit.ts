// One morning at the console, in either edition: a browser that has just been started, and a stopwatch.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launchProfile } from "../../support/browser.ts";
import { launchHost } from "../../support/host.ts";
import { oneFile } from "../../support/one-file.ts";
import { groupOf, RUN_MS, slowed } from "../slowed.ts";
import { median } from "../statistics.ts";
import { AT_TERMINAL } from "./commands.ts";
import { addStopwatch } from "./stopwatch.ts";

/** What one tap has set going is over before the next, as it would be for her. */
const REST_MS = 120;
const PATIENCE_MS = 240_000;
/** Stands for her "Allow", which no page can answer. */
const MAY_WRITE = { profile: { default_content_setting_values: { file_system_write_guard: 1 } } };

const peakMegabytes = (id) =>
  /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] / 1024;

export const named = (scope, name) => scope.getByRole("button", { name }).first();

class Visit {
  constructor(laptop, ids, { edition, folder, isSlowed, note }) {
    Object.assign(this, { laptop, ids, edition, folder, isSlowed, note });
  }

  paced(work) {
    return this.isSlowed ? slowed(this.ids, RUN_MS, work) : work();
  }

  async newPage(url, context = this.laptop.context) {
    const page = await context.newPage();
    await page.addInitScript(addStopwatch);
    page.setDefaultTimeout(PATIENCE_MS);
    // Playwright has each socket message copied to it, at a cost that no teacher's browser pays.
    await page._connection.toImpl(page).delegate._mainFrameSession._client.send("Network.disable");
    return Object.assign(page, {
      open: async () => (await page.goto(await url()), this.end(page)),
    });
  }

  end(page) {
    const late = sleep(PATIENCE_MS, null, { ref: false }).then(() => {
      throw new Error("What was being timed never showed");
    });
    return Promise.race([page.evaluate(() => window.timed ?? window.opened), late]);
  }

  async open() {
    let [hostMs, silentMs] = [0, 0];
    this.desk = await this.newPage(async () => {
      if (this.edition === "one file") return `${pathToFileURL(oneFile()).href}?board=none`;
      const began = performance.now();
      const spawned = ({ pid, stderr }) => {
        this.ids.push(pid);
        stderr.once("data", () => (silentMs = performance.now() - began));
      };
      this.host = await launchHost({
        dataDir: this.folder,
        seed: null,
        through: AT_TERMINAL,
        spawned,
      });
      hostMs = performance.now() - began;
      return this.host.teacherUrl;
    });
    // The browser is busy for a while with its own start, which is no part of opening.
    await sleep(700);
    const { ms, progressMs = ms } = await this.paced(this.desk.open);
    this.note("opening", this.edition, {
      ms: hostMs + ms,
      progressMs: Math.max(silentMs, progressMs),
    });
  }

  /** Drops it on the page. She can teach once her class is on Today, and the rest follows. */
  async openFolder(name = "her folder") {
    const session = await this.laptop.context.newCDPSession(this.desk);
    const data = { items: [], files: [this.folder], dragOperationsMask: 1 };
    let droppedAt;
    await this.time(`${name}: her class`, ["h1 bdi"], async () => {
      droppedAt = performance.now();
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
    });
    await this.until("browserStorage", ({ folder }) => folder.state === "open");
    // Only the wait for her class is slowed: this takes long enough as it is.
    const ms = performance.now() - droppedAt;
    if (!this.isSlowed) this.note(`${name}: all of it`, this.edition, { ms });
  }

  ask(type, body = {}) {
    const request = (given) =>
      document.querySelector("teacher-console").connection.request(...given);
    return this.desk.evaluate(request, [type, body]);
  }

  part(name) {
    const read = (one) => document.querySelector("teacher-console").connection.parts[one];
    return this.desk.evaluate(read, name);
  }

  async until(name, isSo) {
    while (!isSo(await this.part(name))) await sleep(100);
  }

  /** `act` is a function, or something to tap. `effect` is for the stopwatch's `watch`. */
  async time(feature, [selector, text], act, { page = this.desk, isTap = false } = {}) {
    if (act.boundingBox) await act.scrollIntoViewIfNeeded();
    const box = await act.boundingBox?.();
    await sleep(REST_MS);
    const watch = (given) => void (window.timed = window.watch(...given));
    await page.evaluate(watch, [selector, text, isTap]);
    const figures = await this.paced(async () => {
      await (box ? page.mouse.click(box.x + box.width / 2, box.y + box.height / 2) : act());
      return this.end(page);
    }).catch(async (cause) => {
      const screen = await page.locator("body").ariaSnapshot({ timeout: 5000 }).catch(String);
      throw new Error(`${feature}, in ${this.folder}, with this on screen:\n${screen}`, { cause });
    });
    this.note(feature, page === this.desk ? this.edition : "tablet", { ...figures, isTap });
  }

  tap(feature, effect, act, page = this.desk) {
    return this.time(feature, effect, act, { page, isTap: true });
  }

  chooseFile(feature, effect, label, file) {
    return this.time(feature, effect, async () => {
      const field = this.desk.getByLabel(label);
      await field.evaluate((input) => input.addEventListener("input", window.inputIsNow));
      await field.setInputFiles(file);
    });
  }

  /** Of the process that holds the engine. */
  async peakMegabytes() {
    if (this.host) return peakMegabytes(this.host.child.pid);
    const { processInfo } = await this.laptop.session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return Math.max(...renderers.map(({ id }) => peakMegabytes(id)));
  }

  /** How much longer a fixed sum takes in the page while it is slowed. */
  async slowdown() {
    const spin = () =>
      this.desk.evaluate(() => {
        const began = performance.now();
        for (let turn = 0; turn < 20_000_000; turn++) window.sum = Math.sqrt(turn) | 0;
        return performance.now() - began;
      });
    const ratios = [];
    while (ratios.length < 5) ratios.push((await this.paced(spin)) / (await spin()));
    return median(ratios);
  }
}

/** `note(feature, way, figures)` is told of each thing that is timed. */
export async function visiting(setting, work) {
  const profile = `${setting.folder} browser`;
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(MAY_WRITE));
  const laptop = await launchProfile(profile, { online: setting.edition === "Node" });
  const visit = new Visit(laptop, [await groupOf(laptop)], setting);
  try {
    await visit.open();
    const result = await work(visit);
    if (laptop.errors.length > 0) throw new Error(laptop.errors[0]);
    return result;
  } finally {
    await laptop.context.close();
    await visit.host?.stop();
  }
}
