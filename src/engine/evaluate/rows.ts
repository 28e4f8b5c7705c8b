// Facts as records of the language, with the fields that lang/shapes.ts promises.
import { rememberedByObject } from "../../base/remembering.ts";
import type {
  AlertFact,
  BootstrapService,
  Contradiction,
  EtcdMember,
  EtcdObjectCount,
  EventFact,
  LogFile,
  LogLine,
  LogPattern,
} from "../../collect/facts.ts";
import { patternOf } from "../../collect/logs/patterns/pattern.ts";
import type { Pattern } from "../../lang/pattern.ts";
import type { FieldsOf, SHAPES } from "../../lang/shapes.ts";
import { redact, textForRule } from "../../redact/secrets.ts";
import type { Subject } from "../../result/result.ts";
import { Duration, List, Place, type Proof, Row, Time, type Value, type Witness, WrittenRow } from "./values.ts";

interface Adapter<Fact, Field extends PropertyKey = string> {
  readers: Record<Field, (fact: Fact) => Value>;
  witness(fact: Fact): Witness | null;
  subject(fact: Fact): Subject | null;
}
export type AdapterOf<Fact, Shape extends keyof typeof SHAPES> = Adapter<Fact, FieldsOf<Shape>>;

export const timeOrNull = (at: number | null): Time | null => (at === null ? null : new Time(at));

export function rowOf(fields: Record<string, Value>): WrittenRow {
  return new WrittenRow(Object.keys(fields), Object.values(fields));
}

export class FactRow<Fact> extends Row {
  constructor(
    protected readonly fact: Fact,
    private readonly adapter: Adapter<Fact>,
  ) {
    super();
  }

  get fields(): string[] {
    return Object.keys(this.adapter.readers);
  }

  get(field: string, read: (proof: Proof) => void): Value {
    read(this);
    const reader = this.adapter.readers[field];
    return reader === undefined || field in Object.prototype ? null : (reader(this.fact) ?? null);
  }

  override get witness(): Witness | null {
    return this.adapter.witness(this.fact);
  }

  override get subject(): Subject | null {
    return this.adapter.subject(this.fact);
  }
}

export const named = (kind: string, name: string | null, namespace: string | null = null): Subject | null =>
  name === null ? null : { group: "", kind, namespace, name };

const LINE: AdapterOf<LogLine, "line"> = {
  readers: {
    time: (line) => timeOrNull(line.time),
    text: textForRule,
    namespace: (line) => line.log.namespace,
    pod: (line) => line.log.pod,
    container: (line) => line.log.container,
    previous: (line) => line.log.previous,
    node: (line) => line.node,
    unit: (line) => line.unit,
    file: (line) => line.log.file,
    line: (line) => line.line,
    logStart: (line) => timeOrNull(line.log.firstTime),
    logEnd: (line) => timeOrNull(line.log.lastTime),
  },
  witness: (line) => ({ line }),
  subject: (line) => named("Pod", line.log.pod, line.log.namespace) ?? named("Node", line.node),
};

/** From the redacted line: a pattern can lack what gives a secret away. */
const shownPatternOf = rememberedByObject((line: LogPattern) => patternOf(redact(textForRule(line))));

export const LOG_PATTERN: AdapterOf<LogPattern, "logPattern"> = {
  ...LINE,
  readers: {
    ...LINE.readers,
    pattern: shownPatternOf,
    patternId: (line) => line.patternId,
    level: (line) => line.level,
    count: (line) => line.count,
    firstTime: (line) => timeOrNull(line.firstTime),
  },
};

/** By the name of a capture: the pattern that holds it. */
export type CapturePatterns = ReadonlyMap<string, Pattern>;

export class LineRow extends FactRow<LogLine> {
  private captured: Map<string, string | null> | undefined;

  constructor(
    line: LogLine,
    private readonly captures: CapturePatterns,
  ) {
    super(line, LINE);
  }

  override get fields(): string[] {
    return [...new Set([...super.fields, ...this.captures.keys()])];
  }

  override get(field: string, read: (proof: Proof) => void): Value {
    const pattern = this.captures.get(field);
    if (!pattern) return super.get(field, read);
    read(this);
    if (!this.captured?.has(field)) {
      // From the redacted line: `password=(?<p>\S+)` must not lift a secret out of what gives it away.
      const [groups = []] = pattern.captures(redact(textForRule(this.fact)), 1);
      this.captured = new Map([...(this.captured ?? []), [field, null], ...groups]);
    }
    return this.captured.get(field) ?? null;
  }

  override get weight(): number {
    return this.fact.weight;
  }
}

export const POD_LOG: AdapterOf<LogFile, "podLog"> = {
  readers: {
    namespace: (log) => log.namespace,
    pod: (log) => log.pod,
    container: (log) => log.container,
    previous: (log) => log.previous,
    empty: (log) => log.empty,
    file: (log) => log.file,
  },
  witness: (log) => (log.empty ? { emptyFile: log.file } : null),
  subject: (log) => named("Pod", log.pod, log.namespace),
};

const EVENT_OBJECT_FIELDS = ["group", "kind", "namespace", "name", "uid", "fieldPath"] as const;

export const EVENT: AdapterOf<EventFact, "event"> = {
  readers: {
    time: (event) => timeOrNull(event.time),
    firstTime: (event) => timeOrNull(event.firstTime),
    count: (event) => event.count,
    type: (event) => event.type,
    reason: (event) => event.reason,
    message: (event) => event.message,
    namespace: (event) => event.namespace,
    component: (event) => event.component,
    host: (event) => event.host,
    object: (event) => new FactRow(event, EVENT_OBJECT),
  },
  witness: (event) => {
    const { reason, time, firstTime, count } = event;
    return { quoted: event, label: `event ${reason}`, time, firstTime, count };
  },
  subject: ({ object: { group, kind, namespace, name }, namespace: home }) =>
    kind && name ? { group, kind, namespace: namespace || null, name } : named("Namespace", home),
};

const EVENT_OBJECT: Adapter<EventFact> = {
  readers: Object.fromEntries(EVENT_OBJECT_FIELDS.map((field) => [field, (event: EventFact) => event.object[field]])),
  witness: () => null,
  subject: EVENT.subject,
};

export const ALERT: AdapterOf<AlertFact, "alert"> = {
  readers: {
    name: (alert) => alert.name,
    severity: (alert) => alert.severity,
    namespace: (alert) => alert.namespace,
    time: (alert) => timeOrNull(alert.time),
    message: (alert) => alert.message,
    labels: (alert) => new Place(alert.labels, null),
    annotations: (alert) => new Place(alert.annotations, null),
  },
  witness: (alert) => ({
    quoted: alert,
    label: `alert ${alert.name}`,
    time: null,
    firstTime: alert.time,
    tags: Object.entries(alert.labels)
      .map(([key, value]) => `${key}=${value}`)
      .join(" "),
  }),
  subject: (alert) => named("Alert", alert.name, alert.namespace),
};

const ETCD_MEMBER: AdapterOf<EtcdMember, "etcdMember"> = {
  readers: {
    id: (member) => member.id,
    hexId: (member) => member.hexId,
    name: (member) => member.name,
    peerURLs: (member) => new List(member.peerURLs),
    clientURLs: (member) => new List(member.clientURLs),
    learner: (member) => member.learner,
    leader: (member) => member.leader,
    healthy: (member) => member.healthy,
    error: (member) => member.error,
    took: (member) => (member.took === null ? null : new Duration(member.took)),
    version: (member) => member.version,
    dbSize: (member) => member.dbSize,
    dbSizeInUse: (member) => member.dbSizeInUse,
    alarms: (member) => new List(member.alarms),
  },
  witness: (member) => ({ quoted: member, label: `etcd ${member.quote.path.at(-1)}`, time: null }),
  subject: (member) => named("EtcdMember", member.name || member.hexId),
};

/** A member is joined from several files, so each field is quoted from its own. */
export class EtcdMemberRow extends FactRow<EtcdMember> {
  constructor(member: EtcdMember) {
    super(member, ETCD_MEMBER);
  }

  override get(field: string, read: (proof: Proof) => void): Value {
    const quote = Object.hasOwn(this.fact.fieldQuotes, field) ? this.fact.fieldQuotes[field] : undefined;
    return quote ? new FactRow({ ...this.fact, ...quote }, ETCD_MEMBER).get(field, read) : super.get(field, read);
  }
}

export const ETCD_OBJECTS: AdapterOf<EtcdObjectCount, "etcdObjects"> = {
  readers: { resource: (count) => count.resource, objects: (count) => count.objects },
  witness: (count) => ({ quoted: count, label: "etcd objects", time: null }),
  subject: (count) => named("", count.resource),
};

export const CONTRADICTION: AdapterOf<Contradiction, "contradiction"> = {
  readers: { type: (found) => found.type, nodes: (found) => new List(found.nodes), message: (found) => found.message },
  witness: (found) => ({ quoted: found, label: "contradiction", time: null }),
  subject: () => null,
};

export const BOOTSTRAP_SERVICE: AdapterOf<BootstrapService, "bootstrapService"> = {
  readers: {
    name: (service) => service.name,
    time: (service) => timeOrNull(service.time),
    phase: (service) => service.phase,
    stage: (service) => service.stage,
    result: (service) => service.result,
    message: (service) => service.message,
  },
  witness: (service) => ({ quoted: service, label: "bootstrap service", time: service.time }),
  subject: (service) => named("BootstrapService", service.name),
};
