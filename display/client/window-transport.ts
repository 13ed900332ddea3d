import {
  CLOSE_CODES,
  type Call,
  type FromHost,
  type HostMessage,
  type MessageLink,
  type LobbyMessage,
  type ToHost,
  type WorkerNews,
} from "../../host/protocol/index.ts";
import { openProjectorAt, saveFile, type ChannelEvents, type Transport } from "./transport.ts";

type HostLine = MessageLink<FromHost, ToHost>;

/** WebKit keeps each window of a local file apart, so the projector calls through its opener. */
const hasNoLobby = () => location.protocol === "file:" && navigator.vendor.startsWith("Apple");

/** Window messages, to the engine in this page's `worker` or in another tab's. */
export function windowTransport(
  lobbyName: string,
  worker?: Worker,
): Transport & { isReached: () => boolean } {
  const lobby = new BroadcastChannel(lobbyName);
  /** Each is told whenever there is a new host, or none. */
  const watchers = new Set<(host: string | null) => void>();
  const announce = (host: string | null) => [...watchers].forEach((watcher) => watcher(host));
  let isHosting = false;
  /** The host that last took a call, while it is believed to be there. */
  let reached: string | null = null;
  watchers.add((host) => (reached = host));

  lobby.onmessage = ({ data }: MessageEvent<LobbyMessage>) => {
    if (data.type !== "call" && !isHosting) announce(data.type === "hosting" ? data.host : null);
  };
  worker?.addEventListener("message", ({ data }: MessageEvent<WorkerNews>) => {
    if (data.type !== "hosting") return;
    isHosting = true;
    announce(data.host);
  });
  addEventListener("pagehide", () => {
    if (isHosting) lobby.postMessage({ type: "leaving" } satisfies LobbyMessage);
    announce(null);
  });

  addEventListener("message", ({ data, source, ports }: MessageEvent<Call>) => {
    const isOurProjector = (source as Window | null)?.opener === window;
    if (hasNoLobby() && isHosting && isOurProjector) worker?.postMessage(data, [...ports]);
  });

  function call(post?: Call["post"]): HostLine {
    const opener = !worker && hasNoLobby() ? (window.opener as Window | null) : null;
    if (opener || (worker && isHosting)) {
      const { port1, port2: line } = new MessageChannel();
      const message: Call = { type: "call", line, post };
      if (opener) opener.postMessage(message, "*", [line]);
      else worker?.postMessage(message, [line]);
      return port1;
    }
    const name = `${lobbyName}.${crypto.getRandomValues(new Uint32Array(2)).join(".")}`;
    const line = new BroadcastChannel(name);
    lobby.postMessage({ type: "call", line: name, post } satisfies Call);
    return line;
  }

  function open(events: ChannelEvents) {
    let line: HostLine;
    let host: string | undefined;
    const send = (message: ToHost) => {
      if (watchers.has(watch)) line.postMessage(message);
    };
    const hangUp = () => {
      send({ type: "close" });
      line.close();
      return watchers.delete(watch);
    };
    const end = (code?: number) => {
      if (hangUp()) events.closed(code === CLOSE_CODES.notAllowed);
    };
    function dial(): void {
      watchers.add(watch);
      line = call();
      line.onmessage = ({ data }) => {
        if (data.type === "text") events.received(JSON.parse(data.text) as HostMessage);
        if (data.type === "probe") send({ type: "alive" });
        if (data.type === "close") end(data.code);
        if (data.type !== "opened") return;
        reached = host = data.host;
        events.opened();
      };
    }
    function watch(newHost: string | null): void {
      if (host !== undefined && host !== newHost) end();
      else if (host === undefined && newHost && hangUp()) dial();
    }
    dial();
    return {
      send: (message: object) => send({ type: "text", text: JSON.stringify(message) }),
      close: () => void hangUp(),
    };
  }

  const postBytes = (address: string, body: Uint8Array) =>
    new Promise<Response>((resolve, reject) => {
      const host = reached;
      if (!host) throw new Error("There is no host");
      const line = call({ address, body });
      const finish = () => (watchers.delete(watch), line.close());
      const watch = (newHost: string | null) => {
        if (newHost === host) return;
        finish();
        reject(new Error("The host has gone"));
      };
      watchers.add(watch);
      line.onmessage = ({ data }) => {
        if (data.type !== "reply") return;
        finish();
        const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(data.name ?? "")}`;
        const headers = { "content-disposition": disposition };
        resolve(new Response(data.body, { status: data.status, headers }));
      };
    });

  const post: Transport["post"] = async (address, _key, body = "") =>
    postBytes(address, new Uint8Array(await new Blob([body]).arrayBuffer()));

  return {
    open,
    post,
    saveFile,
    isReached: () => reached !== null,
    openProjector: () => openProjectorAt("?projector"),
  };
}
