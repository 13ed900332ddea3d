import { LitElement, type PropertyDeclarations } from "lit";
import type { Parts, RequestInput, RequestType, ResultOf } from "../../host/protocol/index.ts";
import { pageConnection, type Connection, type LinkEvent } from "./connection.ts";
import { onWindow, warn, whileConnected } from "../ui/window.ts";

/** An element that redraws whenever a part that it has read changes. */
export class ConnectedElement extends LitElement {
  static override properties: PropertyDeclarations = {};
  /** Events on the window at which it redraws as well. */
  static redrawOn: string[] = [];
  private readonly partsRead = new Set<string | symbol>();

  constructor() {
    super();
    for (const type of new.target.redrawOn) onWindow(this, type, () => this.requestUpdate());
    whileConnected(this, () => {
      this.requestUpdate();
      return this.connection.listen((event) => this.heard(event));
    });
  }

  protected get connection(): Connection {
    return pageConnection();
  }

  protected get parts(): Partial<Parts> {
    return new Proxy(this.connection.parts, {
      get: (parts, name) => {
        this.partsRead.add(name);
        return parts[name as keyof Parts];
      },
    });
  }

  protected heard(event: LinkEvent): void {
    const matters = event.type === "part" ? this.partsRead.has(event.name) : event.type === "link";
    if (matters) this.requestUpdate();
  }

  /** A request whose refusal is shown by the page, which listens for `trouble` on the window. */
  protected ask<Type extends RequestType>(
    type: Type,
    body: RequestInput<Type>,
  ): Promise<ResultOf<Type> | undefined> {
    return this.attempt(this.connection.request(type, body));
  }

  /** The same, for a request with no result: whether it was carried out. */
  protected async done<Type extends RequestType>(
    type: Type,
    body: RequestInput<Type>,
  ): Promise<boolean> {
    return (await this.attempt(this.connection.request(type, body).then(() => true))) ?? false;
  }

  /** Gives undefined, and tells the user why, if the work fails. */
  protected async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      warn(error instanceof Error ? error.message : String(error));
      return undefined;
    }
  }
}
