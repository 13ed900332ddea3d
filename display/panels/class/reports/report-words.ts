import type { FactsRound, Question } from "../../../../host/protocol/index.ts";
import { locale, say } from "../../../../host/words/page.ts";

export const sumOf = ([a, b]: Question): string => say("facts.sum", { a, b });

export const momentOf = (time: string): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

export const dateOf = (time: string | number): string =>
  new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });

export const roundWords = ({ tables, startedAt }: FactsRound): string =>
  say("marking.round", { tables, count: tables.length, when: momentOf(startedAt) });
