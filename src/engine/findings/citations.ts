// Sorts out everything that a finding's rows read: what is worth citing, and how telling each piece is.
import { at, isJsonObject, scalarTextAt, stringAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import type { Pattern } from "../../lang/pattern.ts";
import { childOf } from "../evaluate/fields.ts";
import { Marked, Place, type Proof, Row, Searched } from "../evaluate/values.ts";

/** Most telling first. */
export const Rank = { matched: 0, shown: 1, tested: 2, guard: 3, name: 4 } as const;

export interface Citation {
  source: Place | Row | Searched;
  rank: number;
  /** The text test that it passed. */
  pattern: Pattern | null;
  /** Alike citations share this, so that a long run of one sort does not crowd out the others. */
  sort: string;
  time: number | null;
}

interface Context {
  rank: number;
  pattern: Pattern | null;
}

const NAMING_FIELDS = new Set<unknown>([
  "name",
  "namespace",
  "uid",
  "kind",
  "apiVersion",
  "type",
  "nodeName",
  "labels",
  "ownerReferences",
]);
const TIME_FIELDS = new Set<unknown>(["deletionTimestamp", "finishedAt"]);

export function conditionAround(place: Place): Place | null {
  const isCondition = (candidate: Place | null): boolean =>
    candidate?.parent?.step === "conditions" && isJsonObject(candidate.data) && "type" in candidate.data;
  return isCondition(place) ? place : isCondition(place.parent) ? place.parent : null;
}

function citeField(place: Place, { rank, pattern }: Context): Citation | null {
  const { owner, parent, data, step } = place;
  if (!owner?.origin) return null;
  const cite = (source: Place, ranked: number, time: number | null = null): Citation => {
    const shape = source.path.filter((part) => typeof part === "string").join(".");
    return { source, rank: ranked, pattern, sort: `${owner.kind} ${shape}`, time };
  };
  if (!parent) return cite(childOf(childOf(place, "metadata"), "name"), Rank.name);

  // A condition is cited once, by its message, however many of its fields were read.
  const condition = conditionAround(place);
  if (condition) {
    if (step === "type" || condition === place)
      return rank === Rank.matched ? citeField(childOf(condition, "status"), { rank, pattern }) : null;
    const field = childOf(condition, stringAt(condition.data, "message") ? "message" : "status");
    const citation = cite(field, rank, parseTime(at(condition.data, "lastTransitionTime")));
    return { ...citation, sort: `${citation.sort} ${scalarTextAt(condition.data, "type")}` };
  }
  if (typeof data === "object" && data !== null) return rank === Rank.matched ? cite(place, rank) : null;
  // Where a pod runs is the very point of a rule that cites it.
  if (step === "nodeName" && data !== null && rank === Rank.matched) return cite(place, rank);
  const onlyNames = NAMING_FIELDS.has(step) || place.path.slice(1, 2).some((part) => NAMING_FIELDS.has(part));
  if (data !== null) {
    if (onlyNames || (step === "creationTimestamp" && rank === Rank.guard)) return cite(place, Rank.name);
    return cite(
      place,
      step === "creationTimestamp" ? Rank.guard : rank,
      TIME_FIELDS.has(step) ? parseTime(data) : null,
    );
  }
  // Most absences are guards. One counts when a test asked for it, outside the metadata.
  return (rank === Rank.tested || rank === Rank.matched) && place.path[0] !== "metadata" && !onlyNames
    ? cite(place, rank)
    : null;
}

function citeRow(row: Row, { rank, pattern }: Context): Citation | null {
  const { witness } = row;
  if (!witness) return null;
  // A record is in a rule because of what it says.
  const ranked = rank === Rank.guard ? rank : Math.min(rank, Rank.shown);
  if ("emptyFile" in witness) return { source: row, rank: ranked, pattern, sort: "empty log", time: null };
  if ("quoted" in witness) return { source: row, rank: ranked, pattern, sort: witness.label, time: witness.time };
  const { log, unit, time, text } = witness.line;
  // Lines that differ only in numbers and names open with the same words.
  const opening = text
    .replace(/^.{0,80}?\.go:\d+\]|\S*[\d-]\S*/g, "")
    .replace(/\W+/g, " ")
    .slice(0, 24);
  return { source: row, rank: ranked, pattern, sort: `${log.container ?? unit} ${opening}`, time };
}

/** Reads of one field make a new Place each, and one log line can be in several lists. */
function identityOf(source: Citation["source"]): [holder: unknown, key: unknown] {
  if (source instanceof Place) return [source.owner, source.path.join("\n")];
  if (source instanceof Searched) return [source.file, source.text];
  const { witness } = source;
  if (witness && "line" in witness) return [witness.line.log, witness.line.line];
  return [witness && "quoted" in witness ? witness.quoted.quote : source, null];
}

/** `width`: how many parts of each proof are looked at, from its two ends. */
export function citationsOf(tested: Proof, shown: Proof, width: number = Infinity): Citation[] {
  const found = new Map<unknown, Map<unknown, Citation>>();
  const bestVisit = new Map<Proof, number>();
  const pending: [Proof, Context][] = [
    [tested, { rank: Rank.tested, pattern: null }],
    [shown, { rank: Rank.shown, pattern: null }],
  ];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [proof, context] = next;
    if (proof === undefined || (bestVisit.get(proof) ?? Infinity) <= context.rank) continue;
    bestVisit.set(proof, context.rank);
    if (proof instanceof Marked) {
      const rank = proof.mark === "negated" || context.rank === Rank.guard ? Rank.guard : Rank.matched;
      pending.push([proof.proof, { rank, pattern: proof.pattern ?? context.pattern }]);
    } else if (proof instanceof Place || proof instanceof Row || proof instanceof Searched) {
      const searched: Citation = { source: proof, rank: Rank.tested, pattern: null, sort: "searched", time: null };
      const citation =
        proof instanceof Place ? citeField(proof, context) : proof instanceof Row ? citeRow(proof, context) : searched;
      if (!citation) continue;
      const [holder, key] = identityOf(citation.source);
      const ofHolder = found.get(holder) ?? new Map<unknown, Citation>();
      found.set(holder, ofHolder);
      if (citation.rank < (ofHolder.get(key)?.rank ?? Infinity)) ofHolder.set(key, citation);
    } else {
      const parts = proof.length > width ? [...proof.slice(0, width / 2), ...proof.slice(-width / 2)] : proof;
      for (let index = parts.length - 1; index >= 0; index--) pending.push([parts[index], context]);
    }
  }
  const citations = [...found.values()].flatMap((ofHolder) => [...ofHolder.values()]);
  const telling = citations.filter((citation) => citation.rank < Rank.name);
  return telling.length > 0 ? telling : citations;
}
