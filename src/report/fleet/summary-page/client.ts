// The summary page's script: search, filters, sorting and pages for the table of clusters.
import { counted, thousands } from "../../../base/plural.ts";
import { all } from "../../html/client/dom.ts";
import { enableTheme, restoreTheme } from "../../html/client/theme.ts";
import { type Choice, choiceIn, FILTERS, hashOf } from "./choice.ts";
import { chosenRows, orderOf, type Row } from "./rows.ts";

const PAGE_SIZE = 100;

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const controls = (): (HTMLInputElement | HTMLSelectElement)[] => all("#filters [name]");

function readRow(element: HTMLTableRowElement, place: number): Row & { element: HTMLElement } {
  const texts = Array.from(element.cells, (cell) => cell.textContent?.trim() ?? "");
  const [name = "", , version = "", platform = "", finding = ""] = texts;
  const { verdict = "", minor = "" } = element.dataset;
  const cause = all("code, .unexplained", element).map(({ textContent }) => textContent ?? "");
  return {
    element,
    place,
    text: texts.join(" ").toLowerCase(),
    values: { verdict: [verdict], cause, version: [minor], platform: [platform] },
    cells: { name, version, platform, finding },
  };
}

function show(rows: ReturnType<typeof readRow>[]): void {
  const choice = choiceIn(location.hash);
  for (const control of controls()) control.value = choice[control.name as keyof Choice] ?? "";
  const chosen = chosenRows(rows, choice);
  const pages = Math.max(1, Math.ceil(chosen.length / PAGE_SIZE));
  const page = Math.max(1, Math.min(pages, Math.floor(Number(choice.page)) || 1));
  byId("rows").replaceChildren(...chosen.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ element }) => element));

  const isNarrowed = Boolean(choice.search) || FILTERS.some((key) => choice[key]);
  const total = counted(rows.length, "input");
  byId("count").textContent = isNarrowed ? `${thousands(chosen.length)} of ${total} match` : total;
  byId("clear").hidden = !isNarrowed;
  byId("pages").hidden = pages === 1;
  byId("page").textContent = `Page ${page} of ${thousands(pages)}`;
  for (const [id, target] of Object.entries({ previous: page - 1, next: page + 1 })) {
    Object.assign(byId(id), { value: target, disabled: target < 1 || target > pages });
  }
  const { column, descending } = orderOf(choice);
  for (const button of all<HTMLButtonElement>("th button")) {
    const direction = descending ? "descending" : "ascending";
    button.parentElement?.setAttribute("aria-sort", button.value === column ? direction : "none");
  }
}

function start(): void {
  const rows = all<HTMLTableRowElement>("#rows tr").map(readRow);
  const choose = (change: Choice, how: "pushState" | "replaceState" = "pushState"): void => {
    history[how](null, "", hashOf({ ...choiceIn(location.hash), page: "", ...change }));
    show(rows);
  };
  const goToTable = (): void => {
    byId("clusters").scrollIntoView();
    byId("clusters").focus({ preventScroll: true });
  };
  const onClick = (selector: string, act: (button: HTMLButtonElement) => void): void => {
    for (const button of all<HTMLButtonElement>(selector)) button.addEventListener("click", () => act(button));
  };
  for (const control of controls()) {
    // One step of Back undoes a whole search, not one letter.
    const isTyping = (): boolean => control.name === "search" && Boolean(choiceIn(location.hash).search);
    control.addEventListener("input", () =>
      choose({ [control.name]: control.value }, isTyping() ? "replaceState" : "pushState"),
    );
  }
  onClick("th button", ({ value }) =>
    choose({ sort: (choiceIn(location.hash).sort ?? "verdict") === value ? `-${value}` : value }),
  );
  onClick("#pages button", ({ value }) => {
    choose({ page: value });
    goToTable();
  });
  onClick("#clear", () => {
    choose(Object.fromEntries(controls().map(({ name }) => [name, ""])));
    goToTable();
  });
  // After the browser has followed the link, which changes the address but finds nothing to scroll to.
  onClick('a[href^="#"]', () => setTimeout(goToTable));
  enableTheme();
  addEventListener("hashchange", () => show(rows));
  show(rows);
  document.documentElement.classList.remove("loading");
}

// This runs before the body is parsed, so that the browser never lays out ten thousand rows.
document.documentElement.classList.add("has-script", "loading");
restoreTheme();
addEventListener("DOMContentLoaded", start);
