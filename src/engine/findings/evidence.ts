// Citations to evidence: the few that are shown, each with its file, line and excerpt, redacted and then cut.
import { cut, cutMiddle } from "../../base/cut.ts";
import type { FieldPath } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import { formatTime } from "../../base/time.ts";
import type { LineRange, Origin } from "../../collect/facts.ts";
import type { Pattern } from "../../lang/pattern.ts";
import { redact, redactJson, redactLines, redactLogLine } from "../../redact/secrets.ts";
import { MARK } from "../../redact/spans.ts";
import type { Evidence, Subject } from "../../result/result.ts";
import { isSecret } from "../evaluate/fields.ts";
import { Place, Searched } from "../evaluate/values.ts";
import { type Citation, conditionAround, Rank } from "./citations.ts";

const MAX_EVIDENCE = 10;
const MAX_OF_A_SORT = 4;
const MAX_TEXT = 1000;
const MAX_EXCERPT_LINES = 16;
const MAX_EXCERPT_WIDTH = 400;
const CONTEXT_LINES = 2;

/** Every sort gets a turn, and within a sort the first and the last come before those between. */
export function chooseCitations(citations: Citation[]): Citation[] {
  const sorts = [
    ...groupBy(
      citations.toSorted((a, b) => a.rank - b.rank),
      (citation) => citation.sort,
    ).values(),
  ];
  const turns = sorts.flatMap((alike, sortIndex) => {
    const rank = alike[0]?.rank ?? Rank.name;
    const best = alike.filter((citation) => citation.rank === rank);
    const others = alike.filter((citation) => citation.rank !== rank && citation.rank < Rank.guard);
    const endsFirst = (all: Citation[]): Citation[] => {
      const inOrder = all.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0));
      return [...new Set([0, -1, 1, -2].flatMap((index) => inOrder.at(index) ?? []))];
    };
    const picked = [...endsFirst(best), ...endsFirst(others)].slice(0, rank === Rank.guard ? 2 : MAX_OF_A_SORT);
    return picked.map((citation, turn) => ({ citation, sortIndex, turn: turn + rank }));
  });
  const chosen = turns.sort((a, b) => a.turn - b.turn || a.sortIndex - b.sortIndex).slice(0, MAX_EVIDENCE);
  chosen.sort((a, b) => a.sortIndex - b.sortIndex || (a.citation.time ?? 0) - (b.citation.time ?? 0));
  return chosen.map(({ citation }) => citation);
}

function formatPath(path: FieldPath): string {
  const step = (part: string | number): string =>
    typeof part === "string" && /^[A-Za-z_]\w*$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
  return redact(path.map(step).join("").replace(/^\./, ""));
}

export function subjectOf({ group, kind, namespace, name }: Subject): Subject {
  const safe = (text: string): string => cut(redact(text), MAX_EXCERPT_WIDTH);
  return { group: safe(group), kind: safe(kind), namespace: namespace && safe(namespace), name: safe(name) };
}

/** The whole redacted text of a citation. */
export function textOf({ source }: Citation): string {
  if (source instanceof Searched) return source.text;
  if (source instanceof Place) {
    const { data, owner, step, path } = source;
    if (data === null) return `${redact(String(step))} is not set`;
    if (typeof data === "string") return isSecret(source) ? MARK : redact(data);
    return JSON.stringify(redactJson(data, owner?.kind ?? "", path));
  }
  const { witness } = source;
  if (!witness || "emptyFile" in witness) return "the log is empty";
  return "line" in witness ? redactLogLine(witness.line) : redact(witness.quoted.quote.text);
}

function excerptOf(
  source: { firstLine: number; lines: string[] },
  range: LineRange,
  shown: LineRange,
  kind?: string,
): Evidence["excerpt"] {
  const earliest = Math.max(shown.line, range.line - MAX_EXCERPT_LINES / 2);
  const from = Math.max(0, earliest - source.firstLine);
  const to = Math.min(source.lines.length, shown.endLine - source.firstLine + 1, from + MAX_EXCERPT_LINES);
  const lines = redactLines(source.lines, from, to, kind).map((line) => cut(line, MAX_EXCERPT_WIDTH));
  return { firstLine: source.firstLine + from, lines };
}

const widened = ({ line, endLine }: LineRange): LineRange => ({
  line: line - CONTEXT_LINES,
  endLine: endLine + CONTEXT_LINES,
});

type Location = Pick<Evidence, "file" | "line" | "endLine" | "path" | "excerpt" | "absent">;

function locateField(whole: Origin, path: FieldPath, kind?: string, block?: FieldPath): Location {
  const origin = whole.partFor?.(path) ?? whole;
  const range = origin.locate(path);
  const excerpt = excerptOf(origin.source(), range, block ? origin.locate(block) : widened(range), kind);
  return { file: origin.file, ...range, path: formatPath(path), excerpt };
}

function locate({ source }: Citation): Location {
  if (source instanceof Searched) return { file: source.file, line: null, endLine: null, absent: true };
  if (source instanceof Place) {
    const { owner, path, data } = source;
    const location = locateField(owner?.origin as Origin, path, owner?.kind, conditionAround(source)?.path);
    return data === null ? { ...location, absent: true } : location;
  }
  const { witness } = source;
  if (!witness || "emptyFile" in witness)
    return { file: witness?.emptyFile ?? "", line: null, endLine: null, absent: true };
  if ("quoted" in witness) return locateField(witness.quoted.origin, witness.quoted.quote.path);
  const range = { line: witness.line.line, endLine: witness.line.line };
  return { file: witness.line.log.file, ...range, excerpt: excerptOf(witness.line.context(), range, widened(range)) };
}

/** Keeps what matched in view, and otherwise the end, where a chain of errors has its cause. */
function shortened(text: string, pattern: Pattern | null): string {
  if (text.length <= MAX_TEXT) return text;
  const at = pattern?.indexIn(text) ?? -1;
  return at > MAX_TEXT / 4 && at < text.length - MAX_TEXT / 2 ? cut(text, MAX_TEXT, at) : cutMiddle(text, MAX_TEXT);
}

export function evidenceOf(citation: Citation): Evidence {
  const { source, pattern, time } = citation;
  const text = textOf(citation);
  const subject = source instanceof Place ? source.owner : source instanceof Searched ? null : source.subject;
  const { excerpt, ...location } = locate(citation);
  return {
    ...location,
    text: shortened(text, pattern),
    ...(subject && { subject: subjectOf(subject) }),
    ...(time !== null && { time: formatTime(time) }),
    ...(excerpt && { excerpt }),
  };
}
