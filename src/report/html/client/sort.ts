import { all } from "./dom.ts";

const collator = new Intl.Collator("en", { numeric: true });

/** A heading sorts its column up, then down, then restores the report's own order. */
export function enableSorting(): void {
  for (const table of all<HTMLTableElement>(".table table")) {
    const headings = all<HTMLTableCellElement>("thead th", table);
    const worstFirst = all<HTMLTableRowElement>("tbody tr", table);
    for (const heading of headings) {
      const button = document.createElement("button");
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const was = heading.getAttribute("aria-sort");
        const direction = was === null ? 1 : was === "ascending" ? -1 : 0;
        for (const other of headings) other.removeAttribute("aria-sort");
        if (direction !== 0) heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
        const column = heading.cellIndex;
        const rows = [...worstFirst].sort(
          (left, right) => direction * compare(left.cells[column], right.cells[column]),
        );
        table.tBodies[0]?.append(...rows);
      });
    }
  }
}

function compare(left: HTMLElement | undefined, right: HTMLElement | undefined): number {
  const apart = Number(left?.dataset.rank) - Number(right?.dataset.rank);
  return Number.isNaN(apart) ? collator.compare(left?.textContent ?? "", right?.textContent ?? "") : apart;
}
