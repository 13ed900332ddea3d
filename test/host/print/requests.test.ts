import { expect, it } from "vitest";
import { MIXED } from "../../support/brute-force.ts";
import { readPdf } from "../../support/pdf-text.ts";
import { quickGame, runningHost } from "../../support/show.ts";

const post = (host, path, body, key = host.key) =>
  fetch(`http://127.0.0.1:${host.port}${path}`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body,
  });

it("serves grids and answers to the teacher alone, and refuses a bad order", async () => {
  const host = await runningHost();
  const projector = await host.connect("projector");
  await expect(projector.request("grids.reach", { grid: MIXED })).rejects.toMatchObject({
    reason: "not-allowed",
  });
  expect((await post(host, "/api/print", '{"what":"pack"}', "wrong")).status).toBe(403);
  for (const [order, reason] of [
    ["{", "malformed"],
    ['{"what":"pack","boards":101}', "malformed"],
    ['{"what":"wrong-side","game":"none"}', "no-such-game"],
  ]) {
    expect(await (await post(host, "/api/print", order)).json()).toMatchObject({ reason });
  }
});

it("goes on with a game while a pack is made, and prints a paused game's grid", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const game = await quickGame(teacher, { grid: MIXED, settings: { brackets: true } });
  let printed = false;
  const pack = post(host, "/api/print", '{"what":"pack","boards":30}').finally(
    () => (printed = true),
  );
  for (const type of ["game.pause", "game.resume", "game.pause"])
    await teacher.request(type, { game });
  expect(printed).toBe(false);

  const sheet = await post(host, "/api/print", JSON.stringify({ what: "wrong-side", game }));
  const { pages } = await readPdf(await sheet.arrayBuffer());
  expect(pages).toEqual([expect.stringMatching(/wrong side[^]*With brackets[^]*5 7 3 1 7 8 1/)]);
  expect((await readPdf(await (await pack).arrayBuffer())).pages).toHaveLength(67);
});
