// `lasted` and `recent`. Each filters rows by a time, and keeps that time for the finding. An unknown time passes.
import type { ClauseOf } from "../../lang/ast.ts";
import { compare } from "../evaluate/compare.ts";
import { readField } from "../evaluate/fields.ts";
import { NUMBER_FUNCTIONS } from "../evaluate/functions/numbers.ts";
import { ONSET_FUNCTIONS } from "../evaluate/functions/onset.ts";
import type { QueryRow, Table } from "./table.ts";

type TimeClause = ClauseOf<"lasted" | "recent">;

export function keepLasting(table: Table, rows: QueryRow[], clause: TimeClause): QueryRow[] {
  const [span, time] = [table.compile(clause.span), table.compile(clause.time)];
  return rows.filter((row) => {
    const began = table.moment(time, row);
    if (!began) return true;
    [row.began, row.proof] = [began, [row.proof, began.proof]];
    return ONSET_FUNCTIONS.has_lasted(table.session, table.evaluate(span, row).value, began.time);
  });
}

/** Trouble during an install that then finished is never recent. */
export function keepRecent(table: Table, rows: QueryRow[], clause: TimeClause): QueryRow[] {
  const { session } = table;
  const [span, time] = [table.compile(clause.span), table.compile(clause.time)];
  const installed = readField(session, session.sources.cluster, "installed");
  return rows.filter((row) => {
    const seen = table.moment(time, row);
    if (!seen) return true;
    [row.seen, row.proof] = [seen.time.at, [row.proof, seen.proof]];
    const isOld = compare(session, ">", NUMBER_FUNCTIONS.age(session, seen.time), table.evaluate(span, row).value);
    return isOld !== true && compare(session, "<", seen.time, installed) !== true;
  });
}
