import { SerialError, type SerialFault } from "../../ports/serial.ts";
import { phrase, type Phrase } from "../../rules/phrase.ts";
import { messageOf } from "../../words/english.ts";

export interface PortTrouble {
  reason: SerialFault;
  /** The cause and the cure. Its code begins with the reason, so it can be a refusal too. */
  phrase: Phrase;
  /** The system's own words. */
  said: string;
}

const CODES: Record<SerialFault, string> = {
  missing: "missing.port",
  permission: "permission.port",
  busy: "busy.port",
  "not-serial": "not-serial.port",
  driver: "driver.port",
  unknown: "unknown.port",
};

/** Turns a port that would not open into something that a teacher can act on. */
export function portTrouble(path: string, error: unknown): PortTrouble {
  const known = error instanceof SerialError ? error : new SerialError("unknown", messageOf(error));
  const { fault, system, message: said } = known;
  return { reason: fault, phrase: phrase(CODES[fault], { path, system, said }), said };
}
