import { html, type ReactiveControllerHost } from "lit";
import { Kept } from "./kept.ts";

/** A heading that opens, and is still open after a reload. `content` is drawn only while it is. */
export function fold(
  element: ReactiveControllerHost,
  name: string,
  heading: unknown,
  content: () => unknown,
) {
  const open = new Kept(`fold.${name}`, false);
  const toggled = ({ target }: Event) => {
    open.value = (target as HTMLDetailsElement).open;
    element.requestUpdate();
  };
  return html`<details class=${name} ?open=${open.value} @toggle=${toggled}>
    <summary>${heading}</summary>
    ${open.value ? content() : ""}
  </details>`;
}
