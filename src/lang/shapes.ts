// The fields of the records that the language itself provides. The engine must supply a reader for each.
import { listOf, type RecordType } from "./types.ts";

const texts = listOf("text");

const LINE_FIELDS = {
  time: "time",
  text: "text",
  namespace: "text",
  pod: "text",
  container: "text",
  previous: "boolean",
  node: "text",
  unit: "text",
  file: "text",
  line: "number",
  logStart: "time",
  logEnd: "time",
} as const;

export const SHAPES = {
  line: {
    record: "a log line",
    fields: LINE_FIELDS,
  },
  logPattern: {
    record: "a log pattern",
    fields: { ...LINE_FIELDS, pattern: "text", patternId: "number", level: "text", count: "number", firstTime: "time" },
  },
  podLog: {
    record: "a pod log",
    fields: { namespace: "text", pod: "text", container: "text", previous: "boolean", empty: "boolean", file: "text" },
  },
  event: {
    record: "an event",
    fields: {
      time: "time",
      firstTime: "time",
      count: "number",
      type: "text",
      reason: "text",
      message: "text",
      namespace: "text",
      component: "text",
      host: "text",
      object: {
        record: "an event's object",
        fields: { group: "text", kind: "text", namespace: "text", name: "text", uid: "text", fieldPath: "text" },
      },
    },
  },
  alert: {
    record: "an alert",
    fields: {
      name: "text",
      severity: "text",
      namespace: "text",
      time: "time",
      message: "text",
      labels: "any",
      annotations: "any",
    },
  },
  etcdMember: {
    record: "an etcd member",
    fields: {
      id: "text",
      hexId: "text",
      name: "text",
      peerURLs: texts,
      clientURLs: texts,
      learner: "boolean",
      leader: "boolean",
      healthy: "boolean",
      error: "text",
      took: "duration",
      version: "text",
      dbSize: "number",
      dbSizeInUse: "number",
      alarms: texts,
    },
  },
  etcdObjects: { record: "an etcd object count", fields: { resource: "text", objects: "number" } },
  bootstrapService: {
    record: "a bootstrap service",
    fields: { name: "text", time: "time", phase: "text", stage: "text", result: "text", message: "text" },
  },
  contradiction: { record: "a contradiction", fields: { type: "text", nodes: texts, message: "text" } },
  scrapeTarget: {
    record: "a scrape target",
    fields: {
      pool: "text",
      url: "text",
      job: "text",
      namespace: "text",
      service: "text",
      pod: "text",
      node: "text",
      health: "text",
      failedFrom: texts,
      error: "text",
      time: "time",
      labels: "any",
    },
  },
  prometheusRule: {
    record: "a Prometheus rule",
    fields: {
      name: "text",
      type: "text",
      group: "text",
      file: "text",
      query: "text",
      health: "text",
      error: "text",
      time: "time",
      took: "duration",
      labels: "any",
    },
  },
  certificate: {
    record: "a certificate",
    fields: {
      subject: "text",
      commonName: "text",
      organizations: texts,
      issuer: "text",
      notBefore: "time",
      notAfter: "time",
      ca: "boolean",
      names: texts,
      request: "boolean",
    },
  },
  cluster: {
    record: "`cluster`",
    fields: {
      name: "text",
      version: "version",
      versions: listOf("version"),
      history: listOf({
        record: "a history entry",
        fields: { version: "version", state: "text", started: "time", completed: "time" },
      }),
      installed: "time",
      platform: "text",
      topology: "text",
      phase: "text",
      masters: "number",
      update: {
        record: "the planned update",
        fields: {
          from: "version",
          to: "version",
          blocks: listOf("text"),
          risks: listOf({ record: "a risk", fields: { name: "text", outcome: "text", url: "text", message: "text" } }),
        },
      },
    },
  },
  finding: {
    record: "a finding",
    fields: {
      rule: "text",
      severity: "text",
      status: "text",
      subjects: listOf("any"),
      text: "text",
      began: "time",
      nodes: texts,
      namespaces: texts,
      operators: texts,
    },
  },
} as const satisfies Record<string, RecordType>;

export type FieldsOf<Shape extends keyof typeof SHAPES> = keyof (typeof SHAPES)[Shape]["fields"];
