// One finding whose cause is looked for: when it began, and how near to it each object lies. Nearness runs from 1, for
// its own objects, towards 0, along what they need, what runs them, and where their logs are.
import { at, numberAt, objectsAt, stringAt } from "../../base/json.ts";
import { MINUTE, parseTime } from "../../base/time.ts";
import { CREATION, keyOf, ownerOf } from "../../changes/change.ts";
import { memoize } from "../../collect/assemble/memoize.ts";
import type { Subject } from "../../result/result.ts";
import { type Linked, timesFit, wordsOf } from "../causality/linked.ts";
import { isSpecific } from "../causality/statements.ts";
import type { Owner } from "../evaluate/values.ts";
import { type Graph, isService, type Vertex } from "../model/graph.ts";
import { beganWith } from "./candidate.ts";
import type { LeadKnowledge } from "./knowledge.ts";
import type { Pods } from "./pods.ts";

export interface Inquiry {
  finding: Linked;
  /** The first few of the findings beneath it. */
  symptoms: Linked[];
  /** The finding has an error that names what is wrong. */
  hasError: boolean;
  onset: { at: number; exact: boolean } | null;
  /** When the install finished. What began before that was there while the cluster worked. */
  installed: number;
  isInstalling: boolean;
  /** By `keyOf`. */
  near: Map<string, { object: Owner; nearness: number }>;
  /** The same, but not by way of its symptoms. They may tell of the fault, but a change to them did not cause it. */
  upstream: Inquiry["near"];
  /** The objects of the finding, of its error and of its symptoms, by the names under which a log may speak of them. */
  names: Map<string, number>;
}

const Nearness = {
  own: 1,
  named: 0.85,
  /** Another problem without a cause above it, which names an error and is old enough to be the cause. */
  withReason: 0.65,
  symptom: 0.6,
  together: 0.55,
  /** The factors of one step. */
  part: 0.95,
  needed: 0.8,
  working: 0.7,
  node: 0.55,
  namespace: 0.5,
  least: 0.3,
} as const;

const MOST_STARTS = 20;
const MOST_TARGETS = 30;
const MOST_OBJECTS = 300;

const QUOTED_NAME = /(?<=")[a-z][a-z\d./-]*(?=")/g;
const HOST_NAME = /(?<=lookup |:\/\/)[a-z][a-z\d-]*(?:\.[a-z\d-]+){2,}/g;

/** "cluster", "worker" and "network" are in every log. */
const isDistinctive = (name: string): boolean => name.length > 4 && /[-.\d]/.test(name);

export const namespaceNamed = (name: string): Subject => ({ group: "", kind: "Namespace", namespace: null, name });
export const nodeNamed = (name: string): Subject => ({ group: "", kind: "Node", namespace: null, name });

export const nearnessOf = (near: Inquiry["near"], object: Subject): number => near.get(keyOf(object))?.nearness ?? 0;

/** A container that keeps crashing waits this long between its starts. */
const BACK_OFF = 5 * MINUTE;

/** The status of a crashing pod dates only its last crash. Its restarts tell about how long that has gone on. */
function firstCrashOf({ data }: Owner, now: number): number {
  const statuses = ["containerStatuses", "initContainerStatuses"].flatMap((list) => objectsAt(data, "status", list));
  const restarts = Math.max(
    0,
    ...statuses.map((status) => (status.ready ? 0 : (numberAt(status, "restartCount") ?? 0))),
  );
  return Math.max(parseTime(at(data, ...CREATION)) ?? 0, now - restarts * BACK_OFF);
}

function onsetOf(finding: Linked, symptoms: Linked[], now: number | null): Inquiry["onset"] {
  const { onset } = finding.timing;
  if (!onset) return symptoms.flatMap(({ timing }) => timing.onset ?? []).sort((a, b) => a.at - b.at)[0] ?? null;
  const pods = finding.subjects.slice(0, MOST_STARTS).flatMap(({ owner }) => (owner?.kind === "Pod" ? owner : []));
  return onset.exact
    ? onset
    : { at: Math.min(onset.at, ...pods.map((pod) => firstCrashOf(pod, now ?? onset.at))), exact: false };
}

export class Inquirer {
  private readonly knownSteps = memoize(
    (vertex: Vertex, isBroken: boolean) => `${keyOf(vertex.object)} ${isBroken}`,
    (vertex: Vertex, isBroken: boolean) => this.stepsFrom(vertex, isBroken),
  );

  constructor(
    private readonly graph: Graph,
    private readonly known: LeadKnowledge,
    private readonly pods: Pods,
  ) {}

  inquiryInto(finding: Linked, beneath: Linked[], otherRoots: Linked[]): Inquiry {
    const symptoms = beneath.slice(0, MOST_STARTS);
    const { graph } = this;
    const objectsOf = (findings: Linked[]): Vertex[] =>
      [
        ...new Set(
          findings.flatMap(({ subjects, seat }) => [...graph.verticesOf(subjects.slice(0, MOST_STARTS)), ...seat]),
        ),
      ].slice(0, MOST_STARTS);
    const [own, ofSymptoms] = [objectsOf([finding]), objectsOf(symptoms)];
    const named = own[0] ? graph.objectsNamedIn(wordsOf(finding), own[0]).slice(0, MOST_STARTS) : [];
    const onset = onsetOf(finding, symptoms, graph.knowledge.evaluator.session.sources.facts.now);
    // Two faults that began together may be one, though the model knows no path between them.
    const together = otherRoots.filter((other) => beganWith(onset, other.timing.onset?.at ?? null));
    const withReason = otherRoots.filter((other) => other.statements.some(isSpecific) && timesFit(other, finding));
    const starts: [Vertex, number][] = [
      ...objectsOf(together).map((vertex): [Vertex, number] => [vertex, Nearness.together]),
      ...objectsOf(withReason).map((vertex): [Vertex, number] => [vertex, Nearness.withReason]),
      ...graph.servicesShownIn(wordsOf(finding)).map((vertex): [Vertex, number] => [vertex, Nearness.named]),
      ...ofSymptoms.map((vertex): [Vertex, number] => [vertex, Nearness.symptom]),
      ...named.map((vertex): [Vertex, number] => [vertex, Nearness.named]),
      ...own.map((vertex): [Vertex, number] => [vertex, Nearness.own]),
    ];
    const quoted = [QUOTED_NAME, HOST_NAME]
      .flatMap((form) => finding.message.match(form) ?? [])
      .filter(isDistinctive)
      .map((name): [string, number] => [name, Nearness.named]);
    const names = starts.flatMap(([{ object }, nearness]): [string, number][] => [
      ...(isDistinctive(object.name) && object.kind !== "ClusterOperator"
        ? [[object.name, nearness] as [string, number]]
        : []),
      ...(object.namespace ? [[`${object.namespace}/${object.name}`, nearness] as [string, number]] : []),
    ]);
    return {
      finding,
      symptoms,
      hasError: finding.statements.some(isSpecific),
      onset,
      installed: graph.knowledge.installed,
      isInstalling: graph.knowledge.isInstalling,
      near: this.spread([...starts]),
      upstream: this.spread(starts.filter(([, nearness]) => nearness !== Nearness.symptom)),
      names: new Map([...quoted, ...names]),
    };
  }

  /** Nearest first, so that the bound leaves out only what is far. */
  private spread(waiting: [Vertex, number][]): Inquiry["near"] {
    const near: Inquiry["near"] = new Map();
    while (near.size < MOST_OBJECTS) {
      const next = waiting.sort((a, b) => a[1] - b[1]).pop();
      if (!next) break;
      const [vertex, nearness] = next;
      if (near.has(keyOf(vertex.object))) continue;
      near.set(keyOf(vertex.object), { object: vertex.object, nearness });
      for (const [target, factor] of this.knownSteps(
        vertex,
        nearness === Nearness.own || (nearness === Nearness.named && isService(vertex)),
      )) {
        if (nearness * factor >= Nearness.least && !near.has(keyOf(target.object)))
          waiting.push([target, nearness * factor]);
      }
    }
    return near;
  }

  /** Unlike a link, a lead may lie in an object that seems to work. */
  private stepsFrom(vertex: Vertex, isBroken: boolean): [Vertex, number][] {
    const { graph } = this;
    const { object } = vertex;
    // The pods of a service that an error shows are suspect however well they look.
    const isNamedService = isBroken && isService(vertex);
    const toward = (factor: number, targets: Vertex[]): [Vertex, number][] =>
      targets
        .slice(0, MOST_TARGETS)
        .map((target) => [target, factor * (graph.isHealthy(target) && !isNamedService ? Nearness.working : 1)]);
    const exactly = (factor: number, target: Subject | null): [Vertex, number][] =>
      target ? [[graph.vertexOf(target), factor]] : [];
    const node = object.kind === "Pod" ? stringAt(object.data, "spec", "nodeName") : null;
    const owner = ownerOf(object);
    const goesOn = isBroken || isService(vertex) || !graph.isHealthy(vertex);
    return [
      ...toward(
        Nearness.needed,
        goesOn
          ? graph
              .needsOf(vertex)
              .flatMap(({ targets }) => targets)
              .filter(({ object }) => object.name !== node)
          : [],
      ),
      ...toward(
        Nearness.part,
        this.pods
          .of(object)
          .slice(0, MOST_TARGETS)
          .map((pod) => graph.vertexOf(pod)),
      ),
      ...(goesOn ? graph.verticesOf(this.known.objectsBehind(vertex.place)) : [])
        .slice(0, MOST_TARGETS)
        .map((target): [Vertex, number] => [target, Nearness.needed]),
      ...exactly(Nearness.needed, owner && !/^(?:Node|ClusterVersion)$/.test(owner.kind) ? owner : null),
      ...exactly(Nearness.node, node ? nodeNamed(node) : null),
      ...exactly(Nearness.namespace, object.namespace ? namespaceNamed(object.namespace) : null),
    ];
  }
}
