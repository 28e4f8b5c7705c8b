// What a report can say about each object that it names, beyond the object's row in a table.
import { objectsAt, scalarTextAt, stringAt } from "../base/json.ts";
import { groupBy } from "../base/order.ts";
import { ownerOf } from "../changes/change.ts";
import type { EventFact, Facts, Resource } from "../collect/facts.ts";
import { Graph, isService } from "../engine/model/graph.ts";
import type { Knowledge } from "../engine/model/knowledge.ts";
import { type ObjectCondition, type ObjectDetails, objectKey, type Relation } from "../result/object-details.ts";
import type { Finding, Subject } from "../result/result.ts";
import { resourcesOf, stamp, timeAt, worstFirst } from "./fields.ts";

const MAX_OBJECTS = 1000;
/** Of the objects that findings name: each may have to be parsed first. */
const MAX_SUBJECTS = 200;
const MAX_WITH_EVENTS = 250;
const MAX_WITH_NEEDS = 40;
const MAX_NEEDS = 10;
const MAX_CONDITIONS = 8;
const MAX_EVENTS = 5;

const BAD_WHEN_TRUE = /(Degraded|Failing|Failed|Failure|Pressure|Unavailable|Errors?)$/;
const BAD_UNLESS_TRUE = /(Ready|Available|Scheduled|Healthy|Exists)$/;

/** The subjects of the findings first, with each finding's first before any one's second. */
export function subjectsOf(facts: Facts, findings: readonly Finding[]): Resource[] {
  const named = findings.flatMap(({ subjects, evidence }) =>
    [...subjects.slice(0, MAX_SUBJECTS), ...evidence.flatMap(({ subject }) => subject ?? [])].map((subject, turn) => ({
      subject,
      turn,
    })),
  );
  const subjects = named.sort((left, right) => left.turn - right.turn).map(({ subject }) => subject);
  return distinct(subjects)
    .slice(0, MAX_SUBJECTS)
    .flatMap(
      ({ group, kind, namespace, name }) => facts.resource({ group, kind, plural: null }, namespace, name) ?? [],
    );
}

/** Both lists are in the order of their importance. */
export function objectDetails(
  model: Knowledge,
  subjects: readonly Resource[],
  others: readonly Resource[],
): ObjectDetails[] {
  const { facts } = model.evaluator.session.sources;
  const graph = new Graph(model);
  const events = groupBy(facts.events().items, ({ object: { kind, namespace, name } }) =>
    objectKey({ kind: kind ?? "", namespace, name: name ?? "" }),
  );
  const podsOn = groupBy(resourcesOf(facts, "Pod"), ({ data }) => stringAt(data, "spec", "nodeName"));
  return distinct([...subjects, ...others])
    .slice(0, MAX_OBJECTS)
    .map((resource, place) => {
      const { group, kind, namespace, name, data } = resource;
      const own = events.get(objectKey(resource)) ?? [];
      const conditions = conditionsOf(resource);
      return {
        group,
        kind,
        namespace,
        name,
        createdAt: stamp(timeAt(data, "metadata", "creationTimestamp")),
        conditions: conditions.slice(0, MAX_CONDITIONS),
        relations: relationsOf(
          resource,
          place < Math.min(subjects.length, MAX_WITH_NEEDS) ? needsOf(resource, graph) : [],
        ),
        events: place < MAX_WITH_EVENTS ? latestEvents(own) : [],
        totals: {
          conditions: conditions.length,
          events: own.length,
          ...(kind === "Node" && podsOn.size > 0 && { pods: podsOn.get(name)?.length ?? 0 }),
        },
      };
    });
}

function distinct<Named extends Subject>(objects: readonly Named[]): Named[] {
  return [...groupBy(objects, objectKey).values()].flatMap((same) => same.slice(0, 1));
}

function conditionsOf({ data }: Resource): ObjectCondition[] {
  const conditions = objectsAt(data, "status", "conditions").map((entry): ObjectCondition => {
    const type = stringAt(entry, "type") ?? "";
    const holds = /^(true|false)$/.exec(scalarTextAt(entry, "status").toLowerCase())?.[0];
    const bad = holds === "true" ? BAD_WHEN_TRUE.test(type) : BAD_UNLESS_TRUE.test(type);
    const isWorthQuoting = bad || (holds === "true" && /(Progressing|Updating)$/.test(type));
    return {
      type,
      holds: holds ? holds === "true" : null,
      bad,
      since: stamp(timeAt(entry, "lastTransitionTime")),
      message: isWorthQuoting ? stringAt(entry, "message") || stringAt(entry, "reason") || null : null,
    };
  });
  return worstFirst(conditions, ({ bad, message }) => [bad, message !== null]);
}

/** Only objects: the model's services, and aspects such as a node's drain, have no panel to lead to. */
function needsOf(resource: Resource, graph: Graph): Subject[] {
  const needed = graph.needsOf(graph.vertexOf(resource)).flatMap(({ targets }) => targets);
  return distinct(
    needed.filter((vertex) => !isService(vertex) && /^[A-Z]/.test(vertex.object.kind)).map(({ object }) => object),
  )
    .slice(0, MAX_NEEDS)
    .map(({ group, kind, namespace, name }) => ({ group, kind, namespace, name }));
}

function relationsOf(resource: Resource, needs: readonly Subject[]): Relation[] {
  const owner = ownerOf(resource);
  const node = resource.kind === "Pod" ? stringAt(resource.data, "spec", "nodeName") : null;
  const relations: Relation[] = [];
  if (node) relations.push({ kind: "node", object: { group: "", kind: "Node", namespace: null, name: node } });
  // A static pod is owned by the node that it runs on.
  if (owner && owner.kind !== "Node") relations.push({ kind: "owner", object: owner });
  const known = new Set(relations.map(({ object }) => objectKey(object)));
  for (const object of needs) if (!known.has(objectKey(object))) relations.push({ kind: "need", object });
  return relations;
}

function latestEvents(oldestFirst: readonly EventFact[]): ObjectDetails["events"] {
  const kept = new Set(worstFirst(oldestFirst.toReversed(), ({ type }) => [type === "Warning"]).slice(0, MAX_EVENTS));
  return oldestFirst
    .filter((event) => kept.has(event))
    .map(({ type, reason, message, count, time }) => ({
      warning: type === "Warning",
      reason: reason ?? "",
      message,
      count,
      lastSeen: stamp(time),
    }));
}
