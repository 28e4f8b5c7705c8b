// `describe`: one object with its state, its relatives, its events, its changes and its findings.
import { objectsAt, stringAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import { UserError } from "../../base/user-error.ts";
import { keyOf } from "../../changes/change.ts";
import { changeRecord, changesIn } from "../../changes/changes.ts";
import { someOf } from "../../collect/coverage/gaps.ts";
import type { Collected, EventFact, Facts, Resource } from "../../collect/facts.ts";
import type { Graph } from "../../engine/model/graph.ts";
import { pluralOf } from "../../kubernetes/kind-names.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { redact } from "../../redact/secrets.ts";
import type { ConditionRecord, Description, RelatedObject } from "../../result/answers.ts";
import type { Finding, Subject } from "../../result/result.ts";
import { isProblem } from "../../result/verdict.ts";
import { foldEvents, stampOf } from "../events.ts";
import { selectObjects } from "../objects/select.ts";
import { printerFor } from "../tables/printer.ts";
import { masked, redactedObject, shownGaps, shownText, sourceOf, subjectOf, type View } from "../view.ts";
import { isAbstract, neededBy, needsOf } from "./needs.ts";
import { hostsOf, ownedBy, ownersOf, podsOf, present, type Relative } from "./relatives.ts";

export interface DescribeQuestion {
  /** As `get` takes it, or `kind/name`. */
  kind: string;
  name?: string;
  /** It can be left out where only one namespace has an object of that name. */
  namespace?: string;
}

/** What the analysis knows of objects. */
export interface Analyzed {
  findings: readonly Finding[];
  graph: Graph;
}

const MOST_CHANGES = 10;
const MOST_STATE_COLUMNS = 5;
const SAYS_NOTHING = /^(?:<\w+>)?$/;

export function checkDescribed({ kind, name }: DescribeQuestion): void {
  if (name === undefined && !kind.includes("/")) throw new UserError(`name the object, as in: ${kind} <name>`);
}

function theObject(view: View, question: DescribeQuestion): Resource {
  const found = selectObjects(view, question).kinds.flatMap(({ resources }) => resources);
  if (found.length === 1) return found[0] as Resource;
  const places = found.map(({ namespace, kind }) => shownText(view, namespace ?? kind));
  throw new UserError(`${found.length} objects have that name, in ${someOf(places)}: choose one with -n`);
}

function columnsOf(facts: Facts, resource: Resource, wide: boolean): [heading: string, cell: string][] {
  const { group, kind } = resource;
  const plural = facts.kinds().find((one) => one.group === group && one.kind === kind)?.plural ?? null;
  const { headings, cells, readsAnyField } = printerFor(
    facts,
    { group, kind, plural: pluralOf({ group, kind, plural }) },
    wide,
  );
  const row = cells(readsAnyField ? redactedObject(resource) : resource.data);
  return headings
    .map((heading, index): [string, string] => [redact(heading), redact(row[index] ?? "")])
    .filter(([heading, cell]) => heading !== "NAME" && !SAYS_NOTHING.test(cell));
}

function related(facts: Facts, problems: Map<string, Finding>, { subject, resource, why }: Relative): RelatedObject {
  const columns = resource
    ? columnsOf(facts, resource, false).filter(([heading]) => !/^(?:AGE|CREATED AT)$/.test(heading))
    : [];
  const state = columns.slice(0, MOST_STATE_COLUMNS).map(([heading, cell]) => `${heading.toLowerCase()} ${cell}`);
  return {
    ...subjectOf(subject),
    state: resource || isAbstract(subject) ? state.join(", ") : null,
    why: why ? redact(why) : null,
    problem: problems.get(keyOf(subject))?.title ?? null,
  };
}

function conditionsOf(resource: Resource, shown: Description["object"]): ConditionRecord[] {
  return objectsAt(shown, "status", "conditions").map((condition, index) => ({
    type: stringAt(condition, "type") ?? "",
    status: String(condition.status ?? ""),
    reason: stringAt(condition, "reason") || null,
    message: stringAt(condition, "message") || null,
    since: stampOf(parseTime(condition.lastTransitionTime)),
    source: sourceOf(resource.origin, ["status", "conditions", index]),
  }));
}

/** Those about an earlier object of the same name count too: a static pod's events name it by another uid. */
function eventsOf(facts: Facts, { kind, namespace, name }: Resource): Collected<EventFact> {
  const { items, gaps } = facts.events(namespace ?? undefined);
  return { items: items.filter(({ object }) => object.kind === kind && object.name === name), gaps };
}

export function describeObject(
  view: View,
  { findings: all, graph }: Analyzed,
  question: DescribeQuestion,
): Description {
  const { facts } = view;
  const resource = theObject(view, question);
  const object = redactedObject(resource);
  const problems = new Map(
    all
      .filter(isProblem)
      .reverse()
      .flatMap((finding) => finding.subjects.map((subject) => [keyOf(subject), finding] as const)),
  );
  const relate = (relatives: readonly Relative[]): RelatedObject[] =>
    relatives.map((one) => related(facts, problems, one));
  const isIt = (subject: Subject | undefined): boolean => subject !== undefined && keyOf(subject) === keyOf(resource);
  const findings = [
    ...all.filter(({ subjects }) => subjects.some(isIt)),
    ...all.filter(({ evidence }) => evidence.some(({ subject }) => isIt(subject))),
  ];
  const pods = podsOf(facts, resource);
  const listed = new Set(pods);
  const [owners, owned, hosts] = [ownersOf(facts, resource), ownedBy(facts, resource), hostsOf(facts, resource)];
  const shown = new Set([...pods, ...owned, ...[...owners, ...hosts].map(({ subject }) => subject)].map(keyOf));
  const isNews = ({ subject }: Relative): boolean => !shown.has(keyOf(subject));
  const events = eventsOf(facts, resource);
  const podGaps = resource.kind === "Node" ? facts.resources(knownKind("Pod")).gaps : [];
  const description: Omit<Description, "gaps"> = {
    ...subjectOf(resource),
    source: sourceOf(resource.origin),
    now: stampOf(facts.now),
    summary: Object.fromEntries(columnsOf(facts, resource, true)),
    object,
    conditions: conditionsOf(resource, object),
    owners: relate(owners),
    owns: relate(owned.filter((one) => !listed.has(one)).map(present)),
    needs: relate(needsOf(facts, graph, resource).filter(isNews)),
    neededBy: relate(neededBy(facts, graph, resource).filter(isNews)),
    pods: relate(pods.map(present)),
    hosts: relate(hosts),
    events: foldEvents(events.items),
    changes: changesIn(facts, { objects: [resource] })
      .items.slice(-MOST_CHANGES)
      .map(changeRecord),
    findings: [...new Set(findings)].map(({ id, rule, severity, status, title, message }) => ({
      id,
      rule,
      severity,
      status,
      title,
      message,
    })),
  };
  return { ...masked(description, view.mask), gaps: shownGaps(view, [...events.gaps, ...podGaps]) };
}
