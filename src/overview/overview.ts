// Builds the tables that reports show beside the findings. Rows are made from raw facts, ranked and cut; only then
// is every string of what is left redacted, in one place, so that no new field can forget it.
import { groupBy } from "../base/order.ts";
import type { Collected, Resource } from "../collect/facts.ts";
import { planForFiles } from "../engine/definitions.ts";
import type { Evaluator } from "../engine/evaluate/evaluator.ts";
import { Knowledge } from "../engine/model/knowledge.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import type { ScanPlan } from "../lang/plan.ts";
import type { Program } from "../lang/program.ts";
import type { Overview } from "../result/overview.ts";
import type { Finding } from "../result/result.ts";
import { changeHistory } from "./change-history.ts";
import { controlPlaneRows } from "./control-plane.ts";
import { etcdRows } from "./etcd.ts";
import { resourcesOf } from "./fields.ts";
import { machineRows, nodeRows } from "./hosts.ts";
import { knowledgeOf, TABLES_FILE } from "./knowledge.ts";
import { objectDetails, subjectsOf } from "./objects.ts";
import { operatorRows, poolRows } from "./operators.ts";
import { unhealthyPodRows } from "./pods.ts";
import { type TimelineChoice, timelineOf } from "./timeline.ts";
import { alertRows, eventRows } from "./warnings.ts";

const KINDS = "ClusterVersion ClusterOperator Node Machine ControlPlaneMachineSet MachineConfigPool Pod".split(" ");

export function overviewPlan(program: Program): ScanPlan {
  const { kinds, logs } = planForFiles(program, [TABLES_FILE]);
  return { kinds: [...KINDS.map((name) => ({ ...knownKind(name), namespaces: null })), ...kinds], logs };
}

/** `diff` compares operators, nodes and Machines row by row, so their bound is above any real cluster's size. */
const MAX_COMPARED_ROWS = 2000;
const MAX_ROWS = 200;
const MAX_CONTROL_PLANE_ROWS = 20;
const MAX_TEXT = 400;

export function buildOverview(
  evaluator: Evaluator,
  findings: Finding[],
  redact: (text: string) => string,
  choice: TimelineChoice = {},
): Overview {
  const { facts } = evaluator.session.sources;
  const known = knowledgeOf(evaluator);
  const subjects = new Set(findings.flatMap((finding) => finding.subjects.map((subject) => subject.name)));
  const isSubject = (name: string): boolean => subjects.has(name);
  const table = <Item, Row>(source: Collected<Item>, rowsOf: (items: readonly Item[]) => Row[]): Table<Row> => {
    const rows = rowsOf(source.items);
    const collected = source.items.length > 0 || source.gaps.every((gap) => gap.minor);
    return { rows, total: collected ? rows.length : null };
  };

  const allEvents = facts.events();
  const operators = table(facts.resources(knownKind("ClusterOperator")), operatorRows);
  const machines = table(facts.resources(knownKind("Machine")), machineRows);
  const nodes = table(facts.resources(knownKind("Node")), (items) => nodeRows(items, machines.rows));
  const pools = table(facts.resources(knownKind("MachineConfigPool")), poolRows);
  const pods = table(facts.resources(knownKind("Pod")), (items) => unhealthyPodRows(items, isSubject));
  const alerts = table(facts.alerts(), alertRows);
  const events = table(allEvents, (items) => eventRows(items.filter((event) => event.type === "Warning")));
  const etcdMembers = etcdRows(facts, known);
  const controlPlane = controlPlaneRows(facts, nodes.rows, known);
  const model = new Knowledge(evaluator);
  const named = subjectsOf(facts, findings);
  const timeline = timelineOf(facts, allEvents.items, isSubject, known, changeHistory(model, findings, named), choice);
  const inOrderOf = (kind: string, rows: { name: string; namespace?: string | null }[]): Resource[] => {
    const byName = groupBy(resourcesOf(facts, kind), ({ name }) => name);
    return rows.flatMap(
      ({ name, namespace }) => byName.get(name)?.filter((one) => !namespace || one.namespace === namespace) ?? [],
    );
  };

  const overview: Overview = {
    operators: operators.rows.slice(0, MAX_COMPARED_ROWS),
    nodes: nodes.rows.slice(0, MAX_COMPARED_ROWS),
    machines: machines.rows.slice(0, MAX_COMPARED_ROWS),
    pools: pools.rows.slice(0, MAX_ROWS),
    pods: pods.rows.slice(0, MAX_ROWS),
    alerts: alerts.rows.slice(0, MAX_ROWS),
    etcdMembers: etcdMembers.slice(0, MAX_CONTROL_PLANE_ROWS),
    events: events.rows.slice(0, MAX_ROWS),
    controlPlane: controlPlane.slice(0, MAX_CONTROL_PLANE_ROWS),
    timeline: timeline.entries,
    objects: objectDetails(model, named, [
      ...resourcesOf(facts, "ClusterVersion"),
      ...inOrderOf("ClusterOperator", operators.rows),
      ...inOrderOf("MachineConfigPool", pools.rows),
      ...inOrderOf("Pod", pods.rows.slice(0, MAX_ROWS)),
      ...inOrderOf("Node", nodes.rows),
      ...inOrderOf("Machine", machines.rows),
    ]),
    totals: {
      operators: operators.total,
      nodes: nodes.total,
      machines: machines.total,
      pools: pools.total,
      pods: pods.total,
      alerts: alerts.total,
      etcdMembers: etcdMembers.length || null,
      events: events.total,
      controlPlane: nodes.total === null && machines.total === null ? null : controlPlane.length,
      timeline: timeline.total,
    },
  };
  return withStrings(overview, choice.full ? redact : publishable(redact));
}

interface Table<Row> {
  rows: Row[];
  total: number | null;
}

const OWN_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/;

/** Redacts a whole value and then cuts it, once for each distinct one. */
function publishable(redact: (text: string) => string): (text: string) => string {
  const done = new Map<string, string>();
  return (text) => {
    let safe = done.get(text);
    if (safe === undefined) {
      safe = OWN_TIME.test(text) ? text : redact(text);
      if (safe.length > MAX_TEXT) safe = `${safe.slice(0, MAX_TEXT - 1).replace(/[\ud800-\udbff]$/, "")}…`;
      done.set(text, safe);
    }
    return safe;
  };
}

function withStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withStrings(item, change)) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = withStrings(copy[key], change);
  return copy;
}
