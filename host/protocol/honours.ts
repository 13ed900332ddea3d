// What is kept of a finished show: its certificates, and its line in the class's roll of champions.
import { z } from "zod";
import type { Name } from "../rules/phrase.ts";
import { shape, TEACHER, type Requests } from "./declare.ts";
import { gameId as id } from "./fields.ts";
import type { PraisedTeam } from "./game-show.ts";

export interface HonouredTeam extends PraisedTeam {
  /** Those who played for it that day. */
  pupils: string[];
}

export interface Honours {
  lesson: string;
  /** Empty unless she gave the show one. */
  title: Name;
  startedAt: string;
  /** Empty for typed teams. */
  className: string;
  teams: HonouredTeam[];
}

export const honourRequests = {
  "honours.ofShow": { roles: TEACHER, body: z.object({ lesson: id }), reply: shape<Honours>() },
  /** A class's finished shows, the latest first, each with only its winners. */
  "honours.champions": {
    roles: TEACHER,
    body: z.object({ classId: id }),
    reply: shape<Honours[]>(),
  },
} satisfies Requests;
