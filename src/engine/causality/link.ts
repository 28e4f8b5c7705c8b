// Links symptoms to causes, as the rules' `causes` and `caused by` say, where the times and statuses allow it.

import { groupBy } from "../../base/order.ts";
import { isInPack } from "../../base/rule-id.ts";
import { MINUTE } from "../../base/time.ts";
import type { Link, Rule } from "../../lang/program.ts";
import type { FieldsOf } from "../../lang/shapes.ts";
import { rankClass } from "../../result/rank.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import { rowOf } from "../evaluate/rows.ts";
import { newFrame } from "../evaluate/session.ts";
import { List, type Value } from "../evaluate/values.ts";
import type { Draft } from "../rules/drafts.ts";
import { meet, type Scope } from "./scope.ts";

export interface Linked extends Draft {
  scope: Scope;
  /** Its message and its telling evidence. */
  text: string;
  causes: Set<Linked>;
}

/** Conditions flap and are reported late, so a symptom may seem a little older than its cause. */
const SLACK = 30 * MINUTE;

function canExplain(cause: Linked, symptom: Linked): boolean {
  if (rankClass(cause) > rankClass(symptom) || (symptom.status === "active" && cause.status !== "active")) return false;
  if ((cause.status === "exposed") !== (symptom.status === "exposed")) return false;
  return !cause.began || !symptom.began || symptom.began.time.at >= cause.began.time.at - SLACK;
}

export function ancestorsOf(finding: Linked): Set<Linked> {
  const ancestors = new Set(finding.causes);
  for (const ancestor of ancestors) for (const cause of ancestor.causes) ancestors.add(cause);
  return ancestors;
}

function valueOfFinding({ rule, severity, status, subjects, text, began, scope }: Linked): Value {
  const fields: Record<FieldsOf<"finding">, Value> = {
    rule: rule.id,
    severity,
    status,
    subjects: new List(subjects),
    text,
    began: began?.time ?? null,
    nodes: new List([...scope.node]),
    namespaces: new List([...scope.namespace]),
    operators: new List([...scope.operator]),
  };
  return rowOf(fields);
}

export function linkFindings(
  evaluator: Evaluator,
  findings: Linked[],
  onFailure: (rule: Rule, error: unknown) => void,
): void {
  const { session } = evaluator;
  const byRule = groupBy(findings, (finding) => finding.rule.id);
  const values = new Map(findings.map((finding) => [finding, valueOfFinding(finding)]));

  const holds = (link: Link, own: Linked, other: Linked, cause: Linked, symptom: Linked): boolean => {
    session.spend(1);
    if (link.via.length > 0 && !link.via.some((key) => meet(cause.scope[key], symptom.scope[key]))) return false;
    if (!link.condition) return true;
    const condition = evaluator.compileCharged(link.condition.body, own.rule.file);
    const frame = newFrame(link.condition.slots);
    return other.subjects.some((subject) => {
      frame.values.splice(0, 3, subject, values.get(cause) ?? null, values.get(symptom) ?? null);
      const answer = condition(frame);
      session.forget(0);
      return answer === true;
    });
  };

  const linkOne = (own: Linked, link: Link): void => {
    for (const other of link.rules.flatMap((id) => byRule.get(id) ?? [])) {
      const [cause, symptom] = link.direction === "causes" ? [own, other] : [other, own];
      if (!canExplain(cause, symptom) || !holds(link, own, other, cause, symptom)) continue;
      const ancestors = ancestorsOf(cause);
      for (const ancestor of ancestors) session.spend(1 + ancestor.causes.size);
      // Links of different packs can form a circle; the one that would close it is left out.
      if (!ancestors.has(symptom)) symptom.causes.add(cause);
    }
  };

  for (const ofRule of byRule.values()) {
    const { rule } = ofRule[0] as Linked;
    session.restart(isInPack(rule.id));
    try {
      for (const own of ofRule) for (const link of rule.links) linkOne(own, link);
    } catch (error) {
      onFailure(rule, error);
    }
  }
}
