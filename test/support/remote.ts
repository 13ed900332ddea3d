import { expect } from "vitest";
import { seriousFaults } from "./axe.ts";
import { goTo } from "./console.ts";
import { connectPage } from "./host.ts";
import { button } from "./pages.ts";

export const HER_TOKEN = "her-own-phones-token";

/** Draws a code on loopback alone, and gives how a phone gets in. */
export async function invitePhone(teacher) {
  const ask = (type, body = {}) => (teacher.ask ?? teacher.request)(type, body);
  await ask("room.open", { address: "127.0.0.1" });
  await ask("room.close");
  await ask("remote.invite");
  return teacher.parts.pairing.invitation;
}

/** Her phone, paired with a still room. */
export async function pairPhone({ teacher, open }, link = {}) {
  const { code } = await invitePhone(teacher);
  const asking = await open(connectPage, { role: "pairing" });
  await asking.ask("remote.knock", { token: HER_TOKEN, code });
  await teacher.ask("remote.confirm", asking.parts.applicant);
  asking.close();
  return open(connectPage, { role: "remote", key: HER_TOKEN, ...link });
}

/** Her phone, paired as she would pair it. `link` is `good`, `behind` (it hears of no change) or `down`. */
export async function pairedInBrowser(room) {
  const { desk, teacher, newLaptop } = room;
  // This settles on the loopback address, so that no test opens the network.
  await invitePhone(teacher);
  await teacher.request("remote.unpair", {});
  await goTo(desk, "Settings");
  await button(desk, "Phone").click();
  await button(desk, "Pair my phone").click();
  const { invitation } = await teacher.until(({ pairing }) => pairing.invitation && pairing);

  const device = await newLaptop({ width: 375, height: 600 }, true);
  const link = { is: "good", sockets: [] };
  await device.context.routeWebSocket(/ws$/, (socket) => {
    if (link.is === "down") return socket.close();
    link.sockets.push(socket);
    socket.connectToServer().onMessage((text) => {
      if (link.is === "good" || JSON.parse(text).type !== "part") socket.send(text);
    });
  });
  const phone = await device.open(invitation.url);
  const number = await phone.locator(".number").textContent();
  await desk.getByLabel("Type the number that is on your phone").fill(number);
  expect(await seriousFaults(desk, "pairing")).toEqual([]);
  await desk.keyboard.press("Enter");
  await phone.getByText("Start the lesson on the computer").waitFor();
  await desk.getByText("Your phone is paired and connected").waitFor();
  return { ...room, phone, link, tap: (name) => button(phone, name).tap() };
}
