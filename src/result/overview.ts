// The state of the cluster as reports show it beside the findings. It describes, and judges nothing.
// Tables are worst first and bounded: `totals` tells how long each was before the cut. Null is "the input does not say".
import type { ObjectDetails } from "./object-details.ts";

export interface Overview {
  operators: OperatorRow[];
  nodes: NodeRow[];
  machines: MachineRow[];
  pools: PoolRow[];
  /** Only those that are neither ready nor completed. */
  pods: PodRow[];
  alerts: AlertRow[];
  etcdMembers: EtcdRow[];
  /** Warning events, grouped by namespace, reason and kind of object. */
  events: EventRow[];
  controlPlane: ControlPlaneRow[];
  /** Oldest first. The findings carry their own times, and are not repeated here. */
  timeline: TimelineEntry[];
  /** The objects that findings and tables name, the most important first. Results of the first release lack it. */
  objects?: ObjectDetails[];
  /** Null where the source was not collected. */
  totals: Record<OverviewTable, number | null>;
}

export type OverviewTable = Exclude<keyof Overview, "totals" | "objects">;

export interface OperatorRow {
  name: string;
  version: string | null;
  available: boolean | null;
  degraded: boolean | null;
  progressing: boolean | null;
  /** Of the worst condition; for an operator at rest, its last change and no message. */
  since: string | null;
  message: string | null;
}

export interface NodeRow {
  name: string;
  roles: string[];
  /** False also when the kubelet has stopped reporting. */
  ready: boolean | null;
  schedulable: boolean;
  kubeletVersion: string | null;
  machine: string | null;
  /** When its readiness last changed. */
  since: string | null;
  /** Other conditions that hold, such as `DiskPressure`. */
  pressures: string[];
  /** As the machine-config daemon reports it: `Done`, `Working`, `Degraded`. */
  configState: string | null;
}

export interface MachineRow {
  name: string;
  role: string | null;
  phase: string | null;
  node: string | null;
  createdAt: string | null;
  deletedAt: string | null;
  error: string | null;
}

export interface PoolRow {
  name: string;
  machines: number | null;
  ready: number | null;
  updated: number | null;
  degraded: boolean | null;
  updating: boolean | null;
  paused: boolean;
  message: string | null;
}

export interface PodRow {
  namespace: string | null;
  name: string;
  phase: string | null;
  /** As `oc get pods` would put it, such as `CrashLoopBackOff`. */
  state: string;
  ready: number;
  containers: number;
  restarts: number;
  node: string | null;
  createdAt: string | null;
  message: string | null;
}

export interface AlertRow {
  name: string;
  severity: string | null;
  namespace: string | null;
  since: string | null;
  message: string;
}

/** Users' own rules have severities such as `page` or `major`. */
export function asksForAction({ severity }: AlertRow): boolean {
  return !/^(|none|info)$/i.test(severity ?? "");
}

export interface EtcdRow {
  name: string;
  /** In hexadecimal. Null for a member that is known only from its log. */
  id: string | null;
  leader: boolean | null;
  learner: boolean;
  healthy: boolean | null;
  version: string | null;
  /** In bytes. */
  dbSize: number | null;
  dbSizeInUse: number | null;
  healthCheckMs: number | null;
  /** Null without its log. */
  slowApplies: Latency | null;
  slowSyncs: Latency | null;
  /** Its alarms and its error. */
  problems: string[];
}

/** Of the slow operations that etcd logged. In a flood the count is exact, and the times come from a sample. */
export interface Latency {
  count: number;
  medianMs: number | null;
  maxMs: number | null;
}

export interface EventRow {
  namespace: string | null;
  reason: string;
  kind: string | null;
  /** The object of the newest event, whose message this is. */
  object: string | null;
  objects: number;
  count: number;
  firstSeen: string | null;
  lastSeen: string | null;
  message: string;
}

/** A control plane Machine with its Node, or one of the two, or neither for an index that stands empty. */
export interface ControlPlaneRow {
  /** The number that ends the Machine's name. */
  index: number | null;
  machine: MachineRow | null;
  node: NodeRow | null;
  etcd: "leader" | "member" | "learner" | "unhealthy" | "absent" | null;
  /** `target` is set while another revision is being installed. */
  revisions: { operand: string; current: number; target: number | null }[];
  /** The provider spec's field for this platform, and what it names. Null where the platform has none. */
  loadBalancer: { field: string; names: string[] } | null;
}

/** In the order in which they are drawn. */
export const LANES = ["findings", "changes", "updates", "operators", "machines", "nodes", "events"] as const;
export type Lane = (typeof LANES)[number];

/** `fault`: a state such as Degraded or NotReady. `change`: work in progress. `recovery`: back at rest. `edit`: in the lane of changes. */
export type Happening = "fault" | "change" | "recovery" | "created" | "deleted" | "drain" | "reboot" | "burst" | "edit";

export interface TimelineEntry {
  time: string;
  /** The end of something that lasted; null for a moment, and for what is `ongoing`. */
  until: string | null;
  ongoing: boolean;
  lane: Lane;
  happening: Happening;
  kind: string;
  namespace: string | null;
  name: string;
  /** A few words, such as `Degraded`. */
  label: string;
  detail: string | null;
  count: number;
}

/** For an input of which nothing was collected. */
export const EMPTY_OVERVIEW: Overview = {
  operators: [],
  nodes: [],
  machines: [],
  pools: [],
  pods: [],
  alerts: [],
  etcdMembers: [],
  events: [],
  controlPlane: [],
  timeline: [],
  totals: {
    operators: null,
    nodes: null,
    machines: null,
    pools: null,
    pods: null,
    alerts: null,
    etcdMembers: null,
    events: null,
    controlPlane: null,
    timeline: null,
  },
};
