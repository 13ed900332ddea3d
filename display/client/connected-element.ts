import { LitElement, type PropertyDeclarations } from "lit";
import type { Parts, RequestInput, RequestType, ResultOf } from "../../host/protocol/index.ts";
import { Connection, Refused, type ConnectionOptions, type LinkEvent } from "./connection.ts";

let current: { connection: Connection; key: string } | null = null;

/** Each page calls this once, before it shows any element. */
export function connect(options: ConnectionOptions): Connection {
  current = { connection: new Connection(options), key: options.key ?? "" };
  return current.connection;
}

function link() {
  if (!current) throw new Error("The page has not called connect().");
  return current;
}

/** Sends a file to one of the teacher's routes, or asks for one. Rejects with `Refused`. */
export async function callRoute(path: string, body?: Blob | string): Promise<Response> {
  const headers = { authorization: `Bearer ${link().key}` };
  const response = await fetch(path, { method: "POST", headers, body });
  if (response.ok) return response;
  const { reason, message } = (await response.json()) as { reason: string; message: string };
  throw new Refused(reason, message);
}

/** Saves what a route returns, under the name that it gives. */
export async function download(path: string, body?: string): Promise<void> {
  const response = await callRoute(path, body);
  const name = /filename\*=UTF-8''(.+)$/.exec(response.headers.get("content-disposition") ?? "");
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(await response.blob());
  anchor.download = decodeURIComponent(name?.[1] ?? "");
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** An element that redraws whenever the host's state does. */
export class ConnectedElement extends LitElement {
  static override properties: PropertyDeclarations = {};
  private stopListening: (() => void) | null = null;

  protected get connection(): Connection {
    return link().connection;
  }

  protected get parts(): Partial<Parts> {
    return this.connection.parts;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = this.connection.listen((event) => this.heard(event));
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  protected heard(event: LinkEvent): void {
    if (event.type === "part" || event.type === "link") this.requestUpdate();
  }

  /** A request whose refusal is shown by the page, which listens for `trouble` on the window. */
  protected ask<Type extends RequestType>(
    type: Type,
    body: RequestInput<Type>,
  ): Promise<ResultOf<Type> | undefined> {
    return this.attempt(this.connection.request(type, body));
  }

  /** Gives undefined, and tells the user why, if the work fails. */
  protected async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      const detail = error instanceof Error ? error.message : String(error);
      window.dispatchEvent(new CustomEvent("trouble", { detail }));
      return undefined;
    }
  }
}
