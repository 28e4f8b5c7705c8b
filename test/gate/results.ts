// Invented results, as small as the types allow.
import { EMPTY_OVERVIEW } from "../../src/result/overview.ts";

export const node = (name) => ({ group: "", kind: "Node", namespace: null, name });
export const pod = (namespace, name) => ({ group: "", kind: "Pod", namespace, name });
export const rule = (id, outcome, reason?) => ({ id, title: `Title of ${id}`, outcome, ...(reason && { reason }) });

export function finding(rule, fields = {}) {
  return {
    id: rule,
    fingerprint: `print-of-${rule}`,
    rule,
    severity: "warning",
    status: "active",
    title: `Title of ${rule}`,
    message: "It is broken.",
    advice: "Fix it.",
    references: [],
    subjects: [node("worker-a")],
    causedBy: [],
    firstSeen: null,
    lastSeen: null,
    evidence: [{ file: "nodes.yaml", line: 12, endLine: 12, text: "status: False" }],
    evidenceTotal: 1,
    bursts: [],
    ...fields,
  };
}

/** Its rules are those of its findings, one called `quiet` that is clear, and any that are given. */
export function result(findings = [], { cluster = {}, rules = [], ...fields } = {}) {
  const found = [...new Set(findings.map((each) => each.rule))].map((id) => rule(id, "found"));
  return {
    schemaVersion: 1,
    tool: { name: "must-analyze", version: "0.1.0" },
    inputs: [{ name: "must-gather.tar.gz", kind: "must-gather" }],
    complete: true,
    anonymized: false,
    cluster: {
      id: null,
      name: null,
      apiUrl: null,
      version: "4.16.3",
      updatingFrom: null,
      platform: "AWS",
      topology: "HighlyAvailable",
      phase: "steady",
      gatheredAt: "2025-03-01T12:00:00Z",
      gatheredAtSource: "timestamp",
      ...cluster,
    },
    findings,
    rules: [...found, rule("quiet", "clear"), ...rules],
    notes: [],
    coverage: {
      method: "Taken with must-gather.",
      startedAt: null,
      endedAt: null,
      failed: false,
      fellBackToInspect: false,
      files: 1,
      podLogs: 0,
      missing: [],
    },
    overview: EMPTY_OVERVIEW,
    gate: null,
    ...fields,
  };
}
