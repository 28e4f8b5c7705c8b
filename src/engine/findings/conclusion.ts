// A root never says less than its symptoms do. It gets the most specific error of its tree, what that means, and the
// advice for that class of error.
import { groupBy } from "../../base/order.ts";
import { gist } from "../../kubernetes/error-gist.ts";
import { redact } from "../../redact/secrets.ts";
import { rankClass } from "../../result/rank.ts";
import { isCatchAll, type Linked } from "../causality/linked.ts";
import { isSpecific, type Statement } from "../causality/statements.ts";
import type { Knowledge } from "../model/knowledge.ts";

export interface Conclusion {
  message: string;
  advice: string;
  /** The error that was taken from a symptom, to be cited too. */
  borrowed: Statement | null;
  /** The error names what is wrong, so the cause counts as identified. */
  isNamed: boolean;
}

const MAX_SYMPTOMS = 50;
const END_LENGTH = 30;
const LONGEST_OPENING = 300;

const letters = (text: string): string => text.replace(/\W+/g, "").toLowerCase();
const isSaidIn = (message: string, error: string): boolean =>
  letters(message).includes(letters(error).slice(-END_LENGTH));

/** A known class before an unknown error before a mere outage; among equals the first. */
function mostSpecific(statements: Statement[]): Statement | undefined {
  const grade = ({ error }: Statement): number => (error?.outage ? 0 : 2) + (error?.meaning ? 1 : 0);
  return statements
    .filter((statement) => statement.error && grade(statement) > 0)
    .sort((a, b) => grade(b) - grade(a))[0];
}

function errorOf(root: Linked, symptoms: Linked[]): { statement: Statement; speaker: Linked } | null {
  const own =
    mostSpecific(root.statements.filter(({ text }) => isSaidIn(root.message, gist(text)))) ??
    mostSpecific(root.statements);
  if (own && isSpecific(own)) return { statement: own, speaker: root };
  // The errors of its victims say nothing of why it failed, unless they are about it.
  const names = root.subjects.flatMap(({ owner }) => (owner && /\d/.test(owner.name) ? owner.name : []));
  for (const speaker of symptoms.slice(0, MAX_SYMPTOMS)) {
    const isSameObject = speaker.seat.some((vertex) => root.broken.includes(vertex));
    const isAboutRoot = ({ text }: Statement): boolean =>
      isCatchAll(root.rule) && names.some((name) => text.includes(name));
    const statement = mostSpecific(
      speaker.statements.filter((said) => isSpecific(said) && (isSameObject || isAboutRoot(said))),
    );
    if (statement) return { statement, speaker };
  }
  return own ? { statement: own, speaker: root } : null;
}

/** After a short message, or else after the sentences that open a long one. */
function withSentences(message: string, added: string): string {
  const opening = message.length > LONGEST_OPENING ? message.lastIndexOf(". ", LONGEST_OPENING) + 1 : 0;
  return opening > 0 ? `${message.slice(0, opening)} ${added}${message.slice(opening)}` : `${closed(message)} ${added}`;
}
const closed = (text: string): string => (/[.!?]$/.test(text) ? text : `${text.replace(/[:,;]$/, "")}.`);

/** `symptoms`: those beneath it, nearest first. */
function conclusionOf(knowledge: Knowledge, root: Linked, symptoms: Linked[]): Conclusion | null {
  const { rule } = root;
  if (!rule.modern || rule.role === "root" || root.status !== "active" || (rankClass(root) !== 0 && !isCatchAll(rule)))
    return null;
  const found = errorOf(root, symptoms);
  if (!found) return null;
  const { statement, speaker } = found;
  const error = gist(statement.text).replaceAll("`", "'");
  const reading = knowledge.ask("read_error", statement.text, speaker.subjects[0] ?? null);
  const [meaning, advice] = ["meaning", "advice"]
    .map((key) => knowledge.field(reading, key))
    .map((text) => (typeof text === "string" ? redact(text).trim() : ""));
  let { message } = root;
  if (!isSaidIn(message, error)) message = withSentences(message, closed(`The error is: ${error}`));
  // A signature has its own account of the error.
  if (meaning && isCatchAll(rule)) message = `${closed(message)} ${meaning}`;
  // What may be no fault at all does not open with a repair.
  const steps = rankClass(root) === 0 ? [advice, root.advice] : [root.advice, advice];
  return {
    message,
    advice: isCatchAll(rule) ? steps.join(" ").trim() : root.advice,
    borrowed: speaker === root ? null : statement,
    isNamed: isSpecific(statement),
  };
}

/** Rewrites the message and advice of each root that has an error to show. */
export function concludeRoots(knowledge: Knowledge, findings: Linked[]): Map<Linked, Conclusion> {
  const links = findings.flatMap((symptom) => [...symptom.causes.keys()].map((cause) => ({ cause, symptom })));
  const beneath = groupBy(links, ({ cause }) => cause);
  const conclusions = new Map<Linked, Conclusion>();
  for (const root of findings.filter(({ causes }) => causes.size === 0)) {
    const tree = new Set([root]);
    for (const finding of tree) {
      if (tree.size <= MAX_SYMPTOMS) for (const { symptom } of beneath.get(finding) ?? []) tree.add(symptom);
    }
    const conclusion = conclusionOf(knowledge, root, [...tree].slice(1));
    if (!conclusion) continue;
    [root.message, root.advice] = [conclusion.message, conclusion.advice];
    conclusions.set(root, conclusion);
  }
  return conclusions;
}
