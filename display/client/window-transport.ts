import {
  CLOSE_CODES,
  type Call,
  type FromHost,
  type HostMessage,
  type ToHost,
} from "../../host/protocol/index.ts";
import { saveFile, type ChannelEvents, type Transport } from "./transport.ts";

/** A page's way to the one file's engine. */
export abstract class EngineLink {
  /** Names the engine that takes calls. Null while there is none. */
  engine: string | null = null;
  /** Each is told when that changes, which ends every earlier call. */
  readonly watchers = new Set<() => void>();

  abstract call(line: MessagePort, post?: Call["post"]): void;

  protected engineIs(engine: string | null): void {
    if (engine === this.engine) return;
    this.engine = engine;
    for (const watcher of Array.from(this.watchers)) watcher();
  }
}

/** Messages on private ports. Nothing is broadcast, as every local page would hear it. */
export function windowTransport(link: EngineLink, openProjector = () => {}): Transport {
  const { watchers } = link;

  function call(heard: (message: FromHost) => void, post?: Call["post"]): MessagePort {
    const { port1: line, port2 } = new MessageChannel();
    line.onmessage = ({ data }: MessageEvent<FromHost>) => heard(data);
    link.call(port2, post);
    return line;
  }

  function open(events: ChannelEvents) {
    let line: MessagePort | undefined;
    const send = (message: ToHost) => line?.postMessage(message);
    const hangUp = () => {
      send({ type: "close" });
      line?.close();
      return watchers.delete(watch);
    };
    const end = (code?: number) => {
      if (hangUp()) events.closed(code === CLOSE_CODES.notAllowed);
    };
    function heard(message: FromHost): void {
      if (message.type === "opened") events.opened();
      if (message.type === "text") events.received(JSON.parse(message.text) as HostMessage);
      if (message.type === "probe") send({ type: "alive" });
      if (message.type === "close") end(message.code);
    }
    function watch(): void {
      if (line) end();
      else if (link.engine) line = call(heard);
    }
    watchers.add(watch);
    watch();
    return {
      send: (message: object) => send({ type: "text", text: JSON.stringify(message) }),
      close: () => void hangUp(),
    };
  }

  const postBytes = (address: string, body: Uint8Array) =>
    new Promise<Response>((resolve, reject) => {
      if (!link.engine) throw new Error("There is no engine");
      const finish = () => (watchers.delete(watch), line.close());
      function watch(): void {
        finish();
        reject(new Error("The engine has gone"));
      }
      function heard(reply: FromHost): void {
        if (reply.type !== "reply") return;
        finish();
        const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(reply.name ?? "")}`;
        const headers = { "content-disposition": disposition };
        resolve(new Response(reply.body, { status: reply.status, headers }));
      }
      const line = call(heard, { address, body });
      watchers.add(watch);
    });

  const post: Transport["post"] = async (address, _key, body = "") =>
    postBytes(address, new Uint8Array(await new Blob([body]).arrayBuffer()));

  return { open, post, saveFile, openProjector };
}
