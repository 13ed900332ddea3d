import { expect } from "vitest";
import { packagePath } from "../../host/node/paths.ts";

/** The built projector page, shown whatever view the test likes in place of a host's. */
export async function builtProjector(browser, width, height, theme) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
  await page.route("**/*", (route) =>
    route.fulfill({ path: packagePath(`dist/display${new URL(route.request().url()).pathname}`) }),
  );
  let socket;
  await page.routeWebSocket("**/ws", (opened) => (socket = opened));
  await page.addInitScript((chosen) => localStorage.setItem("tribulation.theme", chosen), theme);
  await page.goto("http://localhost/projector/index.html");
  await expect.poll(() => socket).toBeDefined();
  const send = (message) => socket.send(JSON.stringify(message));
  async function show(kind, view) {
    send({ type: "welcome" });
    send({ type: "part", name: "featured", value: { id: view.id, kind }, at: 0 });
    send({ type: "part", name: kind, value: view, at: 0 });
    const shown = () =>
      page.locator("show-screen").evaluate((screen, name) => screen.parts[name], kind);
    await expect.poll(shown).toEqual(view);
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
    });
  }
  return { page, show, send };
}
