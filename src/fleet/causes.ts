// The causes of a fleet: which clusters each one hits, and on which versions and platforms.
import { compareText, groupBy } from "../base/order.ts";
import { type Cause, type InputRow, minorVersion, type Slice, UNKNOWN } from "../result/fleet.ts";
import { type Finding, SEVERITIES, STATUSES, type Status } from "../result/result.ts";
import { concentrations } from "./over-representation.ts";

/** A finding that nothing explains, in one cluster. */
export interface Hit extends Pick<Finding, "rule" | "title" | "severity" | "status"> {
  unexplained: boolean;
  row: InputRow;
}

type Slices = Pick<Cause, "versions" | "platforms">;

/** The most widespread first. */
export function causesOf(hits: readonly Hit[], fleet: Slices): Cause[] {
  return [...groupBy(hits, ({ rule }) => rule)]
    .map(([rule, own]) => causeOf(rule, own, fleet))
    .sort((a, b) => b.active - a.active || b.clusters - a.clusters || compareText(a.rule, b.rule));
}

function causeOf(rule: string, hits: Hit[], fleet: Slices): Cause {
  const byCluster = groupBy(hits, ({ row }) => row);
  const worstOf = (own: Hit[]): Status =>
    STATUSES.find((status) => own.some((hit) => hit.status === status)) ?? "active";
  const inputs = [...byCluster]
    .map(([{ name }, own]) => ({ name, status: worstOf(own) }))
    .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || compareText(a.name, b.name));
  const inStatus = (wanted: Status): number => inputs.filter(({ status }) => status === wanted).length;
  const { versions, platforms } = slicesOf([...byCluster.keys()]);
  return {
    rule,
    // Results of two releases may word it differently, and their order must leave no trace.
    title: [...new Set(hits.map(({ title }) => title))].sort(compareText)[0] ?? rule,
    severity: SEVERITIES.find((severity) => hits.some((hit) => hit.severity === severity)) ?? "info",
    unexplained: hits.every(({ unexplained }) => unexplained),
    clusters: byCluster.size,
    active: inStatus("active"),
    past: inStatus("past"),
    exposed: inStatus("exposed"),
    versions,
    platforms,
    overRepresented: [
      ...concentrations("version", versions, fleet.versions),
      ...concentrations("platform", platforms, fleet.platforms),
    ],
    inputs,
  };
}

export function slicesOf(rows: readonly InputRow[]): Slices {
  const by = (nameOf: (row: InputRow) => string): Slice[] =>
    [...groupBy(rows, nameOf)]
      .map(([name, own]) => ({
        name,
        clusters: own.length,
        broken: own.filter(({ state }) => state === "broken").length,
      }))
      .sort((left, right) => right.clusters - left.clusters || compareText(left.name, right.name));
  return { versions: by(({ version }) => minorVersion(version)), platforms: by(({ platform }) => platform ?? UNKNOWN) };
}
