// Which rows a choice shows, and in what order.
import { type Choice, FILTERS } from "./choice.ts";

export interface Row {
  /** Its place in the page as written: the worst verdict first. */
  place: number;
  /** In lower case. */
  text: string;
  /** The values that each filter can find it by. */
  values: Record<(typeof FILTERS)[number], string[]>;
  /** The text of each column that sorts by its text. */
  cells: Record<string, string>;
}

/** Numeric, so that 4.9 comes before 4.16. */
const COLLATOR = new Intl.Collator("en", { numeric: true });

export function chosenRows<Each extends Row>(rows: readonly Each[], choice: Choice): Each[] {
  const words = (choice.search ?? "").toLowerCase().split(/\s+/);
  const matching = rows.filter(
    ({ text, values }) =>
      FILTERS.every((key) => !choice[key] || values[key].includes(choice[key])) &&
      words.every((word) => text.includes(word)),
  );
  const { column, descending } = orderOf(choice);
  return matching.sort((left, right) => {
    const [one = "", other = ""] = [left.cells[column], right.cells[column]];
    // An empty cell comes last either way round.
    if ((one === "") !== (other === "")) return one === "" ? 1 : -1;
    return (COLLATOR.compare(one, other) || left.place - right.place) * (descending ? -1 : 1);
  });
}

export function orderOf({ sort = "verdict" }: Choice): { column: string; descending: boolean } {
  return { column: sort.replace(/^-/, ""), descending: sort.startsWith("-") };
}
