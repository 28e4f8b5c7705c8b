// What changed between two results. Missing data is never taken for a change: a finding is resolved only if its rule
// looked again, and objects are compared only if both sides collected them.
import { compareText } from "../base/order.ts";
import { hasNewComplaint } from "../gate/complaints.ts";
import { isWorse, pairFindings } from "../gate/pair-findings.ts";
import type { Diff, DiffSide, FieldChange, ObjectChange } from "../result/fleet.ts";
import type { Overview } from "../result/overview.ts";
import { type Finding, type Result, SCHEMA_VERSION } from "../result/result.ts";

interface Table<Row> {
  rows: Row[];
  /** Null if these objects were not collected. */
  total: number | null;
}

export function diff(before: Result, after: Result): Diff {
  const side = ({ inputs, complete, cluster }: Result): DiffSide => ({ inputs, complete, cluster });
  const tables = <Name extends "operators" | "nodes" | "machines">(name: Name): Table<Overview[Name][number]>[] =>
    [before, after].map(({ overview }) => ({ rows: overview[name], total: overview.totals[name] }));
  return {
    schemaVersion: SCHEMA_VERSION,
    kind: "diff",
    tool: after.tool,
    before: side(before),
    after: side(after),
    findings: diffFindings(before, after),
    cluster: fieldChanges(before.cluster, after.cluster, ["version", "phase", "platform", "topology"]),
    operators: objectChanges(tables("operators"), ["version", "available", "degraded", "progressing"]),
    nodes: objectChanges(tables("nodes"), ["ready", "schedulable", "roles", "kubeletVersion", "machine"]),
    machines: objectChanges(tables("machines"), ["phase", "role", "node"]),
  };
}

function diffFindings(earlier: Result, later: Result): Diff["findings"] {
  const pairs = pairFindings(earlier.findings, later.findings);
  const paired = new Set(pairs.values());
  const gone = earlier.findings.filter((finding) => !paired.has(finding));
  const checked = new Set(later.rules.filter(({ outcome }) => /^(found|clear)$/.test(outcome)).map(({ id }) => id));
  const changed = later.findings.flatMap((after) => {
    const before = pairs.get(after);
    if (!before) return [];
    const changes = fieldChanges(measures(before), measures(after), ["severity", "status", "subjects"]);
    if (hasNewComplaint(before, after))
      changes.push({ field: "message", before: before.message, after: after.message });
    const worse = isWorse(before, after);
    return worse || changes.length > 0 ? [{ before, after, worse, changes }] : [];
  });
  return {
    new: later.findings.filter((finding) => !pairs.has(finding)),
    resolved: gone.filter((finding) => checked.has(finding.rule)),
    unchecked: gone.filter((finding) => !checked.has(finding.rule)),
    changed,
    unchanged: pairs.size - changed.length,
  };
}

function measures({ severity, status, subjects }: Finding): { severity: string; status: string; subjects: number } {
  return { severity, status, subjects: subjects.length };
}

function fieldChanges<Item>(before: Item, after: Item, fields: (keyof Item & string)[]): FieldChange[] {
  const plain = (value: unknown): FieldChange["before"] =>
    value === null || typeof value === "boolean" ? value : String(value);
  return fields
    .map((field) => ({ field, before: plain(before[field]), after: plain(after[field]) }))
    .filter((change) => change.before !== change.after);
}

function objectChanges<Item extends { name: string }>(
  [earlier, later]: Table<Item>[],
  fields: (keyof Item & string)[],
): ObjectChange[] | null {
  if (!earlier || !later || earlier.total === null || later.total === null) return null;
  const byName = (items: Item[]): Map<string, Item> => new Map(items.map((item) => [item.name, item]));
  const [was, is] = [byName(earlier.rows), byName(later.rows)];
  return [...new Set([...was.keys(), ...is.keys()])].sort(compareText).flatMap((name): ObjectChange[] => {
    const [before, after] = [was.get(name), is.get(name)];
    if (!before || !after) {
      // An object may be absent from a table only because the table was cut short.
      const { rows, total } = after ? earlier : later;
      return rows.length === total ? [{ name, change: after ? "added" : "removed", changes: [] }] : [];
    }
    const changes = fieldChanges(before, after, fields);
    return changes.length > 0 ? [{ name, change: "changed", changes }] : [];
  });
}
