// Compares what a rule found with what its test expects.
import type { Json, JsonObject } from "../base/json.ts";
import { NOTHING } from "../engine/evaluate/format.ts";
import type { Evidence, Finding } from "../result/result.ts";
import type { TestCase } from "./cases.ts";
import { listIn, mappingIn, textIn } from "./scenario.ts";

const FINDING_KEYS = ["subject", "subjects", "severity", "status", "message", "advice", "evidence"];

export function textsIn(value: Json | undefined, what: string): string[] {
  return listIn(typeof value === "string" ? [value] : value, what).map((item) => textIn(item, what));
}

/** A log line can be named as `namespace/pod/container:line`; anything by a part of its path or text. */
function namesOf({ file, line, path, text }: Evidence): string[] {
  const log = /namespaces\/([^/]+)\/pods\/([^/]+)\/([^/]+)\//.exec(file);
  return [text, path ?? "", `${log ? log.slice(1).join("/") : file}:${line}`];
}

function fits(expected: JsonObject, finding: Finding): boolean {
  const subjects = finding.subjects.map((subject) => subject.name);
  const severity = finding.severityIfLasting ?? finding.severity;
  const holdsAll = (key: string, texts: string[]): boolean =>
    textsIn(expected[key], key).every((part) => texts.some((text) => text.includes(part.trim())));
  return (
    textsIn(expected.subject, "subject").every((name) => subjects.includes(name)) &&
    (expected.subjects === undefined ||
      textsIn(expected.subjects, "subjects").sort().join() === subjects.toSorted().join()) &&
    (expected.severity ?? severity) === severity &&
    (expected.status ?? finding.status) === finding.status &&
    holdsAll("message", [finding.message]) &&
    holdsAll("advice", [finding.advice]) &&
    holdsAll("evidence", finding.evidence.flatMap(namesOf))
  );
}

export function describeFinding({ severity, status, subjects, message, advice, evidence }: Finding): string {
  const cited = evidence.map(
    (item) => `    evidence: ${item.path || namesOf(item)[2]}: ${item.text.slice(0, 120).replaceAll("\n", " ")}`,
  );
  const head = `${severity} ${status} [${subjects.map((subject) => subject.name).join(", ")}]`;
  return [`${head}: ${message}`, `    advice: ${advice}`, ...cited].join("\n");
}

/** What is wrong, a line each. `all` includes the findings of the rules that the case links to. */
export function unmetExpectations(
  { fields }: TestCase,
  ruleId: string,
  all: Finding[],
  resolve: (id: string) => string,
): string[] {
  const own = all.filter((finding) => finding.rule === ruleId);
  const problems: string[] = [];
  for (const key of ["findings", "tooNew"] as const) {
    if (fields[key] === undefined) continue;
    const expected = listIn(fields[key], key).map((item) => mappingIn(item, "a finding", FINDING_KEYS));
    const unclaimed = new Set(own.filter((finding) => (finding.tooNew ?? false) === (key === "tooNew")));
    const what = key === "tooNew" ? "findings that are too new" : "findings";
    if (expected.length !== unclaimed.size) problems.push(`expected ${expected.length} ${what}, got ${unclaimed.size}`);
    for (const wanted of expected) {
      const match = [...unclaimed].find((finding) => fits(wanted, finding));
      if (match) unclaimed.delete(match);
      else problems.push(`no finding fits ${JSON.stringify(wanted)}`);
    }
  }
  if (own.some(({ message, advice }) => `${message}${advice}`.includes(NOTHING))) {
    problems.push(`a placeholder in a message or its advice has no value, and shows as ${NOTHING}`);
  }
  if (own.some((finding) => finding.evidence.length === 0)) problems.push("a finding has no evidence");

  const explains = (causes: Finding[], symptoms: Finding[]): boolean => {
    const above = new Set(symptoms.flatMap(({ causedBy }) => causedBy));
    for (const id of above)
      for (const next of all.find((finding) => finding.id === id)?.causedBy ?? []) above.add(next);
    return causes.some(({ id }) => above.has(id));
  };
  const check = (key: "causes" | "causedBy" | "unrelated", holds: (others: Finding[]) => boolean): void => {
    for (const id of textsIn(fields[key], key)) {
      const others = all.filter((finding) => finding.rule === resolve(id));
      if (others.length === 0) problems.push(`${key}: ${id} found nothing`);
      else if (!holds(others))
        problems.push(`${key}: ${id} is ${key === "unrelated" ? "linked" : "found, but not linked"}`);
    }
  };
  check("causes", (others) => explains(own, others));
  check("causedBy", (others) => explains(others, own));
  check("unrelated", (others) => !explains(own, others) && !explains(others, own));
  return problems;
}
