// Every object that the page names, with all that the result says about it. The most important come first.
import { type ObjectDetails, type ObjectName, objectKey } from "../../../result/object-details.ts";
import type { TimelineEntry } from "../../../result/overview.ts";
import type { Finding, Result } from "../../../result/result.ts";
import type { Cell } from "../tables/cells.ts";
import type { Sheet } from "../tables/table.ts";

export interface Listing {
  object: ObjectName & { group?: string };
  details: ObjectDetails | null;
  /** The cells of its row in a table, by their headings. */
  cells: Record<string, Cell>;
  findings: Finding[];
  history: TimelineEntry[];
  /** By the words that lead from this object to them. */
  related: Map<string, Map<string, ObjectName>>;
}

const MOST_SUBJECTS = 100;

/** The words from an object to the one that it names, and back. */
const RELATIONS = {
  node: ["Runs on", "Pods"],
  machine: ["Machine", "Node"],
  owner: ["Owned by", "Owns"],
  need: ["Needs", "Needed by"],
} as const;

export function directoryOf({ overview }: Result, findings: readonly Finding[], sheets: readonly Sheet[]): Listing[] {
  const listings = new Map<string, Listing>();
  const listingOf = (object: Listing["object"]): Listing => {
    const key = objectKey(object);
    const listing = listings.get(key) ?? {
      object,
      details: null,
      cells: {},
      findings: [],
      history: [],
      related: new Map(),
    };
    listings.set(key, listing);
    return listing;
  };
  const relate = (kind: keyof typeof RELATIONS, from: ObjectName, to: ObjectName): void => {
    for (const [index, [one, other]] of [[from, to] as const, [to, from] as const].entries()) {
      const [{ related }, words] = [listingOf(one), RELATIONS[kind][index] ?? ""];
      if ([...related.values()].some((known) => known.has(objectKey(other)))) continue;
      related.set(words, (related.get(words) ?? new Map()).set(objectKey(other), other));
    }
  };

  for (const { subjects } of findings) subjects.slice(0, 3).forEach(listingOf);
  const rows = sheets.flatMap((sheet) =>
    sheet.rows.flatMap(({ object, ...row }) => (object ? { ...row, object } : [])),
  );
  for (const { object } of rows.filter(({ unusual }) => unusual)) listingOf(object);
  for (const finding of findings) {
    const cited = finding.evidence.flatMap(({ subject }) => subject ?? []);
    const named = new Set([...finding.subjects.slice(0, MOST_SUBJECTS), ...cited].map(listingOf));
    for (const listing of named) listing.findings.push(finding);
  }
  for (const { object, cells } of rows) listingOf(object).cells = cells;
  for (const { kind, namespace, object } of overview.events)
    if (kind && object) listingOf({ kind, namespace, name: object });
  for (const entry of overview.timeline.toReversed()) listingOf(entry).history.push(entry);

  const host = (kind: string, name: string): ObjectName => ({ kind, namespace: null, name });
  for (const { name, machine } of overview.nodes)
    if (machine) relate("machine", host("Node", name), host("Machine", machine));
  for (const { name, node } of overview.machines)
    if (node) relate("machine", host("Node", node), host("Machine", name));
  for (const { namespace, name, node } of overview.pods)
    if (node) relate("node", { kind: "Pod", namespace, name }, host("Node", node));
  for (const details of overview.objects ?? []) {
    Object.assign(listingOf(details), { object: details, details });
    for (const { kind, object } of details.relations) relate(kind, details, object);
  }
  return [...listings.values()].filter(({ object }) => object.kind !== "" && object.name !== "");
}
