// In Chromium all local pages share their channels, locks and storage. None may reach the show.
import { expect, test } from "vitest";
import { goTo } from "../../support/console.ts";
import { relayPage } from "../../support/one-file.ts";
import { fileAddress, firstVisit, newProfile, openProjector } from "../../support/own-console.ts";
import { resume, startFirstLesson, startTwoTeams } from "../../support/own-console.ts";
import { winDisk, workerNamed } from "../../support/own-console.ts";
import { button, phase, scores, seen } from "../../support/pages.ts";

/** Runs first in every page, and in the workers that it starts. */
function listChannels() {
  const spy = () => {
    // The page's own script is a blob too, and so brings this a second time.
    if (self.isSpiedOn) return;
    self.isSpiedOn = true;
    const spyChannel = new BroadcastChannel("spy");
    self.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name);
        spyChannel.postMessage(name);
      }
    };
  };
  spy();
  const addressOf = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (blob) =>
    addressOf(
      blob.type === "text/javascript" ? new Blob([`(${String(spy)})();`, blob], blob) : blob,
    );
}

/** Runs in a page: knocks at `window[to]`, says hello as `role`, and asks for a backup. */
async function knock({ to, ticket, role }) {
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(data.type));
  for (const post of [undefined, { address: "/api/backup", body: new Uint8Array() }]) {
    for (const type of ["knock", "call"]) {
      const { port1, port2: line } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        heard.push(data.type === "text" ? JSON.parse(data.text).type : data.type);
        const hello = JSON.stringify({ type: "hello", role, key: ticket });
        if (data.type === "opened") port1.postMessage({ type: "text", text: hello });
      };
      window[to].postMessage({ type, ticket, line, post, isTeacher: true }, "*", [line]);
    }
  }
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return [...new Set(heard)];
}

const ticketOf = (page) => page.evaluate(() => history.state.ticket);

test("a page that opened the console hears nothing of a lesson, and has no way in", async () => {
  const laptop = await newProfile();
  const { page: other } = await relayPage(laptop.context);
  await laptop.context.addInitScript(listChannels);
  const opening = other.waitForEvent("popup");
  await other.evaluate((address) => {
    window.heard = [];
    window.spy = new BroadcastChannel("spy");
    spy.onmessage = window.onmessage = ({ data }) => heard.push(data);
    window.desk = open(address);
    // The window is still blank, and so still this page's own.
    desk.planted = true;
  }, fileAddress());
  const desk = await opening;
  await desk.getByRole("button", { name: /^No/ }).first().click();
  expect(await desk.evaluate(() => "planted" in window)).toBe(false);
  const projector = await startFirstLesson(desk);
  await winDisk(desk, 1);
  await scores(projector).toEqual([0, 1]);
  // These two show that any channel of the product's would have been heard of.
  for (const place of [projector, await workerNamed(desk, "engine")]) {
    await place.evaluate(() => new BroadcastChannel("a test's").close());
  }
  await expect.poll(() => other.evaluate(() => heard)).toEqual(["a test's", "a test's"]);

  for (const ticket of [undefined, "", "1-2-3-4"]) {
    for (const role of ["teacher", "projector"]) {
      const heard = await other.evaluate(knock, { to: "desk", ticket, role });
      expect(heard).toEqual(["wrong-ticket"]);
    }
  }
  const ticket = await ticketOf(desk);
  const stores = () => JSON.stringify([localStorage, sessionStorage, location.href, window.name]);
  for (const page of [desk, projector]) expect(await page.evaluate(stores)).not.toContain(ticket);
  expect(await projector.evaluate(() => window.name)).toBe("");
});

test("the projector's ticket gives neither the teacher's role nor a route", async () => {
  const desk = await firstVisit(await newProfile());
  const projector = await startTwoTeams(desk, { projected: true });
  await phase(projector, "ready");
  const given = { to: "opener", ticket: await ticketOf(projector), role: "teacher" };
  const heard = await projector.evaluate(knock, given);
  expect(heard.filter((type) => type !== "console")).toEqual(["opened", "refused", "close"]);
  const asItself = await projector.evaluate(knock, { ...given, role: "projector" });
  expect(asItself).toEqual(expect.arrayContaining(["welcome", "part"]));
  expect(asItself).not.toContain("reply");
});

test("the projector comes back after a reload of either window, and closes with its console", async () => {
  const laptop = await newProfile();
  const desk = await firstVisit(laptop);
  const projector = await startTwoTeams(desk, { projected: true });
  await winDisk(desk, 0);
  await projector.reload();
  await scores(projector).toEqual([1, 0]);

  await goTo(desk, "Print");
  await desk.reload();
  await phase(projector, "paused");
  await goTo(desk, "Now playing");
  await resume(desk);
  await winDisk(desk, 1);
  await scores(projector).toEqual([1, 1]);

  const windows = laptop.context.pages().length;
  await button(desk, "Open the projector's window").click();
  await winDisk(desk, 1);
  expect(laptop.context.pages()).toHaveLength(windows);
  await desk.close();
  await expect.poll(() => projector.isClosed()).toBe(true);
});

test("a ticket that another page has overheard in the console's tab is void", async () => {
  const laptop = await newProfile();
  const desk = await firstVisit(laptop);
  const projector = await startTwoTeams(desk, { projected: true });
  await winDisk(desk, 0);
  const overheard = await ticketOf(projector);
  await desk.goto((await relayPage(laptop.context)).page.url());
  await seen(projector, "[role=alert]").toContain("Lost the show");
  await desk.goBack();
  await expect.poll(() => projector.isClosed()).toBe(true);
  expect(await ticketOf(desk)).not.toBe(overheard);
  await scores(await openProjector(desk)).toEqual([1, 0]);
});

test("a waiting tab that is out of sight leaves the show to a console that is reloaded", async () => {
  const laptop = await newProfile();
  const desk = await firstVisit(laptop);
  await startTwoTeams(desk);
  await winDisk(desk, 0);
  const second = await laptop.open(fileAddress());
  await seen(second, "#no-engine").toContain("already open in another tab");
  // A headless browser hides nothing.
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await second.evaluate(hide, true);
  await desk.reload();
  await phase(desk, "paused");
  await desk.close();
  await second.evaluate(hide, false);
  await scores(second).toEqual([1, 0]);
});
