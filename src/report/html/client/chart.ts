// Draws the timeline again for the width that it has and the period that the reader chose.
import { HOUR } from "../../../base/time.ts";
import { type Axis, axisOf, describePeriod, periodAround } from "../timeline/axis.ts";
import { drawGrid, drawScale, drawTrack } from "../timeline/draw.ts";
import type { Period, Plot, Shape } from "../timeline/plot.ts";
import { all, one } from "./dom.ts";
import { enableMarks, keepingFocus } from "./marks.ts";
import type { Store } from "./state.ts";

/** In pixels. Anything shorter is a click. */
const SHORTEST_DRAG = 6;

export function enableChart(store: Store): void {
  const [source, grid, lanes] = [one<HTMLTemplateElement>("#plot"), one<SVGElement>("#grid"), one(".lanes")];
  if (!source || !grid || !lanes) return;
  const plot: Plot = JSON.parse(source.content.textContent ?? "");
  let axis = axisOf(plot.extent, plot.focus);
  let drawn = "";
  const draw = (): void => {
    const { width } = grid.getBoundingClientRect();
    const period = store.state.zoom ?? plot.focus;
    const wanted = [width, period.from, period.to].join();
    if (width === 0 || wanted === drawn) return;
    drawn = wanted;
    axis = axisOf(plot.extent, period, width);
    fill(one("#scale"), drawScale(axis));
    fill(grid, drawGrid(axis, plot.onset));
    const rows = all<SVGElement>(".track");
    keepingFocus(() => {
      for (const [index, track] of plot.tracks.entries()) fill(rows[index], drawTrack(track, axis));
    });
    one("#period")?.replaceChildren(describePeriod(axis.focus));
  };
  store.watch(draw);
  new ResizeObserver(draw).observe(lanes);
  for (const button of all<HTMLButtonElement>(".zoom button")) {
    button.addEventListener("click", () => store.choose({ zoom: zoomed(button.value, axis.focus, plot.extent) }));
  }
  enableDragging(
    lanes,
    grid,
    () => axis,
    (zoom) => store.choose({ zoom }),
    plot.extent,
  );
  enableMarks(lanes);
}

function zoomed(how: string, { from, to }: Period, extent: Period): Period | null {
  const [middle, length] = [(from + to) / 2, to - from];
  const moves: Record<string, [middle: number, length: number]> = {
    earlier: [middle - length / 2, length],
    later: [middle + length / 2, length],
    in: [middle, length / 2],
    out: [middle, length * 2],
    hour: [extent.to, HOUR],
    all: [middle, Infinity],
  };
  const move = moves[how];
  return move ? periodAround(...move, extent) : null;
}

/** With the mouse only: a finger must still be able to scroll the page. */
function enableDragging(
  lanes: HTMLElement,
  grid: SVGElement,
  axis: () => Axis,
  choose: (period: Period) => void,
  extent: Period,
): void {
  const band = Object.assign(document.createElement("div"), { className: "band" });
  lanes.addEventListener("mousedown", (down) => {
    const { left, right, width } = grid.getBoundingClientRect();
    if (down.button !== 0 || down.clientX < left) return;
    down.preventDefault();
    const ends = ({ clientX }: MouseEvent): [number, number] => {
      const x = Math.max(left, Math.min(right, clientX));
      return [Math.min(x, down.clientX), Math.max(x, down.clientX)];
    };
    const stretch = (event: MouseEvent): void => {
      const [start, end] = ends(event);
      Object.assign(band.style, { right: `${right - end}px`, width: `${end - start}px` });
      if (end - start >= SHORTEST_DRAG) lanes.append(band);
    };
    const finish = (event: MouseEvent): void => {
      removeEventListener("mousemove", stretch);
      if (!band.isConnected) return;
      band.remove();
      const [from = 0, to = 0] = ends(event).map((x) => axis().timeAt((100 * (x - left)) / width));
      choose(periodAround((from + to) / 2, to - from, extent));
    };
    addEventListener("mousemove", stretch);
    addEventListener("mouseup", finish, { once: true });
  });
}

function fill(parent: Element | null | undefined, shapes: readonly Shape[]): void {
  parent?.replaceChildren(...shapes.map(elementOf));
}

function elementOf({ tag, attributes, content }: Shape): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const part of typeof content === "string" ? [content] : content) {
    if (typeof part === "string") element.append(part);
    // The page shows a tip of its own, at once and for the keyboard too.
    else if (part.tag === "title") element.setAttribute("aria-label", String(part.content));
    else element.append(elementOf(part));
  }
  return element;
}
