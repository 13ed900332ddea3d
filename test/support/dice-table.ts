/** The move that a view waits for from its screen: the two highest cards, or their product. */
export function nextMove(view) {
  const { turn: seat, step, sides, phase, paused } = view ?? {};
  if (!sides?.[seat]?.yours || paused) return null;
  const { hand, attack } = sides[seat];
  if (phase === "product") {
    return { type: "product", seat, step, product: attack.cards[0].value * attack.cards[1].value };
  }
  // The second side plays its lowest, so that matches are short.
  const cards = seat === 0 ? hand.slice(-2) : hand.slice(0, 2);
  return { type: "play", seat, step, cards: cards.map(({ id }) => id) };
}

/** Makes the next move, and waits until the screen shows it. */
export async function makeMove(page, type = "dice.move", change = {}) {
  const { gameId: game, step } = page.parts.dice;
  await page.request(type, { game, move: { ...nextMove(page.parts.dice), ...change } });
  return page.until(({ dice }) => dice.step > step && dice);
}

/** A device plays its own turns until its match is over. */
export async function playMatch(device) {
  for (;;) {
    await device.until(({ dice }) => dice?.phase === "over" || nextMove(dice));
    if (device.parts.dice.phase === "over") return device.parts.dice;
    await makeMove(device, "play.dice");
  }
}

/** A device at a bare socket that has been let into the room. `knock` lets it back in. */
export async function deviceIn(host, code, number) {
  const device = await host.connect("player");
  const token = `device-${number}`.padEnd(16, "_");
  device.knock = () => device.request("player.knock", { token, code });
  await device.knock();
  return device;
}
