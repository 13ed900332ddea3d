/** Bytes to and from a chip, whether real or simulated. Once it has closed it is never reopened. */
export interface Wire {
  write(bytes: Uint8Array): void;
  onBytes: (bytes: Uint8Array) => void;
  /** Called when it goes away by itself. */
  onGone: () => void;
  /** Never rejects, and may be called twice. */
  close(): Promise<void>;
}
