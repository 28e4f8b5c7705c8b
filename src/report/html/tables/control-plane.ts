// The control plane as a grid: a column for each Machine, grouped by index, so that an odd one out shows at a glance.
import { groupBy } from "../../../base/order.ts";
import { parseTime } from "../../../base/time.ts";
import type { ControlPlaneRow } from "../../../result/overview.ts";
import type { Result } from "../../../result/result.ts";
import { capitalized, counted, shortHostName } from "../../view/words.ts";
import type { Links } from "../links.ts";
import { age, type Cell, type LinkedCell, linked, machineState, NONE, named, nodeState } from "./cells.ts";

export interface Grid {
  groups: { title: string; span: number }[];
  rows: { title: string; aside: string | null; cells: LinkedCell[] }[];
  more: string | null;
}

const MOST_COLUMNS = 20;
const MOST_OPERANDS = 6;

export function controlPlaneGrid(result: Result, links: Links): Grid | null {
  const { controlPlane, totals } = result.overview;
  const groups = [...groupBy(controlPlane.slice(0, MOST_COLUMNS), ({ index }) => index)];
  const members = groups.flatMap(([, rows]) => rows);
  if (members.length === 0) return null;
  const now = parseTime(result.cluster.gatheredAt);
  const row = (title: string, aside: string | null, cellOf: (member: ControlPlaneRow) => Cell): Grid["rows"] => {
    const cells = members.map(cellOf);
    return cells.some((cell) => cell !== NONE)
      ? [{ title, aside, cells: cells.map((cell) => linked(cell, links)) }]
      : [];
  };
  const hostCell = (kind: string, name: string, state: Cell, more: string): Cell => ({
    ...state,
    object: named(kind, name).object,
    aside: shortHostName(name, result.cluster) + more,
    tip: name,
  });
  const operands = new Set(members.flatMap(({ revisions }) => revisions.map(({ operand }) => operand)));
  const balancerField = members.find(({ loadBalancer }) => loadBalancer)?.loadBalancer?.field ?? null;
  // Private and newer GCP clusters rightly have no target pools, so there only a difference stands out.
  const balancerExpected =
    balancerField !== "targetPools" || members.some(({ loadBalancer }) => loadBalancer?.names.length);
  const rest = (totals.controlPlane ?? 0) - members.length;
  return {
    groups: groups.map(([index, rows]) => ({
      title: index === null ? "No index" : `Index ${index}`,
      span: rows.length,
    })),
    rows: [
      ...row("Machine", null, ({ machine, index }) => {
        if (!machine) return index === null ? NONE : { text: "No Machine", tone: "bad" };
        const created = machine.createdAt && now !== null ? ` · ${age(machine.createdAt, now).text} old` : "";
        return hostCell("Machine", machine.name, machineState(machine), created);
      }),
      ...row("Node", null, ({ node }) => {
        if (node) return hostCell("Node", node.name, nodeState(node), "");
        return totals.nodes === null ? NONE : { text: "No Node", tone: "busy" };
      }),
      ...row("etcd membership", null, etcdCell),
      ...[...operands]
        .slice(0, MOST_OPERANDS)
        .flatMap((operand) => row(operand, null, (member) => revisionCell(member, operand))),
      ...row("Load balancer", balancerField, ({ loadBalancer }) => {
        if (!loadBalancer) return NONE;
        return loadBalancer.names.length > 0
          ? { text: loadBalancer.names.join(", ") }
          : { text: "Not set", tone: balancerExpected ? "busy" : undefined };
      }),
    ],
    more: rest > 0 ? `${counted(rest, "more Machine is", "more Machines are")} not shown.` : null,
  };
}

function etcdCell({ etcd }: ControlPlaneRow): Cell {
  if (etcd === null) return NONE;
  if (etcd === "absent") return { text: "Not a member", tone: "busy" };
  return { text: capitalized(etcd), tone: etcd === "unhealthy" ? "bad" : etcd === "learner" ? "busy" : "good" };
}

function revisionCell({ revisions }: ControlPlaneRow, operand: string): Cell {
  const revision = revisions.find((candidate) => candidate.operand === operand);
  if (!revision) return NONE;
  if (revision.target !== null) return { text: `Revision ${revision.current} → ${revision.target}`, tone: "busy" };
  return revision.current === 0 ? { text: "Not installed", tone: "busy" } : { text: `Revision ${revision.current}` };
}
