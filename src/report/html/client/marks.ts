// Each mark of the timeline says what it is. They are one stop for the Tab key, and the arrow keys move among them.
import { all } from "./dom.ts";

const MARK = ".track a";
const EDGE = 8;

/** The mark that stands for this one now, after the timeline was drawn again. Any other element stays itself. */
export function redrawn(element: Element | null): HTMLElement | undefined {
  if (element?.isConnected) return element as HTMLElement;
  const same = (attribute: string): HTMLElement | undefined =>
    all(MARK).find((mark) => mark.getAttribute(attribute) === element?.getAttribute(attribute));
  return same("aria-label") ?? same("href");
}

export function keepingFocus(draw: () => void): void {
  const focused = document.activeElement?.closest(MARK);
  draw();
  const again = focused ? redrawn(focused) : undefined;
  keepOneTabStop(again);
  again?.focus({ preventScroll: true });
}

function keepOneTabStop(stop: Element | undefined = all(MARK)[0]): void {
  for (const mark of all(MARK)) mark.setAttribute("tabindex", mark === stop ? "0" : "-1");
}

export function enableMarks(lanes: HTMLElement): void {
  const tip = Object.assign(document.createElement("div"), { className: "tip", hidden: true, ariaHidden: "true" });
  lanes.after(tip);
  const explain = (event: Event): void => {
    const mark = (event.target as Element).closest(MARK);
    tip.hidden = !mark;
    if (!mark) return;
    tip.textContent = mark.getAttribute("aria-label");
    const { left, top, height } = mark.getBoundingClientRect();
    const x = event instanceof MouseEvent ? event.clientX - tip.offsetWidth / 2 : left;
    const y = top > tip.offsetHeight + 60 ? top - tip.offsetHeight - EDGE : top + height + EDGE;
    const rightmost = document.documentElement.clientWidth - tip.offsetWidth - EDGE;
    Object.assign(tip.style, { left: `${Math.max(EDGE, Math.min(x, rightmost))}px`, top: `${y}px` });
  };
  const hide = (): void => void Object.assign(tip, { hidden: true });
  for (const type of ["mousemove", "focusin"]) lanes.addEventListener(type, explain);
  for (const type of ["mouseleave", "focusout", "click"]) lanes.addEventListener(type, hide);
  addEventListener("wheel", hide, { passive: true });
  lanes.addEventListener("keydown", (event) => {
    const mark = (event.target as Element).closest<HTMLElement>(MARK);
    if (event.key === "Escape") hide();
    if (!mark || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = neighbourOf(mark, event.key) ?? mark;
    keepOneTabStop(next);
    next.focus();
  });
}

function neighbourOf(mark: HTMLElement, key: string): HTMLElement | undefined {
  const leftOf = (element: Element): number => element.getBoundingClientRect().left;
  const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  const rows = all(".track")
    .map((row) => all("a", row).sort((one, other) => leftOf(one) - leftOf(other)))
    .filter((row) => row.length > 0);
  const own = rows.findIndex((row) => row.includes(mark));
  if (key === "ArrowLeft" || key === "ArrowRight") return rows[own]?.[rows[own].indexOf(mark) + step];
  const distance = (other: Element): number => Math.abs(leftOf(other) - leftOf(mark));
  return rows[own + step]?.sort((one, other) => distance(one) - distance(other))[0];
}
