// What an object needs and what needs it: by the causal model in rules/model, and by the names in its own fields.
import { keyOf } from "../../changes/change.ts";
import type { Facts, Resource } from "../../collect/facts.ts";
import type { Graph } from "../../engine/model/graph.ts";
import { SERVICE_KIND } from "../../lang/program.ts";
import type { Subject } from "../../result/result.ts";
import { referencesOf } from "./references.ts";
import { lookedUp, type Relative } from "./relatives.ts";

/** A service of the platform, or a part of an object such as a node's network. No file holds one. */
export const isAbstract = ({ kind }: Subject): boolean => !/^[A-Z]/.test(kind);

function linksFrom(graph: Graph, subject: Subject, resource: Resource | null): { subject: Subject; why: string }[] {
  const modelled = graph
    .needsOf(graph.vertexOf(subject))
    .flatMap(({ verb, targets }) => targets.map(({ object }) => ({ subject: object, why: verb })));
  return [...modelled, ...(resource ? referencesOf(resource) : []).map((named) => ({ subject: named, why: "uses" }))];
}

function firstOfEach(relatives: Relative[]): Relative[] {
  const seen = new Set<string>();
  return relatives.filter(({ subject }) => seen.size < seen.add(keyOf(subject)).size);
}

export function needsOf(facts: Facts, graph: Graph, resource: Resource): Relative[] {
  return firstOfEach(
    linksFrom(graph, resource, resource).map(({ subject, why }) => ({
      ...(isAbstract(subject) ? { subject, resource: null } : lookedUp(facts, subject)),
      why,
    })),
  );
}

/** The graph has edges one way only, so those are asked that could need it: its neighbours, and what mentions it. */
export function neededBy(facts: Facts, graph: Graph, resource: Resource): Relative[] {
  const { namespace, name } = resource;
  const isNear = (other: Resource): boolean =>
    (namespace !== null && other.namespace === namespace) ||
    /^(?:ClusterOperator|ClusterVersion|MachineConfigPool)$/.test(other.kind) ||
    JSON.stringify([other.data.spec, other.data.webhooks]).includes(`"${name}"`) ||
    (resource.kind === "Machine" && other.kind === "Node");
  const objects = facts.search({
    file: ({ plural, namespace: home }, bytes) =>
      !/^(?:configmaps|secrets|customresourcedefinitions)$/.test(plural) &&
      ((namespace !== null && home === namespace) || bytes().includes(name)),
    object: (other) => other !== resource && other.kind !== "Event" && isNear(other),
  });
  const prefix = `/${SERVICE_KIND}/`;
  const services = graph.knowledge.evaluator.program.needs
    .flatMap(({ of }) => of.filter((key) => key.startsWith(prefix)))
    .map((key) => ({ group: "", kind: SERVICE_KIND, namespace: null, name: key.slice(prefix.length) }));
  const candidates: Relative[] = [
    ...services.map((subject) => ({ subject, resource: null })),
    ...objects.map((other) => ({ subject: other, resource: other })),
  ];
  const key = keyOf(resource);
  return firstOfEach(candidates).flatMap((candidate) => {
    const link = linksFrom(graph, candidate.subject, candidate.resource).find(({ subject }) => keyOf(subject) === key);
    return link ? { ...candidate, why: link.why } : [];
  });
}
