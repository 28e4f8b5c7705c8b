// The page's script. It only adds conveniences to a page that is whole without it, and never builds markup from text.
import { enableChart } from "./chart.ts";
import { enableCopying } from "./copy.ts";
import { enableFilters } from "./filter.ts";
import { enableNavigation } from "./navigation.ts";
import { enableSorting } from "./sort.ts";
import { Store } from "./state.ts";
import { enableTheme, restoreTheme } from "./theme.ts";

// This runs before the body is drawn, so that nothing flashes or moves.
document.documentElement.classList.add("has-script");
restoreTheme();
addEventListener("DOMContentLoaded", () => {
  const store = new Store();
  enableTheme();
  enableFilters(store);
  enableNavigation(store);
  enableChart(store);
  enableSorting();
  enableCopying();
});
