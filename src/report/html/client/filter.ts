// One search box narrows the findings and every table at once; each of those also has a filter of its own.
import { all } from "./dom.ts";

export function enableFilters(): void {
  const search = document.querySelector<HTMLInputElement>("#search");
  const show = document.querySelector<HTMLSelectElement>("#show");
  if (!search) return;
  const apply = (): void => applyFilters(search.value, show?.value ?? "");
  for (const control of all("#search, #show, .filter input")) control.addEventListener("input", apply);
  search.addEventListener("input", () => scrollTo(0, 0));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
  });
  // A link must not lead to something that a filter hides.
  for (const link of all<HTMLAnchorElement>('a[href^="#"]')) {
    link.addEventListener("click", () => {
      if (document.getElementById(link.hash.slice(1))?.offsetParent !== null) return;
      search.value = "";
      if (show) show.value = "";
      apply();
    });
  }
}

/** Tables that a search unfolded, to fold again after it. */
const unfolded = new Set<HTMLDetailsElement>();
const searchTexts = new WeakMap<Element, string>();

function applyFilters(query: string, shown: string): void {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const searching = words.length > 0;
  const matches = (element: Element): boolean => {
    const text = searchTexts.get(element) ?? (element.textContent ?? "").toLowerCase();
    searchTexts.set(element, text);
    return words.every((word) => text.includes(word));
  };
  const keep = (elements: HTMLElement[], wanted: (element: HTMLElement) => boolean): number => {
    for (const element of elements) element.hidden = !(wanted(element) && matches(element));
    return elements.filter((element) => !element.hidden).length;
  };

  const findings = keep(all(".finding"), ({ dataset }) => ["", dataset.severity, dataset.status].includes(shown));
  let rows = 0;
  for (const table of all<HTMLDetailsElement>("details.table")) {
    const onlyUnusual = table.querySelector<HTMLInputElement>(".filter input")?.checked;
    const kept = keep(all("tbody tr", table), (row) => !onlyUnusual || row.classList.contains("unusual"));
    rows += kept;
    table.hidden = searching && kept === 0;
    if (searching && !table.open) unfolded.add(table);
    if (unfolded.has(table)) table.open = searching;
  }
  if (!searching) unfolded.clear();
  for (const section of all("main > section")) {
    section.hidden = searching && !section.querySelector(":is(.finding, details.table):not([hidden])");
  }
  document.documentElement.classList.toggle("searching", searching);
  const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;
  document
    .getElementById("matches")
    ?.replaceChildren(searching ? `Found ${count(findings, "finding")} and ${count(rows, "row")}` : "");
}
