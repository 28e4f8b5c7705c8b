// A link always arrives: what hides or folds its target gives way. An object's panel opens by the address alone.
import { all, one, onLinkClick, targetOf } from "./dom.ts";
import { redrawn } from "./marks.ts";
import type { Store } from "./state.ts";

export function enableNavigation(store: Store): void {
  let opener: Element | null = null;
  const reveal = (hash: string): void => {
    const target = targetOf(hash);
    if (!target || target.matches(".object, #closed")) return;
    if (store.state.search) store.show({ search: "" });
    if (target.hidden) store.show({ show: "" });
    if (target instanceof HTMLDetailsElement) target.open = true;
  };
  onLinkClick((hash, link) => {
    if (!link.closest(".object")) opener = link;
    reveal(hash);
    // A second click on the same link adds no entry to the history.
    if (hash === location.hash) store.choose({});
  });
  addEventListener("hashchange", () => {
    const target = targetOf(location.hash);
    if (target instanceof HTMLDetailsElement) target.open = true;
    if (target?.matches(".object")) target.focus();
    if (target?.id === "closed") redrawn(opener)?.focus({ preventScroll: true });
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") one(".object:target .close")?.click();
  });
  const first = targetOf(location.hash);
  if (first instanceof HTMLDetailsElement) first.open = true;

  const expand = one("#expand");
  expand?.addEventListener("click", () => {
    const open = expand.textContent === "Expand all";
    for (const finding of all<HTMLDetailsElement>(".finding")) finding.open = open;
    expand.textContent = open ? "Collapse all" : "Expand all";
  });
}
