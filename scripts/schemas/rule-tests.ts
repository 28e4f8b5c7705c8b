// The schema of a rule's `.test.yaml`. docs/testing-rules.md explains the format.
import { OUTCOMES, SEVERITIES, STATUSES } from "../../src/result/result.ts";
import { RISK_OUTCOMES } from "../../src/result/upgrade-check.ts";
import { choice, document, either, flag, mapOf, number, oneOrMore, record, ref, type Schema, text } from "./parts.ts";

const ANYTHING: Schema = {};
const definitions: Record<string, Schema> = {};

/** A YAML alias in a list may stand for several items, so lists can be nested. */
function listOf(name: string, item: Schema, description?: string): Schema {
  definitions[name] = { type: ["array", "null"], items: either([item, ref(name)]) };
  return { allOf: [ref(name)], description };
}

/** Null takes back a time that came in by a YAML merge. */
function time(description: string): Schema {
  return { type: ["string", "null"], pattern: "^(?:now(?:[+-]\\d[\\w.]*)?$|\\$\\{now|\\d{4}-)", description };
}

const texts = (description?: string): Schema => either([text(), listOf("texts", text())], description);
const labels = mapOf(ANYTHING);

const resource: Schema = {
  type: "object",
  required: ["kind"],
  properties: {
    kind: text('A kind of the rule language, or "group/Kind".'),
    name: text(),
    namespace: text(),
    labels,
    annotations: labels,
    created: time("The default is now-30d."),
    deleted: time("When its deletion was asked for."),
    conditions: listOf("conditions", {
      type: "object",
      properties: { type: text(), reason: text(), message: text(), since: time("Its lastTransitionTime.") },
    }),
  },
};

const event = record(
  {
    object: text("Such as Pod/namespace/name or Node/name."),
    reason: text(),
    message: text(),
    type: text("The default is Warning."),
    at: time("When it was last seen. The default is now-1m."),
    first: time("When it was first seen."),
    count: number(),
    namespace: text(),
    host: text(),
    component: text(),
    uid: text(),
    fieldPath: text(),
  },
  ["object"],
);

const line = record(
  {
    text: text(),
    at: time("The default is one second after the line before."),
    repeat: number("How many times the line is written."),
    every: text("The time between repeats, such as 1m."),
    node: text("For a journal. The default is master-0."),
  },
  ["text"],
);
const lines = listOf("lines", either([text(), line]));

const alert = record(
  {
    name: text(),
    severity: text("The default is warning."),
    since: time("The default is now-1h."),
    labels,
    message: text(),
    annotations: labels,
    state: text("The default is firing."),
  },
  ["name"],
);

const textFields = (keys: string): Record<string, Schema> =>
  Object.fromEntries(keys.split(" ").map((key) => [key, text()]));

const target = record(
  {
    ...textFields("job namespace service pod node pool url health"),
    error: text("With an error, the target is down."),
    failedFrom: listOf("texts", text(), "The Prometheus pods whose scrape failed. The default is both."),
    at: time("The last scrape."),
    labels,
  },
  ["job"],
);

const prometheusRule = record({ ...textFields("name type group file query health error"), labels }, ["name"]);

const etcdMember = record({
  ...textFields("name id address error took"),
  learner: flag(),
  healthy: flag(),
  dbSize: number("In bytes."),
  dbSizeInUse: number("In bytes."),
  alarms: listOf("alarms", choice(["NOSPACE", "CORRUPT"])),
});

const update = record(
  {
    to: text("The version to update to."),
    blocks: listOf("texts", text()),
    risks: listOf("risks", record({ ...textFields("name url message"), outcome: choice(RISK_OUTCOMES) }, ["name"])),
  },
  ["to"],
  "What upgrade-check is asked, and what the graph data says.",
);

const finding = record({
  subject: texts("The name of one of its subjects."),
  subjects: texts("The names of all its subjects."),
  severity: choice(SEVERITIES),
  status: choice(STATUSES),
  message: texts("Parts of its message."),
  advice: texts("Parts of its advice."),
  evidence: texts("Parts of a field's path or text, or namespace/pod/container:line."),
});

const testCase = record(
  {
    name: { type: ["string", "number"] },
    rule: text("Which rule is tested, if the file has several."),
    version: text("The cluster's version."),
    from: text("The version before."),
    phase: choice(["steady", "installing", "updating"]),
    platform: text("Such as AWS or BareMetal."),
    topology: text("Such as HighlyAvailable or SingleReplica."),
    resources: listOf("resources", resource, "Objects. Other keys, such as spec and status, are kept as written."),
    events: listOf("events", event),
    logs: {
      ...mapOf(lines, "By namespace/pod/container, with :previous for the earlier log."),
      propertyNames: { pattern: "^[^/]+/[^/]+/[^/:]+(?::previous)?$" },
    },
    journals: mapOf(lines, "By unit."),
    alerts: listOf("alerts", alert),
    prometheusRules: listOf("prometheusRules", prometheusRule),
    targets: listOf("targets", target, "What Prometheus scrapes."),
    etcd: listOf("etcd", etcdMember, "The members. The first is the leader."),
    files: mapOf(ANYTHING, "Any other file, by its path: a text, or data to write as JSON."),
    update,
    empty: texts("Kinds and sources that were collected and hold nothing more, or all."),
    missing: texts("Kinds and sources that were not collected."),
    expect: choice(OUTCOMES, "The rule's outcome."),
    findings: listOf("findings", finding, "Every finding, in any order."),
    tooNew: listOf("findings", finding, "Every finding that is too new to judge."),
    causes: oneOrMore(text(), "Rules that must also fire, and lie beneath this one."),
    causedBy: oneOrMore(text(), "Rules that must also fire, and lie above this one."),
    unrelated: oneOrMore(text(), "Rules that must also fire, and not be linked to this one."),
  },
  ["name", "expect"],
);

const cases: Schema = { type: "array", items: ref("case") };

export const RULE_TESTS_SCHEMA: Schema = document(
  "rule tests",
  either([cases, record({ shared: { description: "Pieces for YAML aliases and merges." }, cases }, ["cases"])]),
  { case: testCase, ...definitions },
);
