// The page's script. It only adds conveniences to a page that is whole without it, and never builds markup from text.
import { enableCopying } from "./copy.ts";
import { all } from "./dom.ts";
import { enableFilters } from "./filter.ts";
import { enableSorting } from "./sort.ts";

const root = document.documentElement;

function enableTheme(): void {
  document.getElementById("theme")?.addEventListener("click", () => {
    const chosen = root.dataset.theme;
    const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
  });
}

function enableUnfolding(): void {
  const unfold = (hash: string): void => {
    const target = document.getElementById(hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
  };
  unfold(location.hash);
  addEventListener("hashchange", () => unfold(location.hash));
  // A second click on the same link changes no hash.
  for (const link of all<HTMLAnchorElement>('a[href^="#"]')) link.addEventListener("click", () => unfold(link.hash));

  const expand = document.getElementById("expand");
  expand?.addEventListener("click", () => {
    const open = expand.textContent === "Expand all";
    for (const finding of all<HTMLDetailsElement>(".finding")) finding.open = open;
    expand.textContent = open ? "Collapse all" : "Expand all";
  });
}

root.classList.add("has-script");
enableTheme();
enableUnfolding();
enableFilters();
enableSorting();
enableCopying();
