// Tells whether two findings about the same object say that the same thing is wrong. It compares what the cluster wrote
// and not our own wording, so a baseline outlives a reworded rule. Names, addresses, times and numbers do not count.
//
//   Get "https://10.0.0.5:6443": connection refused   is like    Get "https://10.9.1.7:6443": connection refused
//                                                     is unlike  Get "https://10.0.0.5:6443": certificate has expired
import type { Finding } from "../result/result.ts";

/** The words of each clause. Errors are chained with colons, so the last clause is the first thing that went wrong. */
type Statement = string[][];

interface Complaint {
  /** From the evidence that the finding's message quotes. */
  statements: Statement[];
  /** Every word of the message and of all evidence. */
  vocabulary: Set<string>;
}

const END_OF_STATEMENT = /\n|(?<=[a-z]{2})\. (?=[A-Z])/;
const END_OF_CLAUSE = /[:;] /;
/** A word that touches a digit, a slash or an inner dot or hyphen is part of a name. */
const PLAIN_WORD = /(?<![\w/.@-])[a-z]{3,}(?![\w/@=-]|\.\w)/g;
/** What touches a cut may be half a word. */
const CUT_WORD = /[^\s…]{0,200}…[^\s…]{0,200}/g;
const SAYS_NOTHING = new Set(
  `the and for are was were has have been with from that this not error errors failed unable cannot could
   mon tue wed thu fri sat sun jan feb mar apr may jun jul aug sep oct nov dec utc`.split(/\s+/),
);

const complaints = new WeakMap<Finding, Complaint>();

/** Whether the later finding quotes an error that the earlier one does not know. False if either quotes none. */
export function hasNewComplaint(before: Finding, after: Finding): boolean {
  const { statements, vocabulary } = complaintOf(before);
  const isNew = (words: string[] = []): boolean =>
    words.filter((word) => !vocabulary.has(word)).length * 2 > words.length;
  return (
    statements.length > 0 &&
    complaintOf(after).statements.some((clauses) => isNew(clauses.at(-1)) || isNew(clauses.flat()))
  );
}

/** The same for findings whose errors differ only in names and numbers. */
export function complaintKey(finding: Finding): string {
  return complaintOf(finding).statements.join("|");
}

function complaintOf(finding: Finding): Complaint {
  const complaint = complaints.get(finding) ?? readComplaint(finding);
  complaints.set(finding, complaint);
  return complaint;
}

function readComplaint({ message, evidence, subjects }: Finding): Complaint {
  const names = new Set(subjects.flatMap(({ name, namespace }) => [name, namespace]));
  const wordsOf = (text: string): string[] => {
    const whole = text.includes("…") ? text.replace(CUT_WORD, " ") : text;
    return (whole.toLowerCase().match(PLAIN_WORD) ?? []).filter((word) => !SAYS_NOTHING.has(word) && !names.has(word));
  };
  const statementsOf = (text: string): Statement[] =>
    text
      .split(END_OF_STATEMENT)
      .map((statement) =>
        statement
          .split(END_OF_CLAUSE)
          .map(wordsOf)
          .filter((words) => words.length > 0),
      )
      .filter((clauses) => clauses.length > 0);
  const said = ` ${wordsOf(message).join(" ")} `;
  const isQuoted = (statement: Statement): boolean =>
    [statement.flat(), ...statement].some((words) => words.length > 1 && said.includes(` ${words.join(" ")} `));
  const texts = [...new Set(evidence.filter(({ absent }) => !absent).map(({ text }) => text))];
  const written = texts.map(statementsOf);
  return {
    statements: written.filter((statements) => statements.some(isQuoted)).flat(),
    vocabulary: new Set([...wordsOf(message), ...written.flat(3)]),
  };
}
