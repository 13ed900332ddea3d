// The windows that hear the teams' keys.
import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";

/** Those that a verdict must wait for. */
export const keyWindows = (hub: ClientHub): Client[] => [...hub.clients.teacher];
