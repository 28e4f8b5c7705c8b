// Rows of any kind, in the one shape that the table template draws.
import { groupBy } from "../../base/order.ts";
import { clip, counted, thousands } from "../view/words.ts";
import type { Cell } from "./cells.ts";

export interface Table {
  id: string;
  title: string;
  total: string | null;
  summary: string;
  open: boolean;
  columns: { title: string; look: Cell["look"] }[];
  rows: { cells: Cell[]; unusual: boolean }[];
  /** Whether some rows, but not all, are out of the ordinary. */
  mixed: boolean;
  more: string | null;
}

export interface TableLimits {
  rows: number;
  text: number;
}

interface Draft<Row> {
  id: string;
  title: string;
  rows: readonly Row[];
  total: number | null;
  columns: Record<string, (row: Row) => Cell>;
  /** The column whose values the heading counts. */
  tallied?: string;
  /** Stands in the heading instead of such counts. */
  remark?: string;
  /** Starts folded even if a row shows a fault. */
  folded?: boolean;
}

const MOST_TALLIES = 4;

export function table<Row>(
  { id, title, rows, total, columns, tallied = "State", remark, folded }: Draft<Row>,
  limits: TableLimits,
): Table {
  const cut = (cell: Cell): Cell => ({
    ...cell,
    text: clip(String(cell.text), limits.text),
    aside: cell.aside && clip(cell.aside, limits.text),
  });
  const shown = rows.slice(0, limits.rows).map((row) => {
    const cells = Object.values(columns).map((cellOf) => cut(cellOf(row)));
    return { cells, unusual: cells.some(({ tone }) => tone === "bad" || tone === "busy") };
  });
  const states = rows.flatMap((row) => columns[tallied]?.(row) ?? []).filter((cell) => cell.look !== "none");
  const tallies = [...groupBy(states, ({ text }) => text)].map(
    ([text, all]) => `${thousands(all.length)} ${clip(String(text), 60)}`,
  );
  const rest = Math.max(total ?? 0, rows.length) - shown.length;
  const summary = [...tallies.slice(0, MOST_TALLIES), ...(tallies.length > MOST_TALLIES ? ["…"] : [])].join(" · ");
  return {
    id,
    title,
    total: total === null ? null : thousands(total),
    summary: rows.length > 0 ? (remark ?? summary) : total === null ? "not collected" : "none",
    open: !folded && shown.some(({ cells }) => cells.some(({ tone }) => tone === "bad")),
    columns: Object.keys(columns).map((name, index) => ({
      title: name,
      look: shown[0]?.cells[index]?.look === "number" ? "number" : undefined,
    })),
    rows: shown,
    mixed: shown.some(({ unusual }) => unusual) && shown.some(({ unusual }) => !unusual),
    more: rest > 0 ? `${counted(rest, "more row is", "more rows are")} not shown.` : null,
  };
}
