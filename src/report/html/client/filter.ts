// One search box narrows the findings, every table and the objects at once. It looks past their own filters.
import { counted } from "../../../base/plural.ts";
import { all, one } from "./dom.ts";
import type { State, Store } from "./state.ts";

const MOST_OBJECTS = 30;

export function enableFilters(store: Store): void {
  const search = one<HTMLInputElement>("#search");
  const show = one<HTMLSelectElement>("#show");
  const boxes = all<HTMLInputElement>(".filter input");
  search?.addEventListener("input", () => {
    store.choose({ search: search.value });
    scrollTo(0, 0);
  });
  show?.addEventListener("input", () => store.choose({ show: show.value }));
  for (const box of boxes) {
    box.addEventListener("input", () =>
      store.choose({ narrowed: boxes.flatMap((each) => (each.checked ? each.value : [])) }),
    );
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search?.focus();
  });
  store.watch((state) => {
    if (search && search.value !== state.search) search.value = state.search;
    if (show) show.value = state.show;
    for (const box of boxes) box.checked = state.narrowed.includes(box.value);
    apply(state);
  });
}

/** Tables that a search unfolded, to fold again after it. */
const unfolded = new Set<HTMLDetailsElement>();
const searchTexts = new WeakMap<Element, string>();

/** A card or a panel mentions other findings, which must not make it a match. */
function textOf(element: Element): string {
  const whole = (): string =>
    (element.textContent ?? "").replace(element.querySelector(".unindexed")?.textContent ?? "", "");
  const text = searchTexts.get(element) ?? whole().toLowerCase();
  searchTexts.set(element, text);
  return text;
}

function apply({ search, show, narrowed }: State): void {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const searching = words.length > 0;
  const matches = (element: Element): boolean => words.every((word) => textOf(element).includes(word));
  const keep = (elements: HTMLElement[], chosen: (element: HTMLElement) => boolean): number => {
    for (const element of elements) element.hidden = !(searching ? matches(element) : chosen(element));
    return elements.filter((element) => !element.hidden).length;
  };

  const cards = all(".finding");
  const findings = keep(cards, ({ dataset }) => ["", dataset.severity, dataset.status].includes(show));
  let rows = 0;
  for (const table of all<HTMLDetailsElement>("details.table")) {
    const isNarrowed = narrowed.includes(table.id);
    const kept = keep(all("tbody tr, .pairs > div", table), (row) => !isNarrowed || row.classList.contains("unusual"));
    rows += kept;
    table.hidden = searching && kept === 0;
    if (searching && !table.open) unfolded.add(table);
    if (unfolded.has(table)) table.open = searching;
  }
  if (!searching) unfolded.clear();
  for (const section of all("main > section")) {
    section.hidden = searching && !section.querySelector(":is(.finding, details.table):not([hidden])");
  }
  const objects = searching ? all(".object").filter(matches) : [];
  listObjects(objects);
  document.documentElement.classList.toggle("searching", searching);
  const found = `Found ${counted(findings, "finding")}, ${counted(rows, "row")} and ${counted(objects.length, "object")}`;
  one("#matches")?.replaceChildren(searching ? found : "");
  const hidden = searching ? 0 : cards.length - findings;
  one("#filtered")?.replaceChildren(hidden > 0 ? `The filter hides ${counted(hidden, "finding")}.` : "");
}

function listObjects(panels: readonly HTMLElement[]): void {
  const item = (content: Node | string): HTMLElement => {
    const element = document.createElement("li");
    element.append(content);
    return element;
  };
  const links = panels.slice(0, MOST_OBJECTS).map((panel) =>
    Object.assign(document.createElement("a"), {
      href: `#${panel.id}`,
      textContent: panel.getAttribute("aria-label"),
    }),
  );
  const more = panels.length > MOST_OBJECTS ? [`and ${panels.length - MOST_OBJECTS} more`] : [];
  one("#found")?.replaceChildren(...[...links, ...more].map(item));
}
