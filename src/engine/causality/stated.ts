// The links that rules state with `causes` and `caused by`, for what the model cannot know.
import { groupBy } from "../../base/order.ts";
import { isInPack } from "../../base/rule-id.ts";
import type { Link, Rule } from "../../lang/program.ts";
import type { FieldsOf } from "../../lang/shapes.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import { rowOf } from "../evaluate/rows.ts";
import { newFrame } from "../evaluate/session.ts";
import { List, type Value } from "../evaluate/values.ts";
import { type Candidate, gradesFit, type Linked, SLACK, Strength, timesFit, wordsOf } from "./linked.ts";
import { meet, type Scopes } from "./scope.ts";

/** A pack of the first release links as it did then: by the times that both rules state, and our message counts as text. */
const statedTimesFit = ({ began: cause }: Linked, { began: symptom }: Linked): boolean =>
  !cause || !symptom || symptom.time.at >= cause.time.at - SLACK;

export function statedLinks(
  evaluator: Evaluator,
  scopes: Scopes,
  findings: Linked[],
  onFailure: (rule: Rule, error: unknown) => void,
): Candidate[] {
  const { session } = evaluator;
  const byRule = groupBy(findings, (finding) => finding.rule.id);

  const valueFor = (finding: Linked, withMessage: boolean): Value => {
    const scope = scopes.of(finding, withMessage);
    const fields: Record<FieldsOf<"finding">, Value> = {
      rule: finding.rule.id,
      severity: finding.severity,
      status: finding.status,
      subjects: new List(finding.subjects),
      text: withMessage ? `${finding.message}\n${scopes.evidenceText(finding)}` : wordsOf(finding),
      began: finding.began?.time ?? null,
      nodes: new List([...scope.node]),
      namespaces: new List([...scope.namespace]),
      operators: new List([...scope.operator]),
    };
    return rowOf(fields);
  };

  const linkOne = (own: Linked, link: Link): Candidate[] => {
    const { modern, file, id } = own.rule;
    const withMessage = isInPack(id);
    const condition = link.condition && evaluator.compileCharged(link.condition.body, file);
    const frame = newFrame(link.condition?.slots ?? 0);
    return link.rules
      .flatMap((other) => byRule.get(other) ?? [])
      .flatMap((other) => {
        const [cause, symptom] = link.direction === "causes" ? [own, other] : [other, own];
        session.spend(1);
        if (!gradesFit(cause, symptom) || !(modern ? timesFit : statedTimesFit)(cause, symptom)) return [];
        const shared = link.via.find((key) =>
          meet(scopes.of(cause, withMessage)[key], scopes.of(symptom, withMessage)[key]),
        );
        if (link.via.length > 0 && !shared) return [];
        if (condition) {
          session.spend(cause.subjects.length + symptom.subjects.length);
          frame.values.splice(1, 2, valueFor(cause, withMessage), valueFor(symptom, withMessage));
          const holds = other.subjects.some((subject) => {
            frame.values[0] = subject;
            return condition(frame) === true;
          });
          session.forget(0);
          if (!holds) return [];
        }
        const why = `This is a known effect of ${cause.rule.id}${shared ? `, and both concern the same ${shared}` : ""}.`;
        return { cause, symptom, strength: Strength.stated, why };
      });
  };

  return [...byRule.values()].flatMap((ofRule) => {
    const { rule } = ofRule[0] as Linked;
    session.restart(isInPack(rule.id));
    try {
      return ofRule.flatMap((own) => rule.links.flatMap((link) => linkOne(own, link)));
    } catch (error) {
      onFailure(rule, error);
      return [];
    }
  });
}
