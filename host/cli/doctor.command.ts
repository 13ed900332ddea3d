import { ButtonMap } from "../board/button-map.ts";
import { examine, portFindings, type Finding } from "../board/doctor.ts";
import { findBoards } from "../board/find-boards.ts";
import { systemClock } from "../node/clock.ts";
import { dataFolder, fileStorage } from "../node/file-storage.ts";
import { nodeSerial, usbIdsOnBus } from "../node/serial.ts";
import { threads } from "../node/threads.ts";
import { Files } from "../store/files.ts";
import { fail, readArgs, wholeNumber, SWITCH, TEXT, type CliCommand } from "./command.ts";

const MARKS = { ok: "OK     ", note: "Note   ", problem: "Problem" };

/** It takes a little over three seconds to be sure that a button is stuck. */
const LEAST_SECONDS = 4;
const TIME_TO_PRESS_SECONDS = 15;

export const command: CliCommand = {
  help: `Usage: tribulation doctor [--board PATH] [--listen SECONDS] [--data-dir DIR] [--json]

Says what is connected, what is wrong and what to do. It tests the lamps and digits and
watches the buttons or the micro:bits, and never changes the board's program.

  --board PATH      The port to examine, such as /dev/ttyACM0 or COM3, or "virtual"
  --listen SECONDS  How long to watch the buttons: ${TIME_TO_PRESS_SECONDS} in a terminal, or else ${LEAST_SECONDS}
  --data-dir DIR    The show's data folder, which says which micro:bits are yours
  --json            Prints {"ok", "port", "boards", "firmware", "buttons", "findings"}`,

  async run(args) {
    const flags = {
      board: { ...TEXT, default: "auto" },
      listen: TEXT,
      "data-dir": TEXT,
      json: SWITCH,
    };
    const { values } = readArgs(args, flags);
    if (values.board === "") fail("--board takes a port, such as COM3 or /dev/ttyACM0.");
    const attended = process.stdout.isTTY && !values.json;
    const seconds =
      wholeNumber("listen", values.listen, LEAST_SECONDS, 600) ??
      (attended ? TIME_TO_PRESS_SECONDS : LEAST_SECONDS);
    const say = (line: string) => (values.json ? undefined : console.log(line));
    const tell = ({ level, message }: Finding) => say(`${MARKS[level]}  ${message}`);

    const ports = { clock: systemClock, serial: nodeSerial(systemClock), background: threads };
    const search = await findBoards(ports.serial);
    const named = values.board === "auto" || values.board === "none" ? undefined : values.board;
    const findings = named ? [] : portFindings(search, usbIdsOnBus());
    findings.forEach(tell);

    const [only, second] = values.board === "auto" ? search.boards : [];
    const port = named ?? (second ? undefined : only?.path) ?? null;
    const found = search.boards.find(({ path }) => path === port);
    const map = new ButtonMap(new Files(fileStorage(dataFolder(values["data-dir"])), systemClock));
    await map.load();
    const examination = { ...ports, found, map, seconds, tell: say };
    const seen = port ? await examine({ ...examination, choice: port }) : undefined;
    const badPath = seen?.findings.find(({ reason }) => /^(missing|not-serial)$/.test(reason));
    if (!badPath) seen?.findings.forEach(tell);
    findings.push(...(seen?.findings ?? []));

    if (values.json) {
      const ok = findings.every(({ level }) => level !== "problem");
      const { firmware = null, buttons = [] } = seen ?? {};
      console.log(JSON.stringify({ ok, port, boards: search.boards, firmware, buttons, findings }));
    }
    if (badPath) fail(badPath.message);
  },
};
