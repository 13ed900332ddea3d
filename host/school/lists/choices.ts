// The teacher's choices, from the way that a flag or a query writes them.
import type { ListChoices, NamePart } from "../../protocol/class-lists.ts";
import { NAME_PARTS } from "../../protocol/school-views.ts";
import { listOf } from "../../rules/phrase.ts";
import { refuse } from "../../rules/refusal.ts";
import { columnOf } from "./sheet.ts";

export interface Choices extends Omit<ListChoices, "columns" | "rows"> {
  columns?: Map<number, NamePart>;
  rows?: (row: number) => boolean;
}

function columnsIn(text: string): Map<number, NamePart> {
  const items = text.split(",").filter((item) => item.trim() !== "");
  return new Map(
    items.map((item) => {
      // "B,A" could be two lists or one name, so only a lone letter may leave its part unsaid.
      const [, letters, said = items.length === 1 ? "whole" : ""] =
        /^([a-z]{1,2})(?::([a-z-]+))?$/.exec(item.trim().toLowerCase()) ?? [];
      const part = NAME_PARTS.find((known) => known === said);
      if (letters && part) return [columnOf(letters), part];
      return refuse("malformed.list-columns", { text, parts: listOf("or", NAME_PARTS) });
    }),
  );
}

function rowsIn(text: string): (row: number) => boolean {
  const spans = text.split(",").map((item) => {
    const [, from = "0", dash, to] = /^(\d+)(?: ?([-–]) ?(\d+)?)?$/.exec(item.trim()) ?? [];
    const span = { from: Number(from), to: Number(to ?? (dash ? Infinity : from)) };
    return span.from > 0 && span.to >= span.from ? span : refuse("malformed.list-rows", { text });
  });
  return (row) => spans.some(({ from, to }) => row >= from && row <= to);
}

export function choicesIn({ columns, rows, ...plain }: ListChoices): Choices {
  return {
    ...plain,
    columns: columns === undefined ? undefined : columnsIn(columns),
    rows: rows === undefined ? undefined : rowsIn(rows),
  };
}
