export interface Toast {
  text: string;
  undo?: () => unknown;
}

/** Says for a few seconds what has been done, and offers to take it back. */
export function toast(text: string, undo?: Toast["undo"]): void {
  window.dispatchEvent(new CustomEvent<Toast>("toast", { detail: { text, undo } }));
}
