// Who changed what, and when. Nothing is parsed for this until it is asked for.
import { compareText, groupBy } from "../base/order.ts";
import { thousands } from "../base/plural.ts";
import { formatTime, MINUTE, SECOND } from "../base/time.ts";
import type { Collected, Facts, Gap, Resource } from "../collect/facts.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import { redact } from "../redact/secrets.ts";
import type { ChangeRecord } from "../result/answers.ts";
import { type Change, type ChangeQuestion, isWithin, keyOf } from "./change.ts";
import { milestonesIn } from "./milestones.ts";
import { isPartOfRevision, type Lister, revisionsIn } from "./revisions.ts";
import { writesIn } from "./writes.ts";

/** A controller answers a write within this time. */
const SAME_ACT = 10 * SECOND;
const SMALLEST_SWEEP = 10;
const MOST_DIFFERENCES = 100;

const oldestFirst = (left: Change, right: Change): number =>
  left.time - right.time || compareText(left.summary, right.summary);

function listerFor(facts: Facts, { objects, scope }: ChangeQuestion): Lister {
  const ofObjects = objects?.flatMap(({ kind, namespace, name }) => (kind === "Namespace" ? name : (namespace ?? [])));
  const namespaces = ofObjects ? new Set(ofObjects) : scope?.namespaces;
  return (kind) =>
    !namespaces || kind.group.endsWith(".openshift.io")
      ? facts.resources(kind).items
      : [...namespaces].flatMap((namespace) => facts.resources(kind, namespace).items);
}

/** A revision or a certificate takes the place of the write that made it, and keeps its actor. */
function withoutRepeats(writes: Change[], richer: Change[]): Change[] {
  const byObject = groupBy(writes, ({ object }) => keyOf(object));
  const replaced = new Set<Change>();
  const joined = richer.map((change) => {
    const near = ({ time }: Change): boolean => Math.abs(time - change.time) <= SAME_ACT;
    const [ofObject, ofRecord] = [change.object, change.record.object].map(
      (one) => byObject.get(keyOf(one))?.filter(near) ?? [],
    );
    const same = [...(ofObject ?? []), ...(ofRecord ?? [])];
    for (const write of same) replaced.add(write);
    return { ...change, actor: same[0]?.actor ?? null };
  });
  return [...joined, ...writes.filter((write) => !replaced.has(write) && !isPartOfRevision(write.object as Resource))];
}

/** A controller that renews a token in every namespace has done one thing. */
function withSweepsFolded(changes: Change[]): Change[] {
  const alike = groupBy(changes, (change) =>
    change.type === "write" || change.type === "create"
      ? [change.type, change.actor, change.object.kind, change.fields].join()
      : change,
  );
  const sweeps: Change[][] = [];
  for (const group of alike.values()) {
    for (const [index, change] of group.sort(oldestFirst).entries()) {
      if (change.time - (group[index - 1]?.time ?? 0) > MINUTE) sweeps.push([]);
      sweeps.at(-1)?.push(change);
    }
  }
  return sweeps.flatMap((sweep) => {
    const [first] = sweep;
    if (!first || sweep.length < SMALLEST_SWEEP) return sweep;
    return { ...first, summary: `${first.summary}, like ${thousands(sweep.length - 1)} more of its kind` };
  });
}

function gapsOf(facts: Facts): Gap[] {
  const sample = ["ClusterVersion", "Node", "Pod"].flatMap((kind) =>
    facts.resources(knownKind(kind)).items.slice(0, 3),
  );
  if (sample.length === 0 || sample.some(({ origin }) => origin.managedFields?.(() => true).length)) return [];
  const reason = "the objects have no managedFields, so edits and their authors are not known";
  return [{ reason, command: "oc get <kind> <name> -o yaml --show-managed-fields", minor: true }];
}

/** Oldest first. */
export function changesIn(facts: Facts, question: ChangeQuestion = {}): Collected<Change> {
  const list = listerFor(facts, question);
  const wanted = question.objects && new Set(question.objects.map(keyOf));
  const isWanted = ({ time, object, record }: Change): boolean =>
    isWithin(question, time) && (!wanted || wanted.has(keyOf(object)) || wanted.has(keyOf(record.object)));
  const richer = [...revisionsIn(facts, list), ...milestonesIn(facts, list)].filter(isWanted);
  const items = withoutRepeats(writesIn(facts, question), richer).filter(question.where ?? (() => true));
  return { items: (wanted || question.scope ? items : withSweepsFolded(items)).sort(oldestFirst), gaps: gapsOf(facts) };
}

/** Redacted, with its line and its differences. Both take time, so shorten a list first. */
export function changeRecord({
  time,
  type,
  actor,
  object,
  summary,
  fields,
  differences,
  record,
}: Change): ChangeRecord {
  const origin = record.origin.partFor?.(record.path) ?? record.origin;
  const all = differences();
  const leftOut = all.length > MOST_DIFFERENCES ? `; ${MOST_DIFFERENCES} of ${all.length} differences are shown` : "";
  return {
    time: formatTime(time),
    type,
    actor: actor && redact(actor),
    object: {
      group: object.group,
      kind: object.kind,
      namespace: object.namespace && redact(object.namespace),
      name: redact(object.name),
    },
    summary: redact(summary) + leftOut,
    fields: fields.map((field) => redact(field)),
    differences: all.slice(0, MOST_DIFFERENCES),
    source: { file: redact(origin.file), line: origin.locate(record.path).line },
  };
}
