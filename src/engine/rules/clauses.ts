// Runs a query's clauses from top to bottom. It starts with one empty row.
import { groupBy } from "../../base/order.ts";
import type { Clause, ClauseOf } from "../../lang/ast.ts";
import type { Query } from "../../lang/program.ts";
import { keyOf } from "../evaluate/compare.ts";
import { narrowing } from "../evaluate/selection.ts";
import { newFrame } from "../evaluate/session.ts";
import { List, Place, type Proof, Row, Unknown, type Value } from "../evaluate/values.ts";
import { Sequence } from "./sequence.ts";
import type { QueryRow, Table } from "./table.ts";
import { keepLasting, keepRecent } from "./time-clauses.ts";

/** How many rows were left after each clause. */
export type Survivors = Map<Clause, number>;

/** A `for` runs together with the `where`s that follow it, so a join never holds the pairs that fail. */
function join(
  table: Table,
  rows: QueryRow[],
  clause: ClauseOf<"for">,
  filters: ClauseOf<"where">[],
  survivors: Survivors,
): QueryRow[] {
  const slot = clause.variable.slot ?? 0;
  const source = table.compile(clause.source);
  const tests = filters.map((filter) => ({ filter, run: table.compile(filter.condition), passed: 0 }));
  const first = filters.slice(0, 1).map((filter) => filter.condition);
  const narrow = narrowing(table.session, (expr) => table.compile(expr), first, slot);
  const joined: QueryRow[] = [];
  let pairs = 0;
  for (const row of rows) {
    const { list, proof } = table.source(source, row);
    pairs += list.items.length;
    for (const index of narrow(list, row) ?? list.items.keys()) {
      row.values[slot] = list.items[index] ?? null;
      row.proofs[slot] = list.proofs[index];
      const proofs: Proof[] = [list.proofs[index], proof];
      const passes = tests.every((test) => {
        const result = table.test(test.run, row);
        if (result) test.passed++;
        return result !== null && proofs.push(result.proof) > 0;
      });
      if (passes) joined.push(table.copy(row, proofs));
    }
  }
  survivors.set(clause, pairs);
  for (const { filter, passed } of tests) survivors.set(filter, passed);
  return joined;
}

/** The values of one column. A join repeats objects and records, and here each counts once again. */
function column(table: Table, rows: QueryRow[], slot: number): List {
  const seen = new Set<unknown>();
  const items: Value[] = [];
  const proofs: Proof[] = [];
  table.session.spend(rows.length);
  for (const row of rows) {
    const value = row.values[slot] ?? null;
    const identity = value instanceof Place ? value.data : value instanceof Row || value instanceof List ? value : null;
    if (identity !== null && seen.has(identity)) continue;
    seen.add(identity);
    items.push(value);
    proofs.push(row.proofs[slot]);
  }
  return new List(items, proofs, table.doubts);
}

function group(table: Table, rows: QueryRow[], clause: ClauseOf<"group">): QueryRow[] {
  const keys = clause.keys.map(({ variable, value }) => ({ slot: variable.slot ?? 0, run: table.compile(value) }));
  const keyed = rows.filter((row) =>
    keys.every(({ slot, run }) => {
      const { value, proof } = table.evaluate(run, row);
      [row.values[slot], row.proofs[slot]] = [value, proof];
      if (value instanceof Unknown) table.note(value.gaps);
      return !(value instanceof Unknown);
    }),
  );
  const groups = groupBy(keyed, (row) => keys.map(({ slot }) => keyOf(table.session, row.values[slot] ?? null)).join());
  return [...groups.values()].map((members) => {
    const row = table.copy(
      members[0] as QueryRow,
      members.map((member) => member.proof),
    );
    for (const { began, seen } of members) {
      if (began && began.time.at < (row.began?.time.at ?? Infinity)) row.began = began;
      if (seen !== undefined) row.seen = Math.max(seen, row.seen ?? seen);
    }
    for (const slot of clause.gathered ?? [])
      [row.values[slot], row.proofs[slot]] = [column(table, members, slot), undefined];
    return row;
  });
}

function apply(table: Table, rows: QueryRow[], clause: Exclude<Clause, { type: "for" }>): QueryRow[] {
  switch (clause.type) {
    case "let": {
      const [slot, run] = [clause.variable.slot ?? 0, table.compile(clause.value)];
      for (const row of rows) {
        const { value, proof } = table.evaluate(run, row);
        [row.values[slot], row.proofs[slot]] = [value, proof];
      }
      return rows;
    }
    case "where": {
      const condition = table.compile(clause.condition);
      return rows.filter((row) => {
        const passed = table.test(condition, row);
        if (passed) row.proof = [row.proof, passed.proof];
        return passed;
      });
    }
    case "lasted":
      return keepLasting(table, rows, clause);
    case "recent":
      return keepRecent(table, rows, clause);
    case "group":
      return group(table, rows, clause);
    case "sequence": {
      const sequence = new Sequence(table, clause);
      return rows.flatMap((row) => sequence.matches(row));
    }
  }
}

export function runClauses(table: Table, { clauses, slots }: Query): { rows: QueryRow[]; survivors: Survivors } {
  let rows: QueryRow[] = [{ ...newFrame(slots), proof: undefined }];
  const survivors: Survivors = new Map();
  for (const [index, clause] of clauses.entries()) {
    if (rows.length === 0) break;
    if (survivors.has(clause)) continue;
    if (clause.type === "for") {
      const following = clauses.slice(index + 1);
      const end = following.findIndex((other) => other.type !== "where");
      rows = join(table, rows, clause, following.slice(0, end < 0 ? undefined : end) as ClauseOf<"where">[], survivors);
    } else {
      rows = apply(table, rows, clause);
      survivors.set(clause, rows.length);
    }
  }
  return { rows, survivors };
}
