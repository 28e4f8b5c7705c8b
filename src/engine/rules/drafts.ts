// A row that reaches a report becomes a draft of a finding. Drafts of one rule about the same objects are one finding.
import { constantText, type Expr } from "../../lang/ast.ts";
import type { Query, Report, Rule } from "../../lang/program.ts";
import { redact } from "../../redact/secrets.ts";
import { rankClass } from "../../result/rank.ts";
import { SEVERITIES, type Severity, type Status } from "../../result/result.ts";
import { keyOf } from "../evaluate/compare.ts";
import { cut, cutMiddle, format } from "../evaluate/format.ts";
import type { Session } from "../evaluate/session.ts";
import { List, Marked, Place, type Proof, Row, Unknown, type Value } from "../evaluate/values.ts";
import type { Moment, QueryRow, Table } from "./table.ts";

export interface Draft {
  rule: Rule;
  severity: Severity;
  status: Status;
  title: string;
  message: string;
  advice: string;
  /** Whole objects, or stand-ins for them. Never empty. */
  subjects: Place[];
  /** Only if the rule says so. */
  began: Moment | undefined;
  seen: number | undefined;
  /** A grace period holds it back: the severity that it will have if it lasts. */
  ifLasting?: Severity;
  /** What the conditions read. */
  proof: Proof;
  /** What the message shows. */
  shown: Proof;
}

const MAX_PLACEHOLDER = 500;
const MAX_MESSAGE = 2500;

function render(table: Table, template: Expr, row: QueryRow): { text: string; proof: Proof } {
  const { session } = table;
  const mark = session.mark;
  const parts = (template.type === "template" ? template.parts : [template]).map((part, index) => {
    if (index % 2 === 0) return constantText(part);
    const placeholder = cutMiddle(format(session, table.compile(part)(row)).replace(/\s+/g, " "), MAX_PLACEHOLDER);
    // Backticks enclose commands, so a stray one from the input would swallow the rest.
    return placeholder.split("`").length % 2 === 0 ? placeholder.replaceAll("`", "'") : placeholder;
  });
  return {
    text: cutMiddle(
      redact(
        parts
          .join("")
          .replace(/ {2,}/g, " ")
          .replace(/ \.(?= |$)/g, ".")
          .trim(),
      ),
      MAX_MESSAGE,
    ),
    proof: session.take(mark),
  };
}

export function objectsIn(session: Session, value: Value): Place[] {
  const { sources } = session;
  session.spend(1);
  if (value === null || value === sources.cluster) return [];
  if (value instanceof Unknown) return objectsIn(session, value.apparent);
  if (value instanceof List) return value.items.flatMap((item) => objectsIn(session, item));
  if (value instanceof Place && value.owner) return [value.parent ? sources.object(value.owner) : value];
  if (value instanceof Row) {
    if (value.subject) return [sources.object(value.subject)];
    return objectsIn(
      session,
      value.get("object", () => {}),
    );
  }
  return [sources.object({ group: "", kind: "", namespace: null, name: cut(format(session, value), MAX_PLACEHOLDER) })];
}

function distinctObjects(session: Session, objects: Place[]): Place[] {
  return [...new Map(objects.map((object) => [keyOf(session, object), object])).values()];
}

export function draftOf(table: Table, rule: Rule, query: Query, report: Report, row: QueryRow): Draft {
  const { session } = table;
  const evaluate = (expr: Expr): { value: Value; proof: Proof } => table.evaluate(table.compile(expr), row);
  const subjects = distinctObjects(session, objectsIn(session, evaluate(report.subject).value));
  const cited = query.cited.map(evaluate).map(({ value, proof }): Proof => {
    const itself =
      value instanceof List ? value.proofs : value instanceof Row || value instanceof Place ? value : undefined;
    return new Marked("telling", [itself, proof]);
  });
  const message = render(table, report.message, row);
  const graded = report.grades.flatMap((grade) => {
    const passed = table.test(table.compile(grade.condition), row);
    return passed ? { ...grade, ...passed } : [];
  });
  const { severity, status } = graded[0] ?? report;
  return {
    rule,
    severity,
    status,
    title: report.title,
    message: message.text,
    advice: render(table, report.advice, row).text,
    subjects: subjects.length > 0 ? subjects : objectsIn(session, "cluster"),
    began: query.began ? table.moment(table.compile(query.began), row) : row.began,
    seen: row.seen,
    proof: [cited, graded[0]?.proof, row.proof],
    shown: message.proof,
  };
}

const compareGrades = (left: Draft, right: Draft): number =>
  rankClass(left) - rankClass(right) || SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity);

/** The worse of the two speaks. One of the same status adds its objects and evidence; any other is left out. */
function merge(session: Session, earlier: Draft, later: Draft): Draft {
  const [main, other] = compareGrades(later, earlier) < 0 ? [later, earlier] : [earlier, later];
  if (main.status !== other.status) return main;
  const sameGrade = compareGrades(main, other) === 0;
  return {
    ...main,
    subjects: sameGrade ? distinctObjects(session, [...main.subjects, ...other.subjects]) : main.subjects,
    began: main.began ?? other.began,
    proof: [main.proof, other.proof, other.shown],
  };
}

/** Within a query, drafts with the same subjects are merged. A later query's draft joins one that shares any subject. */
export function addDrafts(session: Session, earlier: Draft[], added: Draft[]): Draft[] {
  const keysOf = (draft: Draft): string[] => draft.subjects.map((subject) => keyOf(session, subject));
  const drafts = [...earlier];
  const bySubject = new Map(earlier.flatMap((draft, index) => keysOf(draft).map((key) => [key, index] as const)));
  const bySubjects = new Map<string, number>();
  for (const draft of added) {
    const keys = keysOf(draft);
    const identity = keys.toSorted().join();
    const shared = keys.find((key) => bySubject.has(key));
    const index = (shared === undefined ? bySubjects.get(identity) : bySubject.get(shared)) ?? drafts.length;
    const existing = drafts[index];
    drafts[index] = existing ? merge(session, existing, draft) : draft;
    bySubjects.set(identity, index);
  }
  return drafts;
}
