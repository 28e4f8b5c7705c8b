// The columns of each table on the page.
import { groupBy } from "../../../base/order.ts";
import { formatDuration, parseTime } from "../../../base/time.ts";
import type {
  EtcdRow,
  Latency,
  MachineRow,
  NodeRow,
  OperatorRow,
  PoolRow,
  TimelineEntry,
} from "../../../result/overview.ts";
import type { Result } from "../../../result/result.ts";
import type { Chronicle } from "../../view/chronicle.ts";
import { capitalized, clip, thousands } from "../../view/words.ts";
import { age, amount, type Cell, machineState, NONE, named, nodeState, plain } from "./cells.ts";
import { type Sheet, sheet } from "./table.ts";

export function clusterSheets(result: Result): Sheet[] {
  const now = parseTime(result.cluster.gatheredAt);
  const { operators, pools, pods, alerts, etcdMembers, events, totals } = result.overview;
  return [
    sheet({ id: "operators", title: "Cluster operators", total: totals.operators }, operators, (row) => ({
      Name: named("ClusterOperator", row.name),
      State: operatorState(row),
      For: age(row.since, now),
      Version: { ...plain(row.version && clip(row.version, 28), "short"), tip: row.version && clip(row.version, 120) },
      Message: plain(row.message, "message"),
    })),
    ...hostSheets(result),
    sheet({ id: "pools", title: "Machine config pools", total: totals.pools }, pools, (row) => ({
      Name: named("MachineConfigPool", row.name),
      State: poolState(row),
      Machines: amount(row.machines),
      Ready: amount(row.ready),
      Updated: amount(row.updated),
      Message: plain(row.message, "message"),
    })),
    sheet({ id: "pods", title: "Pods not ready", total: totals.pods }, pods, (row) => ({
      Name: { ...named("Pod", row.name, row.namespace), aside: row.namespace },
      State: { text: row.state, tone: /BackOff|^Err|OOM/.test(row.state) && row.phase !== "Failed" ? "bad" : "busy" },
      Ready: amount(row.ready, (ready) => `${ready}/${row.containers}`),
      Restarts: amount(row.restarts),
      Age: age(row.createdAt, now),
      "Node and message": {
        ...(row.node ? named("Node", row.node) : { text: "no node" }),
        look: "message",
        aside: row.message,
      },
    })),
    sheet({ id: "alerts", title: "Firing alerts", total: totals.alerts, tallied: "Severity" }, alerts, (row) => ({
      Name: { text: row.name, look: "name", aside: row.namespace },
      Severity: {
        ...plain(row.severity === "none" ? null : row.severity),
        tone: row.severity === "critical" ? "bad" : row.severity === "warning" ? "busy" : undefined,
      },
      For: age(row.since, now),
      Message: plain(row.message, "message"),
    })),
    sheet({ id: "etcd", title: "etcd members", total: totals.etcdMembers }, etcdMembers, (row) => ({
      Member: { ...named("Node", row.name), aside: [row.id, row.version].filter(Boolean).join(" · ") },
      State: etcdState(row),
      Size: {
        ...amount(row.dbSize, mebibytes),
        aside: row.dbSizeInUse ? `${mebibytes(row.dbSizeInUse)} in use` : null,
      },
      "Health check": amount(row.healthCheckMs, formatDuration),
      "Slow applies": latency(row.slowApplies),
      "Slow syncs": latency(row.slowSyncs),
    })),
    sheet(
      { id: "events", title: "Warning events", total: totals.events, remark: "grouped, most frequent first" },
      events,
      (row) => ({
        Reason: { text: row.reason, look: "name", aside: row.namespace },
        Count: amount(row.count),
        First: age(row.firstSeen, now),
        Last: age(row.lastSeen, now),
        Newest: {
          ...named(row.kind ?? "", row.object ?? "", row.namespace),
          text: `${row.kind ?? ""} ${row.object ?? ""}${row.objects > 1 ? `, of ${row.objects}` : ""}`,
          look: "message",
          aside: row.message,
        },
      }),
    ),
  ];
}

function hostSheets({ overview: { nodes, machines, timeline, totals }, cluster }: Result): Sheet[] {
  const now = parseTime(cluster.gatheredAt);
  const machineNamed = new Map<string | null, MachineRow>(machines.map((row) => [row.name, row]));
  const lasting = groupBy(timeline, ({ lane, ongoing, name }) => (lane === "nodes" && ongoing ? name : null));
  const ofNodes = sheet({ id: "nodes", title: "Nodes and their Machines", total: totals.nodes }, nodes, (row) => {
    const machine = machineNamed.get(row.machine);
    return {
      Name: named("Node", row.name),
      State: nodeState(row),
      For: age(stateSince(row, lasting.get(row.name) ?? []), now),
      Roles: plain(row.roles.join(", ")),
      Kubelet: plain(row.kubeletVersion),
      Machine: row.machine ? { ...named("Machine", row.machine), look: undefined } : NONE,
      Phase: machine ? machineState(machine) : NONE,
    };
  });
  const claimed = new Set(nodes.map((node) => node.machine));
  const nodeless = machines.filter((machine) => !claimed.has(machine.name));
  if (nodeless.length === 0) return [ofNodes];
  const title = totals.nodes === null ? "Machines" : "Machines without a Node";
  return [ofNodes, { ...machineSheet(nodeless, now), title }];
}

export function machineSheet(machines: readonly MachineRow[], now: number | null): Sheet {
  return sheet({ id: "machines", title: "Machines", total: machines.length }, machines, (row) => ({
    Name: named("Machine", row.name),
    State: machineState(row),
    Role: plain(row.role),
    Age: age(row.createdAt, now),
    Message: plain(row.error, "message"),
  }));
}

/** When the worst of the states in the node's row began. A ready node's own time says nothing of its cordon. */
function stateSince(node: NodeRow, lasting: readonly TimelineEntry[]): string | null {
  if (node.ready !== true || nodeState(node).tone === "good") return node.since;
  const [state = node.schedulable ? null : "Cordoned"] = node.pressures;
  return lasting.find(({ label }) => label === state)?.time ?? null;
}

export function rulesSheet({ rules }: Result): Sheet {
  const order = ["error", "found", "unknown", "clear", "skipped"];
  const rows = rules.toSorted((left, right) => order.indexOf(left.outcome) - order.indexOf(right.outcome));
  return sheet(
    { id: "rules", title: "Every rule", total: rows.length, folded: true },
    rows,
    ({ id, title, outcome, reason }) => ({
      Rule: plain(id, "name"),
      State: {
        text: outcome,
        tone: outcome === "error" ? "bad" : outcome === "clear" ? "good" : outcome === "skipped" ? undefined : "busy",
      },
      "Looks for": { text: title, look: "message", aside: reason && capitalized(reason) },
    }),
  );
}

export function timelineSheet({ lines }: Chronicle): Sheet {
  const heading = { id: "entries", title: "The timeline as a list", total: lines.length, remark: "newest first" };
  return sheet(
    { ...heading, folded: true },
    lines.toReversed(),
    ({ time, what, fault, lasting, object, detail, source }) => ({
      "Time (UTC)": plain(time, "name"),
      What: { text: what, tone: fault ? "bad" : undefined, aside: lasting },
      Object: { text: object, look: "message", aside: detail, object: source.entry, finding: source.finding },
    }),
  );
}

function operatorState({ available, degraded, progressing }: OperatorRow): Cell {
  const faults = [available === false && "Unavailable", degraded && "Degraded"].filter(Boolean);
  if (faults.length > 0) return { text: faults.join(", "), tone: "bad" };
  if (progressing) return { text: "Progressing", tone: "busy" };
  return available ? { text: "Available", tone: "good" } : { text: "No status", tone: "busy" };
}

function poolState({ degraded, updating, paused }: PoolRow): Cell {
  const states = [degraded && "Degraded", updating && "Updating", paused && "Paused"].filter(Boolean);
  if (states.length > 0) return { text: states.join(", "), tone: degraded ? "bad" : "busy" };
  return updating === null ? NONE : { text: "At rest", tone: "good" };
}

function etcdState({ healthy, leader, learner, problems }: EtcdRow): Cell {
  const role = leader ? "Leader" : learner ? "Learner" : "Member";
  if (healthy === false || problems.length > 0)
    return { text: `${role}, failing`, tone: "bad", aside: problems.join("; ") };
  return healthy === null ? plain(role) : { text: role, tone: learner ? "busy" : "good" };
}

function latency(slow: Latency | null): Cell {
  if (!slow || slow.medianMs === null || slow.maxMs === null) return amount(slow?.count ?? null);
  return {
    ...amount(slow.count),
    aside: `median ${formatDuration(slow.medianMs)}, worst ${formatDuration(slow.maxMs)}`,
  };
}

function mebibytes(bytes: number): string {
  return `${thousands(Math.round(bytes / 2 ** 20))} MiB`;
}
