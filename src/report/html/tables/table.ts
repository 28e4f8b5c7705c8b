// Rows of any kind, in the one shape that the table template draws.
import { groupBy } from "../../../base/order.ts";
import type { ObjectName } from "../../../result/object-details.ts";
import { clip, counted, thousands } from "../../view/words.ts";
import type { Links } from "../links.ts";
import { type Cell, type LinkedCell, linked } from "./cells.ts";

interface Heading {
  id: string;
  title: string;
  /** Null if the source was not collected. */
  total: number | null;
  /** The column whose values the heading counts. */
  tallied?: string;
  /** Stands in the heading instead of such counts. */
  remark?: string;
  /** Starts folded even if a row shows a fault. */
  folded?: boolean;
}

/** All rows, uncut. `object` is what the row is about. */
export interface Sheet extends Heading {
  rows: { object: ObjectName | undefined; cells: Record<string, Cell>; unusual: boolean }[];
}

export interface Table {
  id: string;
  title: string;
  total: string | null;
  summary: string;
  open: boolean;
  columns: { title: string; look: Cell["look"] }[];
  rows: { cells: LinkedCell[]; unusual: boolean }[];
  /** Whether some rows, but not all, are out of the ordinary. */
  mixed: boolean;
  more: string | null;
}

export interface TableLimits {
  rows: number;
  text: number;
}

const MOST_TALLIES = 4;

export function sheet<Row>(heading: Heading, rows: readonly Row[], cellsOf: (row: Row) => Record<string, Cell>): Sheet {
  return {
    ...heading,
    rows: rows.map(cellsOf).map((cells) => ({
      object: cells.Name?.object,
      cells,
      unusual: Object.values(cells).some(({ tone }) => tone === "bad" || tone === "busy"),
    })),
  };
}

export function table(
  { id, title, rows, total, tallied = "State", remark, folded }: Sheet,
  limits: TableLimits,
  links: Links,
): Table {
  const cut = (cell: Cell): LinkedCell => ({
    ...linked(cell, links),
    text: clip(String(cell.text), limits.text),
    aside: cell.aside && clip(cell.aside, limits.text),
  });
  const shown = rows
    .slice(0, limits.rows)
    .map(({ cells, unusual }) => ({ cells: Object.values(cells).map(cut), unusual }));
  const states = rows.flatMap(({ cells }) => cells[tallied] ?? []).filter((cell) => cell.look !== "none");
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
    columns: Object.entries(rows[0]?.cells ?? {}).map(([name, { look }]) => ({
      title: name,
      look: look === "number" ? look : undefined,
    })),
    rows: shown,
    mixed: shown.some(({ unusual }) => unusual) && shown.some(({ unusual }) => !unusual),
    more: rest > 0 ? `${counted(rest, "more row is", "more rows are")} not shown.` : null,
  };
}
