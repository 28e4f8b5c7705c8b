// What needs what. The graph is never built whole: the needs of an object are worked out when a walk comes to it.
import { groupBy } from "../../base/order.ts";
import { type Need, SERVICE_KIND } from "../../lang/program.ts";
import type { Subject } from "../../result/result.ts";
import { patternOf } from "../evaluate/operators.ts";
import type { Owner, Place } from "../evaluate/values.ts";
import type { Knowledge } from "./knowledge.ts";

/** An object, an aspect of one such as a node's drain, or a service of the platform. There is one for each. */
export interface Vertex {
  place: Place;
  object: Owner;
}

export interface Edge {
  verb: string;
  targets: Vertex[];
  /** Enough of the targets are known to work, so the others do no harm. */
  isCovered: boolean;
}

export const isService = ({ object }: Vertex): boolean => object.kind === SERVICE_KIND;

/** "Pod shop/web-1", "the drain of worker-1", "cluster DNS". */
export function labelOf({ kind, namespace, name }: Subject): string {
  if (kind === SERVICE_KIND || kind === "") return name;
  const path = namespace ? `${namespace}/${name}` : name;
  return /^[a-z]/.test(kind) ? `the ${kind} of ${path}` : `${kind} ${path}`;
}

export class Graph {
  private readonly vertices = new Map<string, Vertex>();
  private readonly edges = new Map<Vertex, Edge[]>();
  private readonly health = new Map<Vertex, boolean>();
  private readonly needsByKind: Map<string, { need: Need }[]>;

  constructor(readonly knowledge: Knowledge) {
    const needs = knowledge.evaluator.program.needs.flatMap((need) => need.of.map((kind) => ({ kind, need })));
    this.needsByKind = groupBy(needs, ({ kind }) => kind);
  }

  verticesOf(places: readonly Place[]): Vertex[] {
    const vertices = places.flatMap((place) => {
      const object = place.owner;
      if (!object) return [];
      const key = `${object.group}/${object.kind}/${object.namespace}/${object.name}`;
      const vertex = this.vertices.get(key) ?? { place, object };
      this.vertices.set(key, vertex);
      return vertex;
    });
    return [...new Set(vertices)];
  }

  vertexOf(subject: Subject): Vertex {
    return this.verticesOf([this.knowledge.evaluator.session.sources.object(subject)])[0] as Vertex;
  }

  /** Known to be so. An object that was not collected is not. */
  isHealthy(vertex: Vertex): boolean {
    const healthy = this.health.get(vertex) ?? this.knowledge.ask("is_healthy", vertex.place) === true;
    this.health.set(vertex, healthy);
    return healthy;
  }

  needsOf(vertex: Vertex): Edge[] {
    const { group, kind, name } = vertex.object;
    const keys = isService(vertex) ? [`/${kind}/${name}`] : [`${group}/${kind}`, "*"];
    const edges =
      this.edges.get(vertex) ??
      keys.flatMap((key) => this.needsByKind.get(key) ?? []).flatMap(({ need }) => this.edgeOf(vertex, need) ?? []);
    this.edges.set(vertex, edges);
    return edges;
  }

  /** The services whose failure reads like this text. */
  servicesShownIn(text: string): Vertex[] {
    const { evaluator } = this.knowledge;
    return evaluator.program.signs
      .filter((signs) => patternOf(evaluator.session, this.knowledge.evaluate(signs.body, signs, []))?.test(text))
      .map(({ service }) => this.vertexOf({ group: "", kind: SERVICE_KIND, namespace: null, name: service }));
  }

  /** `speaker` is the object whose text it is: a bare name means one in its namespace. */
  objectsNamedIn(text: string, speaker: Vertex): Vertex[] {
    return this.verticesOf(this.knowledge.objects(this.knowledge.ask("objects_named_in", text, speaker.place)));
  }

  private edgeOf(vertex: Vertex, need: Need): Edge | null {
    const { knowledge } = this;
    if (need.condition && knowledge.evaluate(need.condition, need, [vertex.place]) !== true) return null;
    const needed = this.verticesOf(knowledge.objects(knowledge.evaluate(need.body, need, [vertex.place])));
    const targets = needed.filter((target) => target !== vertex);
    if (targets.length === 0) return null;
    const working = need.quorum === "all" ? 0 : targets.filter((target) => this.isHealthy(target)).length;
    return { verb: need.verb, targets, isCovered: working > (need.quorum === "most" ? targets.length / 2 : 0) };
  }
}
