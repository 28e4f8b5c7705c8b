// The columns of each table on the page.
import { formatDuration, parseTime } from "../../base/time.ts";
import type { EtcdRow, Latency, OperatorRow, Overview, PoolRow } from "../../result/overview.ts";
import type { Result } from "../../result/result.ts";
import type { Chronicle } from "../view/chronicle.ts";
import { capitalized, clip, thousands } from "../view/words.ts";
import { age, amount, type Cell, machineState, NONE, nodeState, plain } from "./cells.ts";
import { type Table, type TableLimits, table } from "./table.ts";

export function clusterTables({ overview, cluster }: Result, limits: TableLimits): Table[] {
  const now = parseTime(cluster.gatheredAt);
  const { operators, pools, pods, alerts, etcdMembers, events, totals } = overview;
  return [
    table(
      {
        id: "operators",
        title: "Cluster operators",
        rows: operators,
        total: totals.operators,
        columns: {
          Name: (row) => plain(row.name, "name"),
          State: operatorState,
          For: (row) => age(row.since, now),
          Version: ({ version }) => ({
            ...plain(version && clip(version, 28), "short"),
            tip: version && clip(version, 120),
          }),
          Message: (row) => plain(row.message, "message"),
        },
      },
      limits,
    ),
    ...hostTables(overview, now, limits),
    table(
      {
        id: "pools",
        title: "Machine config pools",
        rows: pools,
        total: totals.pools,
        columns: {
          Name: (row) => plain(row.name, "name"),
          State: poolState,
          Machines: (row) => amount(row.machines),
          Ready: (row) => amount(row.ready),
          Updated: (row) => amount(row.updated),
          Message: (row) => plain(row.message, "message"),
        },
      },
      limits,
    ),
    table(
      {
        id: "pods",
        title: "Pods not ready",
        rows: pods,
        total: totals.pods,
        columns: {
          Name: (row) => ({ text: row.name, look: "name", aside: row.namespace }),
          State: (row) => ({
            text: row.state,
            tone: /BackOff|^Err|OOM/.test(row.state) && row.phase !== "Failed" ? "bad" : "busy",
          }),
          Ready: (row) => amount(row.ready, (ready) => `${ready}/${row.containers}`),
          Restarts: (row) => amount(row.restarts),
          Age: (row) => age(row.createdAt, now),
          "Node and message": (row) => ({ text: row.node ?? "no node", look: "message", aside: row.message }),
        },
      },
      limits,
    ),
    table(
      {
        id: "alerts",
        title: "Firing alerts",
        rows: alerts,
        total: totals.alerts,
        tallied: "Severity",
        columns: {
          Name: (row) => ({ text: row.name, look: "name", aside: row.namespace }),
          Severity: ({ severity }) => ({
            ...plain(severity === "none" ? null : severity),
            tone: severity === "critical" ? "bad" : severity === "warning" ? "busy" : undefined,
          }),
          For: (row) => age(row.since, now),
          Message: (row) => plain(row.message, "message"),
        },
      },
      limits,
    ),
    table(
      {
        id: "etcd",
        title: "etcd members",
        rows: etcdMembers,
        total: totals.etcdMembers,
        columns: {
          Name: (row) => ({ text: row.name, look: "name", aside: [row.id, row.version].filter(Boolean).join(" · ") }),
          State: etcdState,
          Size: (row) => ({
            ...amount(row.dbSize, mebibytes),
            aside: row.dbSizeInUse ? `${mebibytes(row.dbSizeInUse)} in use` : null,
          }),
          "Health check": (row) => amount(row.healthCheckMs, formatDuration),
          "Slow applies": (row) => latency(row.slowApplies),
          "Slow syncs": (row) => latency(row.slowSyncs),
        },
      },
      limits,
    ),
    table(
      {
        id: "events",
        title: "Warning events",
        remark: "grouped, most frequent first",
        rows: events,
        total: totals.events,
        columns: {
          Reason: (row) => ({ text: row.reason, look: "name", aside: row.namespace }),
          Count: (row) => amount(row.count),
          First: (row) => age(row.firstSeen, now),
          Last: (row) => age(row.lastSeen, now),
          Newest: ({ kind, object, objects, message }) => ({
            text: `${kind ?? ""} ${object ?? ""}${objects > 1 ? `, of ${objects}` : ""}`,
            look: "message",
            aside: message,
          }),
        },
      },
      limits,
    ),
  ];
}

function hostTables({ nodes, machines, totals }: Overview, now: number | null, limits: TableLimits): Table[] {
  const machineNamed = new Map<string | null, Overview["machines"][number]>(machines.map((row) => [row.name, row]));
  const claimed = new Set(nodes.map((node) => node.machine));
  const nodeless = machines.filter((machine) => !claimed.has(machine.name));
  const ofNodes = table(
    {
      id: "nodes",
      title: "Nodes and their Machines",
      rows: nodes,
      total: totals.nodes,
      columns: {
        Name: (row) => plain(row.name, "name"),
        State: nodeState,
        For: (row) => age(row.since, now),
        Roles: (row) => plain(row.roles.join(", ")),
        Kubelet: (row) => plain(row.kubeletVersion),
        Machine: (row) => plain(row.machine),
        Phase: (row) => {
          const machine = machineNamed.get(row.machine);
          return machine ? machineState(machine) : NONE;
        },
      },
    },
    limits,
  );
  if (nodeless.length === 0) return [ofNodes];
  const title = totals.nodes === null ? "Machines" : "Machines without a Node";
  return [
    ofNodes,
    table(
      {
        id: "machines",
        title,
        rows: nodeless,
        total: nodeless.length,
        columns: {
          Name: (row) => plain(row.name, "name"),
          State: machineState,
          Role: (row) => plain(row.role),
          Age: (row) => age(row.createdAt, now),
          Error: (row) => plain(row.error, "message"),
        },
      },
      limits,
    ),
  ];
}

export function rulesTable({ rules }: Result, limits: TableLimits): Table {
  const order = ["error", "found", "unknown", "clear", "skipped"];
  const rows = rules.toSorted((left, right) => order.indexOf(left.outcome) - order.indexOf(right.outcome));
  return table(
    {
      id: "rules",
      title: "Every rule",
      folded: true,
      rows,
      total: rows.length,
      columns: {
        Rule: (row) => plain(row.id, "name"),
        State: ({ outcome }) => ({
          text: outcome,
          tone: outcome === "error" ? "bad" : outcome === "clear" ? "good" : outcome === "skipped" ? undefined : "busy",
        }),
        "Looks for": (row) => ({ text: row.title, look: "message", aside: row.reason && capitalized(row.reason) }),
      },
    },
    limits,
  );
}

export function timelineTable({ lines }: Chronicle, limits: TableLimits): Table {
  const newestFirst = lines.toReversed();
  return table(
    {
      id: "entries",
      title: "The timeline as a list",
      folded: true,
      remark: "newest first",
      rows: newestFirst,
      total: lines.length,
      columns: {
        "Time (UTC)": (line) => plain(line.time, "name"),
        What: ({ what, fault, lasting }) => ({ text: what, tone: fault ? "bad" : undefined, aside: lasting }),
        Object: (line) => ({ text: line.object, look: "message", aside: line.detail }),
      },
    },
    limits,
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
