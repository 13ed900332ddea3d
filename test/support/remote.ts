import { connectPage } from "./host.ts";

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
