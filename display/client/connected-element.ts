import { LitElement, type PropertyDeclarations } from "lit";
import type { Parts, RequestInput, RequestType, ResultOf } from "../../host/protocol/index.ts";
import { pageConnection, type Connection, type LinkEvent } from "./connection.ts";

/** An element that redraws whenever a part that it has read changes. */
export class ConnectedElement extends LitElement {
  static override properties: PropertyDeclarations = {};
  private stopListening: (() => void) | null = null;
  private readonly partsRead = new Set<string | symbol>();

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
      const detail = error instanceof Error ? error.message : String(error);
      window.dispatchEvent(new CustomEvent("trouble", { detail }));
      return undefined;
    }
  }
}
