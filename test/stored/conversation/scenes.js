// What was said to the release. Only record.js reads this: the test replays the recordings.
// Every step ends in a state that lasts, so that a slow replay cannot miss it.

export const GRID = Array.from("5731781712834456457427713261498791471282387972566", Number);

const STEADY = { countdownSeconds: 0, claimSeconds: null, hintSeconds: null, practice: false };
const KEYS = ["--board", "none", "--seed", "7"];
/** A press sooner than 250 ms after the disk is a false start. */
const IN_TIME = 300;
/** A time on the device's clock that is still to come counts as the moment of arrival. */
const ON_ARRIVAL = 1e12;

const phase = (name, who = "teacher") => ({
  [`${who}/tribulation/phase`]: (value) => value?.name === name,
});
const buzzing = { after: IN_TIME, until: phase("claim") };
const reopening = { via: phase("countdown"), until: phase("race") };
const token = (who) => `a-token-made-up-by-${who}`;

/** Three cells in a row that do not make the disk. */
function wrongCells(lines) {
  const taken = lines.map(({ cells }) => String(cells.toSorted((a, b) => a - b)));
  return [0, 1, 2, 3, 4]
    .map((at) => [at, at + 1, at + 2])
    .find((one) => !taken.includes(String(one)));
}

async function connection({ step, connect, released }) {
  await step({ who: "stranger", hello: { role: "teacher", key: "not-the-key" } });
  await step({ who: "stranger", leave: true });
  await step({ who: "muddled", hello: { role: "caretaker" } });
  await step({ who: "muddled", leave: true });
  const headers = { origin: "http://elsewhere.example" };
  await step({ who: "foreign", hello: { role: "projector" }, headers });
  const teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  const player = await connect("player", "player");

  for (const who of ["teacher", "projector", "player"]) {
    const isOwn = (type) => who === (type.startsWith("play") ? "player" : "teacher");
    await step({ who, send: released.requests.filter((t) => !isOwn(t)).map((type) => ({ type })) });
  }
  await teacher("no.such.request");
  await teacher("game.pause", { game: 7 });
  await teacher("game.pause", { game: "missing" });
  await teacher("game.open", { game: "missing" });
  await step({ who: "teacher", text: "not JSON" });
  await step({
    who: "player",
    text: JSON.stringify({ type: "player.join", name: "x".repeat(2048) }),
  });
  await player("player.knock", { token: token("ada") });

  for (const path of ["/", "/projector/", "/teacher/", "/play", "/play/", "/player/", "/nothing"]) {
    await step({ http: { method: "GET", path } });
  }
  await step({ http: { method: "GET", path: "/", headers } });
  for (const path of released.routes) await step({ http: { path, key: "not-the-key" } });
}

async function tribulation({ step, connect, part }) {
  let teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  const settings = { ...STEADY, diskCount: 4, tieWindowMs: 0, penalty: "none", showMissed: true };
  const seats = [{ name: "Owls" }, { claimSeconds: 120 }, { handicap: { bannedDigit: 7 } }];
  await teacher("tribulation.start", { seats: [] });
  await teacher("preset.save", { name: "Friday", settings, seats });
  const { game } = await teacher("tribulation.start", { title: "5B", settings, seats, grid: GRID });
  for (const type of ["game.undo", "tribulation.answers", "tribulation.pass"]) {
    await teacher(type, { game });
  }

  await teacher("tribulation.turn", { game });
  await teacher("tribulation.turn", { game });
  const { lines } = await teacher("tribulation.answers", { game });
  await teacher("tribulation.claim", { game, cells: lines[0].cells });
  await teacher("tribulation.hint", { game });
  await teacher("input.press", { seat: 0 }, buzzing);
  await teacher("tribulation.draft", { game, text: "b3" });
  await teacher("tribulation.draft", { game, text: "b3b5" });
  await teacher("tribulation.claim", { game, text: "a1g6" });
  await teacher("tribulation.claim", { game, cells: wrongCells(lines) }, reopening);
  await teacher("input.press", { seat: 2, at: ON_ARRIVAL }, buzzing);
  await teacher("tribulation.reject", { game }, reopening);
  await teacher("input.press", { seat: 1 }, buzzing);
  await teacher("tribulation.claim", { game, window: 0, cells: lines[0].cells });
  const window = part("teacher/tribulation/window");
  await teacher("tribulation.claim", { game, window, cells: lines[0].cells });
  await teacher("game.undo", { game });
  await teacher("tribulation.claim", { game, cells: lines[0].cells });

  await teacher("input.reveal", { down: true });
  await teacher("input.reveal", { down: false });
  await teacher("tribulation.vote", { game }, { via: phase("vote"), until: phase("race") });
  await teacher("game.pause", { game });
  await teacher("tribulation.pass", { game });

  await step({ restart: true });
  teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  await teacher("game.resume", { game }, { until: phase("race") });
  await teacher("tribulation.pass", { game });
  await teacher("game.end", { game });
  await teacher("tribulation.suddenDeath", { game });
  await teacher("game.close", { game });
  await teacher("game.open", { game });
  await teacher("game.feature", { game: null });
  await teacher("game.feature", { game });
  await teacher("game.delete", { game });
  await teacher("preset.delete", { name: "Friday" });
}

async function variants({ step, connect, post }) {
  const teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  const start = async (settings, seats) =>
    (
      await teacher("tribulation.start", {
        settings: { ...STEADY, ...settings },
        seats,
        grid: GRID,
      })
    ).game;
  const win = async (game) => {
    const { lines } = await teacher("tribulation.answers", { game });
    await teacher("tribulation.claim", { game, cells: lines[0].cells });
  };

  let game = await start({ diskCount: 1, tieWindowMs: 500, countdownSeconds: 1 }, [{}, {}]);
  await teacher("tribulation.turn", { game }, reopening);
  const send = [1, 0].map((seat) => ({ type: "input.press", seat }));
  await step({ who: "teacher", send }, { after: IN_TIME, until: phase("ready") });
  await teacher("tribulation.turn", { game });
  await teacher("tribulation.suddenDeath", { game }, reopening);
  await teacher("input.press", { seat: 0 }, buzzing);
  await win(game);
  await teacher("tribulation.turn", { game });

  const alone = { diskCount: 1, four: true, brackets: true, timeLimitMinutes: 60, practice: true };
  game = await start(alone, [{ name: "Zoë" }]);
  for (let disk = 0; disk < 2; disk++) {
    await teacher("tribulation.turn", { game });
    await win(game);
  }
  await teacher("tribulation.turn", { game });

  await teacher("grids.code", { code: "tcp 27n" });
  await teacher("grids.code", { code: "TCP-27M" });
  await teacher("grids.reach", { grid: GRID.map((digit) => (digit % 3) + 1) });
  await teacher("grids.reach", { grid: GRID, variant: { four: true, brackets: true } });
  const rows = GRID.join("").match(/.{7}/g);
  await post("/api/grid", { text: rows.map((row) => row.split("").join(";")).join("\r\n") });
  await post("/api/grid", { text: rows.join("\n").replace("3", "0") });
  await post("/api/grid", { text: rows.slice(1).join("\n") });
  await post("/api/print", { json: { what: "pack", boards: GRID, paper: "letter" } });
  await post("/api/print", { json: { what: "wrong-side", game } });
  await post("/api/print", { json: { what: "mats", theme: "zombie" } });
  await post("/api/print", { json: { what: "wrong-side", game: "missing" } });
  await post("/api/print", { text: "not JSON" });
  await post("/api/print", { zeros: 4096 });
}

async function buzzers({ connect }) {
  const ready = { until: { "teacher/board/buttons": (buttons) => buttons?.length > 0 } };
  const teacher = await connect("teacher", "teacher", ready);
  await connect("projector", "projector");
  // A button that is down shows as stuck after 3 s, and only that state lasts.
  const hold = async (button) => {
    const path = `teacher/board/buttons/${button}`;
    const waits = { via: { [path]: ({ down }) => down }, until: { [path]: ({ stuck }) => stuck } };
    await teacher("kit.button", { button, down: true }, waits);
    await teacher("kit.button", { button, down: false });
  };

  await teacher("kit.flash");
  await teacher("kit.choose", { board: "COM99" });
  await teacher("kit.check", { on: true });
  await teacher("kit.offer", { owner: 4 });
  await hold(2);
  await teacher("kit.give", { input: "key:pagedown", owner: 3 });
  await teacher("kit.give", { input: "pad:4:0:Quiz Pad", owner: "reveal" });
  await teacher("kit.give", { input: "key:a", owner: 1 });
  await teacher("kit.check", { on: false });

  const plan = { settings: STEADY, seats: [{}, {}], grid: GRID };
  const { game } = await teacher("tribulation.start", plan);
  await hold(6);
  await teacher("input.press", { seat: 1 }, buzzing);
  const { lines } = await teacher("tribulation.answers", { game });
  await teacher("tribulation.claim", { game, cells: lines[0].cells });
  await teacher("tribulation.turn", { game });
  await teacher("kit.forget");
  let hasLitAll = false;
  const isOver = ({ digits }) => (hasLitAll ||= digits === "88") && digits === "";
  await teacher("kit.testLights", {}, { until: { "teacher/board/virtual": isOver } });
  await teacher("game.resume", { game }, { until: phase("race") });
  await teacher("kit.choose", { board: "none" });
  await teacher("kit.check", { on: true });
  await teacher("kit.testLights");
  await teacher("kit.choose", { board: "virtual" }, ready);
}

/** Opens the room on the laptop's own address, and lets two devices in. */
async function openRoom({ connect, part }, teacher) {
  await teacher("room.open", { address: "127.0.0.1" });
  const devices = [];
  for (const who of ["ada", "ben"]) {
    const device = await connect(who, "player");
    await device("player.knock", { token: token(who), code: part("teacher/invitation/code") });
    devices.push(device);
  }
  return devices;
}

async function tablets(tools) {
  const { step, connect, part } = tools;
  const teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  await teacher("room.startEveryone", { grid: GRID });
  const [ada, ben] = await openRoom(tools, teacher);
  await ada("player.join", { name: "x".repeat(30) });
  await ada("player.join", { name: "Ada", team: 0 });
  await ben("player.join", { name: "ada" });
  await teacher("room.rename", { player: part("teacher/room/players/1/player"), name: "Ben" });
  await teacher("room.rename", { player: 99, name: "Nobody" });

  const late = await connect("late", "player");
  const code = part("teacher/invitation/code");
  await late("player.knock", { token: token("late") });
  await late("player.knock", { token: token("late"), code: "000000" });
  await teacher("room.lock", { locked: true });
  await late("player.knock", { token: token("late"), code });
  await teacher("room.lock", { locked: false });
  await late("player.knock", { token: token("late"), code });
  await late("player.join", { name: "Cy" });
  await late("player.leave");

  const plan = { settings: STEADY, seats: [{}, { handicap: { wrongSide: true } }], grid: GRID };
  let { game } = await teacher("tribulation.start", plan);
  await ben("player.join", { place: { game, seat: 1 } });
  const race = () => ({ game, window: part("ada/tribulation/window") });
  await teacher("tribulation.turn", { game });
  let { lines } = await teacher("tribulation.answers", { game });
  await late("play.press", { ...race(), at: ON_ARRIVAL });
  await ben("play.press", { ...race(), at: ON_ARRIVAL }, buzzing);
  await ada("play.claim", { ...race(), cells: lines[0].cells });
  await ben("play.touch", race());
  await ben("play.claim", { ...race(), cells: lines[0].cells });
  await teacher("tribulation.turn", { game });
  await ada("play.noLine", race());
  await ben("play.noLine", race());
  await ada("player.leave");
  await step({ who: "late", leave: true });

  const settings = { ...STEADY, huntSeconds: 300 };
  ({ game } = await teacher("room.startEveryone", { settings, grid: GRID }));
  await teacher("tribulation.turn", { game });
  ({ lines } = await teacher("tribulation.answers", { game }));
  await ada("play.claim", { ...race(), cells: lines[0].cells });
  const status = (wanted) => ({ "ada/tribulation/seats/0": (seat) => seat.status === wanted });
  const cells = wrongCells(lines);
  const sum = `${GRID[cells[0]]}×${GRID[cells[1]]}+${GRID[cells[2]]}`;
  await ada(
    "play.claim",
    { ...race(), cells, sum },
    { via: status("locked"), until: status("in") },
  );
  await ben("play.claim", { ...race(), ...lines[0] });
  await ada("play.claim", { ...race(), ...lines[1] });
  await teacher("game.end", { game });

  const { games } = await teacher("room.startTables", { size: 2, settings: STEADY, grid: GRID });
  const player = part("teacher/room/players/1/player");
  await teacher("room.move", { player, place: null });
  await teacher("room.move", { player, place: { game: games[0], seat: 1 } });
  const again = await connect("ada's other tab", "player");
  await again("player.knock", { token: token("ada") });
  await teacher("room.remove", { player });
  await teacher("room.clear");
  await teacher("room.close");
}

async function battleDice(tools) {
  const { connect, part } = tools;
  const teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  /** The side whose turn it is plays its two highest cards. */
  const attack = (who) => {
    const { turn: seat, sides, step } = part(`${who}/dice`);
    const cards = sides[seat].hand.slice(-2);
    const move = { type: "play", seat, cards: cards.map(({ id }) => id), step };
    return [move, { type: "product", seat, product: cards[0].value * cards[1].value }];
  };

  const plan = { names: ["Owls", ""], settings: { mode: "show", dice: [4, 20], theme: "zombie" } };
  let { game } = await teacher("dice.start", plan);
  await teacher("dice.reveal", { game });
  await teacher("dice.move", { game, move: { type: "choose", seat: 0, fighter: 1 } });
  const [play, product] = attack("teacher");
  await teacher("dice.move", { game, move: { ...play, cards: [play.cards[0], play.cards[0]] } });
  for (const move of [play, play, { ...product, product: 1 }, product]) {
    await teacher("dice.move", { game, move });
  }
  for (const move of attack("teacher")) await teacher("dice.move", { game, move });
  await teacher("dice.reveal", { game, step: part("teacher/dice/step") });
  await teacher("game.undo", { game });
  await teacher("input.reveal", { down: true });
  await teacher("dice.reveal", { game });
  await teacher("game.pause", { game });
  await teacher("dice.move", { game, move: attack("teacher")[0] });
  await teacher("game.resume", { game });
  await teacher("game.end", { game });

  await teacher("dice.pair", {});
  const [ada, ben] = await openRoom(tools, teacher);
  await ada("player.join", { name: "Ada" });
  await ben("player.join", { name: "Ben" });
  [game] = (await teacher("dice.pair", { settings: { products: "shown" } })).games;
  const mover = () => (part("ada/dice").sides[part("ada/dice/turn")].yours ? "ada" : "ben");
  const devices = { ada, ben };
  await teacher("dice.move", { game, move: attack(mover())[0] });
  await devices[mover()]("play.dice", { game, move: attack(mover())[0] });
  const dice = (name) => ({ "ada/dice": (view) => view.phase === name });
  const waits = { via: dice("settled"), until: dice("cards") };
  await devices[mover()]("play.dice", { game, move: attack(mover())[0] }, waits);
  await teacher("game.end", { game });
}

async function school({ connect, post, part }) {
  const teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  const list = "Surname,First name\nOkafor,Ada\nLee,Ben\nMüller,Zoë\nKhan,Dev\nRoss,=Eve\n";
  const { names } = await post("/api/class-list", { text: list });
  await post("/api/class-list", { text: "Okafor\tAda\nLee\tBen\n" });
  await post("/api/class-list?order=last-first", { text: "Okafor\tAda\nLee\tBen\n" });
  await post("/api/class-list", { zeros: 8 });

  const { classId } = await teacher("class.add", { name: "5B", names });
  await teacher("class.add", { name: "5B", names });
  await teacher("class.add", { classId, name: "", names: ["Ben Lee", "Fay Wu"] });
  await teacher("class.rename", { classId, name: "Year 5" });
  const pupil = (at) => ({ classId, pupilId: part(`teacher/school/classes/0/pupils/${at}/id`) });
  await teacher("pupil.rename", { ...pupil(0), name: "Ada O." });
  await teacher("pupil.absent", { ...pupil(5), absent: true });
  await teacher("class.lineUp", { classId });
  await teacher("class.lineUp", pupil(5));
  await teacher("class.makeTeams", { classId, count: 9 });
  await teacher("class.makeTeams", { classId, count: 2 });
  await teacher("class.renameTeam", { classId, team: 0, name: "Owls" });
  await teacher("pupil.move", { ...pupil(1), team: 0 });
  await teacher("school.project", { projection: { classId } });
  await teacher("school.refresh");
  await teacher("class.lineUp", pupil(0));

  const { billing, pupilNames, ...lineUp } = await teacher("class.lineUp", { classId });
  const seats = lineUp.names.map((name) => ({ name }));
  const settings = { ...STEADY, penalty: "none" };
  const plan = { settings, seats, billing, pupilNames, grid: GRID };
  const { game } = await teacher("tribulation.start", plan);
  await teacher("tribulation.turn", { game });
  const { lines } = await teacher("tribulation.answers", { game });
  await teacher("input.press", { seat: 1 }, buzzing);
  await teacher("tribulation.claim", { game, text: "b1573" }, reopening);
  await teacher("input.press", { seat: 0 }, buzzing);
  await teacher("tribulation.claim", { game, cells: lines[0].cells });
  await teacher("game.end", { game });
  await teacher("report.get", { classId });
  await teacher("report.get", { classId: null, game, seat: 0 });
  await post("/api/report", { json: { classId, table: "players" } });
  await post("/api/report", { json: { classId, table: "facts", delimiter: ";" } });
  await post("/api/report", { json: { classId, table: "slips" } });
  await teacher("game.close", { game });

  await post("/api/backup");
  await teacher("pupil.delete", pupil(2));
  await teacher("pupil.delete", { classId, pupilId: "missing" });
  await post("/api/restore", { text: "not a zip" });
  await post("/api/restore", { lastBackup: true });
  await teacher("class.playDice", { classId });
  await teacher("class.delete", { classId });
}

async function leagues({ connect, part }) {
  const teacher = await connect("teacher", "teacher");
  await connect("projector", "projector");
  const { classId } = await teacher("class.add", { name: "6A", names: ["Ada", "Ben", "Cy"] });
  const create = (name, format, game, entrants = "pupils") =>
    teacher("league.create", { classId, name, format, game, entrants });
  const ready = async (competition) =>
    (await teacher("league.get", competition)).rounds
      .flatMap(({ matches }) => matches)
      .filter(({ state }) => state === "ready");
  await create("Teams", "league", "tribulation", "teams");

  const league = await create("Autumn", "league", "tribulation");
  const [first, second] = await ready(league);
  const winner = Math.min(...first.sides.map(({ entrant }) => entrant));
  const { fixtureId } = first;
  await teacher("league.result", { ...league, fixtureId, result: { winner, scores: [2, 5] } });
  await teacher("league.result", { ...league, fixtureId, result: { winner, scores: [5, 2] } });
  await teacher("school.project", { projection: { ...league, round: null } });
  await teacher("school.project", { projection: { ...league, round: 0 } });
  await teacher("class.add", { classId, name: "", names: ["Dev"] });
  const who = part("teacher/school/classes/0/pupils").find(({ name }) => name === "Dev").id;
  await teacher("league.join", { ...league, who });
  await teacher("league.join", { ...league, who });
  await teacher("league.play", { ...league, fixtureIds: [fixtureId], on: "projector" });
  const play = { ...league, fixtureIds: [second.fixtureId], on: "projector", disks: 3 };
  const [game] = (await teacher("league.play", play)).games;
  await teacher("league.get", league);
  await teacher("game.delete", { game });
  await teacher("league.withdraw", { ...league, entrant: 0, withdrawn: true });
  await teacher("league.result", { ...league, fixtureId, result: null });
  await teacher("league.get", league);
  await teacher("league.delete", league);
  await teacher("league.get", league);

  const cup = await create("Cup", "knock-out", "battle-dice");
  const [one, other] = await ready(cup);
  await teacher("school.project", { projection: { ...cup, round: null } });
  const walkover = { winner: one.sides[0].entrant, walkover: true };
  await teacher("league.result", { ...cup, fixtureId: one.fixtureId, result: { winner: null } });
  await teacher("league.result", { ...cup, fixtureId: one.fixtureId, result: walkover });
  await teacher("league.play", { ...cup, fixtureIds: [other.fixtureId], on: "tablets" });
  await teacher("school.project", { projection: null });
}

export const SCENES = {
  connection: { flags: KEYS, play: connection },
  tribulation: { flags: KEYS, play: tribulation },
  variants: { flags: KEYS, play: variants },
  buzzers: { flags: ["--board", "virtual", "--seed", "7"], play: buzzers },
  tablets: { flags: KEYS, play: tablets },
  "battle-dice": { flags: KEYS, play: battleDice },
  school: { flags: KEYS, play: school },
  leagues: { flags: KEYS, play: leagues },
};
