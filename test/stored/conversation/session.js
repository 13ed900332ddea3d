// A program outside the host. It shares no code with it, so no change there can hide from it.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { request } from "node:http";
import { unzipSync } from "fflate";
import { WebSocket } from "ws";

/** Only a wrong result waits this long. */
const PATIENCE_MS = 30_000;

/** An absence ends at midnight, so the host runs where it is about noon. */
function noonZone() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

/** What a program would take from a reply's bytes. */
function readBody(type, bytes) {
  if (type === "application/json") return JSON.parse(bytes);
  if (type === "application/pdf") {
    const text = bytes.toString("latin1");
    return { start: text.slice(0, 5), pages: text.match(/\/Type \/Page\b/g)?.length };
  }
  if (type === "application/zip") {
    return Object.fromEntries(Object.keys(unzipSync(bytes)).map((name) => [name, true]));
  }
  if (!type?.startsWith("text/csv")) return undefined;
  // Keyed by place and heading, so a column may be added at the end only.
  const [head, ...rows] = bytes.toString().replace(/\r\n$/, "").split("\r\n");
  const delimiter = /[,;]/.exec(head)[0];
  const cells = (row) => row.match(new RegExp(`("[^"]*"|[^${delimiter}]*)(${delimiter}|$)`, "g"));
  const bare = (row) => cells(row).map((cell) => cell.replace(new RegExp(`${delimiter}$`), ""));
  const headings = bare(head).slice(0, -1);
  const keyed = (row) => headings.map((heading, at) => [`${at + 1} ${heading}`, bare(row)[at]]);
  return { delimiter, rows: rows.map((row) => Object.fromEntries(keyed(row))) };
}

export class Session extends EventEmitter {
  /** Each client's parts, as they stand. */
  parts = {};
  /** Since the step began: each client's other messages, and every part that has come. */
  messages = {};
  history = [];
  terminal = "";

  #sockets = new Map();
  #replies = new Map();
  #requests = 0;
  #backup;

  constructor(bin, dataFolder, flags) {
    super();
    this.setMaxListeners(0);
    this.command = [bin, "--port", "0", "--no-open", "--data-dir", dataFolder, ...flags];
  }

  async start() {
    const env = { ...process.env, TZ: noonZone() };
    this.child = spawn(process.execPath, this.command, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.exited = once(this.child, "exit");
    this.terminal = "";
    for (const output of [this.child.stdout, this.child.stderr]) {
      output.on("data", (text) => {
        this.terminal += text;
        this.emit("news");
      });
    }
    const address = () => /Teacher: +http:\S+:(\d+)\/teacher\/#key=(\S+)\s/.exec(this.terminal);
    [, this.port, this.key] = await this.#need(address, "the teacher's address");
  }

  async stop() {
    for (const who of this.#sockets.keys()) this.#leave(who);
    this.child.kill();
    await this.exited;
  }

  /** Resolves with the first truthy result of `check`, or with undefined if none comes. */
  until(check, patienceMs = PATIENCE_MS) {
    return new Promise((resolve) => {
      const end = (value) => {
        clearTimeout(timer);
        this.off("news", look);
        resolve(value);
      };
      const look = () => {
        const value = check();
        if (value) end(value);
      };
      const timer = setTimeout(end, patienceMs);
      this.on("news", look);
      look();
    });
  }

  /** Does one step, and gives its replies. */
  async perform({ who, hello, headers, send, text, leave, http, restart, after }) {
    // Not a guess at how long the host takes: the rules call an earlier press a false start.
    if (after) await new Promise((resolve) => setTimeout(resolve, after));
    this.messages = {};
    this.history = [];
    if (send) return Promise.all(send.map((message) => this.#ask(who, message)));
    if (http) return [await this.#fetch(http)];
    if (hello) this.#connect(who, hello, headers);
    if (text) this.#sockets.get(who).send(text);
    if (leave) this.#leave(who);
    if (restart) await this.stop().then(() => this.start());
    return [];
  }

  async #need(check, what) {
    const value = await this.until(check);
    if (!value) throw new Error(`Never got ${what}. The host printed:\n${this.terminal}`);
    return value;
  }

  #ask(who, message) {
    const id = ++this.#requests;
    this.#sockets.get(who).send(JSON.stringify({ ...message, id }));
    return this.#need(() => this.#replies.get(`${who} ${id}`), `a reply to ${message.type}`);
  }

  #connect(who, hello, headers) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/ws`, { headers });
    const parts = (this.parts[who] = {});
    const note = (message) => {
      (this.messages[who] ??= []).push(message);
      this.emit("news");
    };
    this.#sockets.set(who, socket);
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", ...hello })));
    socket.on("error", () => undefined);
    socket.on("unexpected-response", (_, { statusCode }) =>
      note({ type: "(no upgrade)", status: statusCode }),
    );
    socket.on("close", (code) => note({ type: "(closed)", code }));
    socket.on("message", (data) => {
      const { id, ...message } = JSON.parse(data);
      if (message.type === "ping") {
        socket.send(JSON.stringify({ type: "pong", n: message.n, at: performance.now() }));
        if (message.n === 1) note(message);
      } else if (message.type === "part" && typeof message.at === "number") {
        parts[message.name] = message.value;
        this.history.push({ [who]: { [message.name]: message.value } });
      } else if (id === undefined) note(message);
      else this.#replies.set(`${who} ${id}`, message);
      this.emit("news");
    });
  }

  #leave(who) {
    this.#sockets.get(who).removeAllListeners("close").removeAllListeners("message").terminate();
    this.#sockets.delete(who);
    delete this.parts[who];
  }

  async #fetch({ method = "POST", path, key, headers = {}, json, text, zeros, lastBackup }) {
    const body = lastBackup ? this.#backup : zeros ? Buffer.alloc(zeros) : text;
    const sent = request(`http://127.0.0.1:${this.port}${path}`, {
      method,
      agent: false,
      headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) },
    });
    const [response] = await once(sent.end(body ?? JSON.stringify(json)), "response");
    const bytes = Buffer.concat(await response.toArray());
    const { "content-type": type, "content-disposition": disposition } = response.headers;
    if (type === "application/zip") this.#backup = bytes;
    return { status: response.statusCode, type, disposition, body: readBody(type, bytes) };
  }
}
