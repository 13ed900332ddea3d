import { execFile } from "node:child_process";
import { packagePath } from "../../../host/node/paths.ts";
import { RUN_MS, slowed } from "../slowed.ts";

/** Has a command speak as it does to a terminal. */
export const AT_TERMINAL = [
  "env",
  "NODE_OPTIONS=--import=data:text/javascript,process.stderr.isTTY=true",
];

/** Each command, from its launch to its end. */
export async function runCommands({ folder, isSlowed, note }, { classList, questions, grid }) {
  const [out, into] = [
    ["--out", `${folder}.pdf`],
    ["--data-dir", folder],
  ];
  const commands = {
    solve: ["solve", grid],
    generate: ["generate"],
    "print: pack": ["print", ...out],
    "print: homework": ["print", "homework", ...out],
    "print: mats": ["print", "mats", ...out],
    "print: slips": ["print", "check", ...out],
    "print: cards": ["print", "build", ...out],
    "import: a class": ["class", "import", classList, ...into],
    "import: questions": ["questions", "import", questions, ...into],
  };
  for (const [feature, args] of Object.entries(commands)) {
    const [ids, began] = [[], performance.now()];
    let progressMs;
    const run = () =>
      new Promise((resolve, reject) => {
        const end = (error) => (error ? reject(error) : resolve(performance.now() - began));
        const [program, ...rest] = [
          ...AT_TERMINAL,
          process.execPath,
          packagePath("dist/host/main.js"),
        ];
        const child = execFile(program, [...rest, ...args], end);
        child.stderr.once("data", () => (progressMs = performance.now() - began));
        ids.push(child.pid);
      });
    const ms = await (isSlowed ? slowed(ids, RUN_MS, run) : run());
    note(feature, "command line", { ms, progressMs });
  }
}
