// The causal chain as a picture: findings as boxes, with the reason on the link between each two.
import type { FindingView } from "../../view/finding.ts";
import type { Links } from "../links.ts";

export interface Box extends Pick<FindingView, "title" | "severity" | "about" | "marks"> {
  to: string | null;
  /** Its status, unless that is active. */
  status: string | null;
}

export interface ChainBox extends Box {
  /** The reason on the link that leads to it. */
  why: string | null;
  children: ChainBox[];
}

const MOST_SYMPTOMS = 4;

export function mentionOf({ source, title, severity, about, marks, dormant, status }: FindingView, links: Links): Box {
  return { to: links.finding(source), title, severity, about, marks, status: dormant ? status : null };
}

export function treeOf(view: FindingView, links: Links): ChainBox {
  return { ...mentionOf(view, links), why: view.why, children: view.children.map((child) => treeOf(child, links)) };
}

/** From the root down to one finding, and on to its nearest symptoms. Null for a finding that stands alone. */
export function chainOf(
  view: FindingView,
  parents: ReadonlyMap<FindingView, FindingView>,
  links: Links,
): object | null {
  const path = [view];
  for (let parent = parents.get(view); parent; parent = parents.get(parent)) path.unshift(parent);
  if (path.length === 1 && view.children.length === 0) return null;
  const box = (each: FindingView): object => ({
    ...mentionOf(each, links),
    marks: [],
    why: each.why,
    own: each === view,
  });
  return {
    path: path.map(box),
    symptoms: view.children.slice(0, MOST_SYMPTOMS).map(box),
    more: Math.max(0, view.children.length - MOST_SYMPTOMS),
  };
}
