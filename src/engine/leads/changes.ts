// Leads from changes: one near the fault shortly before it began, or one to cluster-wide configuration that did not
// come from the platform's own controllers.
import { matchesGlob } from "../../base/glob.ts";
import { groupBy } from "../../base/order.ts";
import { HOUR, MINUTE } from "../../base/time.ts";
import { type Change, keyOf } from "../../changes/change.ts";
import { changesIn } from "../../changes/changes.ts";
import { describeDifference } from "../../changes/compare.ts";
import type { Facts } from "../../collect/facts.ts";
import { pluralOf } from "../../kubernetes/kind-names.ts";
import { redact } from "../../redact/secrets.ts";
import type { Evidence, Subject } from "../../result/result.ts";
import { againstOnset, type Candidate, cite, clock, fieldOf, POINTS_FOR_NEARNESS, quoted } from "./candidate.ts";
import { type Inquiry, namespaceNamed, nearnessOf } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";

/** A rollout to all nodes can take this long to reach the one that fails. */
const REACH = 3 * HOUR;
/** Two clocks, and a fault that is dated by the creation of its pod. */
const SLACK = MINUTE / 2;
const NEARNESS_OF = { clusterWide: 0.35, update: 0.5, mentioned: 0.9 };
const POINTS_FOR_ACTOR = { outside: 2.5, unknown: 0, routine: -3 };
/** Workloads get new revisions all day, and one that is further from the fault than this is likely to work. */
const FAILING = 0.75;
const POINTS_FOR_WORKING_REVISION = -1.25;
/** The finding has an error, and nothing ties the change to it but its time. */
const POINTS_FOR_FAR_FETCHED = -1.5;
const MOST_OF_A_PLACE = 200;
const MOST_FIELDS = 4;
const MOST_DIFFERENCES = 3;
const LONGEST_DIFFERENCE = 500;

const pointsForLead = (lead: number): number =>
  lead <= 2 * MINUTE ? 3 : lead <= 15 * MINUTE ? 2.25 : lead <= HOUR ? 1 : 0.25;

function listed(items: string[], most: number, last: string): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${last} ${shown.at(-1)}` : shown.join();
}

function detailOf({ differences, fields }: Change): string {
  // What is new is more often at fault than what is gone.
  const newFirst = differences().toSorted((a, b) => Number(a.after === null) - Number(b.after === null));
  const all = newFirst.map((difference) => quoted(describeDifference(difference), LONGEST_DIFFERENCE));
  const more = all.length > MOST_DIFFERENCES ? `; and ${all.length - MOST_DIFFERENCES} more` : "";
  if (all.length > 0) return `: ${all.slice(0, MOST_DIFFERENCES).join("; ")}${more}.`;
  return fields.length > 0 ? `. The change was to ${listed(fields, MOST_FIELDS, "or")}.` : ".";
}

function evidenceOfChange({ record: { origin, path, object }, summary, actor, time }: Change): Evidence {
  const { absent: _, ...evidence } = cite(fieldOf({ ...object, data: {}, origin }, path), time);
  return { ...evidence, text: redact(actor ? `${summary} by ${actor}` : summary) };
}

export class ChangeLeads {
  private readonly byObject: Map<string, Change[]>;
  private readonly byNamespace: Map<string | null, Change[]>;
  private readonly clusterWide: Set<Change>;

  constructor(
    private readonly facts: Facts,
    private readonly known: LeadKnowledge,
    inquiries: Inquiry[],
  ) {
    const [globs, shared] = [known.table("cluster_wide_config"), known.table("config_namespaces")];
    const isConfig = (group: string, plural: string): boolean =>
      globs.some((glob) => matchesGlob(glob, `${group}/${plural}`));
    const near = inquiries.flatMap((inquiry) => [...inquiry.near.values()].map(({ object }) => object));
    const plurals = new Set(near.map(({ group, kind }) => pluralOf({ group, kind, plural: null })));
    const onsets = inquiries.flatMap(({ onset }) => onset?.at ?? facts.now ?? []).sort((a, b) => a - b);
    const { items } = changesIn(facts, {
      since: (onsets[0] ?? Infinity) - REACH,
      until: (onsets.at(-1) ?? 0) + SLACK,
      scope: {
        namespaces: new Set([...shared, ...near.flatMap(({ kind, name }) => (kind === "Namespace" ? name : []))]),
        hasKind: (group, plural) => plurals.has(plural) || isConfig(group, plural),
      },
    });
    this.byObject = groupBy(items, ({ object }) => keyOf(object));
    this.byNamespace = groupBy(items, ({ object }) => object.namespace);
    const records = known.table("mere_records");
    const isShared = ({ group, kind, namespace, name }: Subject): boolean =>
      namespace
        ? shared.includes(namespace) && !records.includes(name)
        : isConfig(group, pluralOf({ group, kind, plural: null }));
    const clusterWide = items.filter(
      (change) => change.type === "update" || (isShared(change.object) && this.actorOf(change) !== "routine"),
    );
    this.clusterWide = new Set(clusterWide.slice(-MOST_OF_A_PLACE));
  }

  candidatesFor(inquiry: Inquiry): Candidate[] {
    const onset = inquiry.onset?.at ?? this.facts.now;
    if (onset === null) return [];
    const changes = new Set(this.clusterWide);
    for (const [key, { object }] of inquiry.upstream) {
      const ofNamespace = object.kind === "Namespace" ? this.byNamespace.get(object.name) : undefined;
      for (const list of [this.byObject.get(key), ofNamespace])
        for (const change of list?.slice(-MOST_OF_A_PLACE) ?? []) changes.add(change);
    }
    // An install creates and writes everything. While it lasts, only an edit from outside is news.
    const isOfInstall = (change: Change): boolean =>
      inquiry.isInstalling
        ? change.type !== "write" || this.actorOf(change) !== "outside"
        : change.time < inquiry.installed;
    const timely = [...changes].filter(
      (change) => change.time >= onset - REACH && change.time <= onset + SLACK && !isOfInstall(change),
    );
    const mentioned = timely.length > 0 ? namesUsedBy(inquiry) : new Set<string>();
    return timely.flatMap((change): Candidate[] => {
      const points = this.pointsFor(inquiry, change, mentioned);
      if (points === null) return [];
      const { summary, actor, time } = change;
      const when = `at ${clock(time, this.facts.now)}${againstOnset(inquiry, time, REACH)}`;
      const candidate: Candidate = {
        kind: "change",
        points: points + (inquiry.onset ? pointsForLead(onset - time) : 0),
        source: [actor, change.object.kind, change.fields].join(),
        text: () => `${summary}${actor ? ` by ${actor}` : ""} ${when}${detailOf(change)}`,
        evidence: () => [evidenceOfChange(change)],
      };
      return [candidate];
    });
  }

  private actorOf({ actor }: Change): keyof typeof POINTS_FOR_ACTOR {
    if (actor === null) return "unknown";
    const isNode = this.facts.resource({ group: "", kind: "Node", plural: "nodes" }, null, actor) !== null;
    return !this.known.reads("outside_manager", actor) && (isNode || this.known.reads("routine_manager", actor))
      ? "routine"
      : "outside";
  }

  private pointsFor(inquiry: Inquiry, change: Change, mentioned: Set<string>): number | null {
    const { type, object } = change;
    const own = nearnessOf(inquiry.upstream, object);
    const ofNamespace = object.namespace ? nearnessOf(inquiry.upstream, namespaceNamed(object.namespace)) : 0;
    const ofCluster = !this.clusterWide.has(change)
      ? 0
      : type === "update"
        ? NEARNESS_OF.update
        : NEARNESS_OF.clusterWide;
    const isUsed = mentioned.has(object.name) && object.kind !== "Namespace" && object.name !== "cluster" && own === 0;
    const forNearness = POINTS_FOR_NEARNESS * Math.max(own, ofNamespace, ofCluster, isUsed ? NEARNESS_OF.mentioned : 0);
    const actor = this.actorOf(change);
    const hasKnownClass = inquiry.finding.statements.some(({ error }) => error?.meaning);
    const isFarFetched = inquiry.hasError && own + ofNamespace === 0 && !isUsed;
    switch (type) {
      case "create":
        // That an object was made before it failed is no news, and neither is what was made along with it.
        return own > 0 || (actor === "unknown" && ofCluster === 0) ? null : forNearness + POINTS_FOR_ACTOR[actor];
      case "delete":
        return own === 1 ? null : forNearness;
      case "write":
        return forNearness + POINTS_FOR_ACTOR[actor] + (isFarFetched ? POINTS_FOR_FAR_FETCHED : 0);
      case "revision":
        // The revisions of static pods are recorded for their namespace.
        if (change.differences().length === 0) return null;
        return (
          (object.kind === "Namespace" ? Math.min(1.5 * forNearness, 4) : forNearness) +
          (own < FAILING && object.kind !== "Namespace" ? POINTS_FOR_WORKING_REVISION * (hasKnownClass ? 2 : 1) : 0) +
          Math.max(0, POINTS_FOR_ACTOR[actor] / 2)
        );
      default:
        // A finding about an update or an operator need not be told of it.
        return own === 1 && type !== "reboot" && type !== "certificate" ? null : forNearness;
    }
  }
}

/** The words in the finding and in the specs of its objects, such as the ConfigMaps that a pod mounts. */
function namesUsedBy({ finding }: Inquiry): Set<string> {
  const specs = finding.subjects.slice(0, 5).map(({ owner }) => JSON.stringify(owner?.data.spec ?? ""));
  const inMessage = finding.message.match(/[a-z\d]+(?:[.-][a-z\d]+)+/g) ?? [];
  return new Set([...inMessage, ...[...specs.join().matchAll(/[nN]ame":"([^"]+)"/g)].map(([, name]) => name ?? "")]);
}
