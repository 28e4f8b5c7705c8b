// The facts as lists of the language. Each is built once, so that a list can be indexed and its items compared by identity.
import { groupBy } from "../../base/order.ts";
import type { Collected, Facts, LogLine, Resource } from "../../collect/facts.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import { compilePattern } from "../../lang/pattern.ts";
import type { LogDefinition } from "../../lang/program.ts";
import type { Subject } from "../../result/result.ts";
import { type CapturePatterns, LineRow } from "./rows.ts";
import { List, Place, Time, Unknown, type Value } from "./values.ts";

const NO_CAPTURES: CapturePatterns = new Map();

export class Sources {
  readonly now: Time | Unknown;
  private readonly lists = new WeakMap<Collected<unknown>, List>();
  private readonly logs = new Map<string, List>();
  private readonly matchesByFile = new Map<string, Map<LogLine["log"], LogLine[]>>();
  private readonly places = new Map<Resource, Place>();

  constructor(
    readonly facts: Facts,
    readonly cluster: Value,
  ) {
    const gap = { reason: "the input does not say when it was gathered", command: null, minor: false };
    this.now = facts.now === null ? new Unknown([gap]) : new Time(facts.now);
  }

  listOf<Fact>(collected: Collected<Fact>, convert: (fact: Fact) => Value & List["proofs"][number]): List {
    let list = this.lists.get(collected);
    if (!list) {
      const items = collected.items.map(convert);
      list = new List(items, items, collected.gaps);
      this.lists.set(collected, list);
    }
    return list;
  }

  resources(kind: KindName, namespace?: string): List {
    return this.listOf(this.facts.resources(kind, namespace), (resource) => this.placeOf(resource));
  }

  lines(collected: Collected<LogLine>, captures: CapturePatterns = NO_CAPTURES): List {
    return this.listOf(collected, (line) => new LineRow(line, captures));
  }

  log({ demand, groups }: LogDefinition): List {
    let list = this.logs.get(demand.id);
    if (!list) {
      const patterns = demand.patterns.map(compilePattern);
      const captures = patterns.flatMap((pattern, index) =>
        (groups[index] ?? []).map((name) => [name, pattern] as const),
      );
      list = this.lines(this.facts.matches(demand.id), new Map(captures));
      this.logs.set(demand.id, list);
    }
    return list;
  }

  reportingObjects(): List {
    return this.listOf(this.facts.reportingObjects(), (resource) => this.placeOf(resource));
  }

  /** Null if it was not collected. */
  collectedObject({ group, kind, namespace, name }: Subject): Place | null {
    if (kind === "") return null;
    const find = (within: string | null): Resource | null =>
      this.facts.resource({ group, kind, plural: null }, within, name);
    // An event about a Node can carry the namespace that the event lies in.
    const resource = find(namespace) ?? (namespace === null ? null : find(null));
    return resource && this.placeOf(resource);
  }

  /** The times of the lines in the same file that the same `log` matched, oldest first. */
  timesOfLike(line: LogLine): number[] {
    for (const id of this.logs.keys()) {
      const byFile = this.matchesByFile.get(id) ?? groupBy(this.facts.matches(id).items, ({ log }) => log);
      this.matchesByFile.set(id, byFile);
      const lines = byFile.get(line.log);
      if (lines?.includes(line)) return lines.flatMap(({ time }) => time ?? []);
    }
    return [];
  }

  /** The object itself if it was collected, else a stand-in that has its kind and name. */
  object(subject: Subject): Place {
    const { kind, namespace, name } = subject;
    const data = { kind, metadata: { name, namespace } };
    return this.collectedObject(subject) ?? new Place(data, { ...subject, data, origin: null });
  }

  private placeOf(resource: Resource): Place {
    let place = this.places.get(resource);
    if (!place) {
      place = new Place(resource.data, resource);
      this.places.set(resource, place);
    }
    return place;
  }
}
