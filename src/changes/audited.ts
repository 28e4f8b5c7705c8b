// The changes that audit logs record. Only they name the user, and only they show an object that is gone.
import { compareText } from "../base/order.ts";
import { thousands } from "../base/plural.ts";
import type { AuditEvent } from "../collect/audit/audit-log.ts";
import { gap } from "../collect/coverage/gaps.ts";
import type { Collected, Facts } from "../collect/facts.ts";
import { kindOfPlural } from "../kubernetes/kind-names.ts";
import { type Change, type ChangeType, keyOf, labelOf } from "./change.ts";

const VERBS = new Map<string, [ChangeType, string]>([
  ["create", ["create", "created"]],
  ["update", ["write", "changed"]],
  ["patch", ["write", "changed"]],
  ["delete", ["delete", "deleted"]],
  ["deletecollection", ["delete", "deleted"]],
]);
/** Other subresources, such as `status` and `token`, change nothing that anyone asked for. */
const SUBRESOURCES = new Map<string, [ChangeType, string]>([
  ["eviction", ["delete", "evicted"]],
  ["scale", ["write", "scaled"]],
  ["approval", ["write", "approved or denied"]],
  ["resize", ["write", "resized"]],
]);
/** Heartbeats, reports, and questions that are sent as `create`. */
const NOT_CHANGES = /^(?:leases|events|apirequestcounts|podnetworkconnectivitychecks|\w+reviews)$/;
const MOST_KEPT = 10_000;

interface Kept {
  change: Change;
  /** By server, since a request that is handed on is logged twice. */
  times: Map<string, number>;
}

/** Deletions are kept before all else, then what people did, then the latest. */
const worth = ({ type, actor }: Change): number =>
  2 * Number(type === "delete") + Number(!actor?.startsWith("system:"));

export class AuditedChanges {
  private kept = new Map<string, Kept>();
  private overflowed = false;
  private readonly kinds: Map<string, string>;

  constructor(
    facts: Facts,
    private readonly wanted: (change: Change) => boolean,
  ) {
    this.kinds = new Map(facts.kinds().map(({ group, plural, kind }) => [`${group}/${plural}`, kind]));
  }

  /** Repeated writes of one user to one object become the latest of them. */
  readonly add = (event: AuditEvent): void => {
    const change = this.changeOf(event);
    if (!change || !this.wanted(change)) return;
    const key = change.type === "write" ? `${change.actor} ${change.summary} ${keyOf(change.object)}` : event.id;
    const kept = this.kept.get(key) ?? { change, times: new Map<string, number>() };
    if (change.time > kept.change.time) kept.change = change;
    kept.times.set(event.server, (kept.times.get(event.server) ?? 0) + 1);
    this.kept.set(key, kept);
    if (this.kept.size >= 2 * MOST_KEPT) this.thin();
  };

  finish(): Collected<Change> {
    if (this.kept.size > MOST_KEPT) this.thin();
    const items = [...this.kept.values()].map(({ change, times }) => {
      const count = Math.max(...times.values());
      return count > 1 ? { ...change, summary: `${change.summary}, the last of ${thousands(count)} times` } : change;
    });
    const reason = `the audit logs hold more changes than the ${thousands(MOST_KEPT)} that are kept; ask for an object, an actor or a time`;
    return {
      items: items.sort((left, right) => left.time - right.time || compareText(left.summary, right.summary)),
      gaps: this.overflowed ? [gap(reason, null)] : [],
    };
  }

  private thin(): void {
    const best = [...this.kept].sort(([, { change: a }], [, { change: b }]) => worth(b) - worth(a) || b.time - a.time);
    this.kept = new Map(best.slice(0, MOST_KEPT));
    this.overflowed = true;
  }

  private changeOf({
    verb,
    object: target,
    code,
    dryRun,
    time,
    user,
    impersonated,
    agent,
    file,
    line,
  }: AuditEvent): Change | null {
    if (!VERBS.has(verb) || !target || time === null || code < 200 || code > 299 || dryRun) return null;
    const { group, resource, subresource, name } = target;
    const [type, done] = (subresource ? SUBRESOURCES.get(subresource) : VERBS.get(verb)) ?? [];
    if (!type || NOT_CHANGES.test(resource)) return null;
    const kind = this.kinds.get(`${group}/${resource}`) ?? kindOfPlural(group, resource)?.kind ?? resource;
    // The log gives a Namespace itself as its namespace, and the name of a token is derived from the secret.
    const namespace = resource === "namespaces" || resource === "projects" ? null : target.namespace;
    const unnamed = verb === "deletecollection" ? "(many)" : "(generated name)";
    const object = { group, kind, namespace, name: resource.endsWith("tokens") ? "(a token)" : name || unnamed };
    const program = agent.split(/[/ ]/)[0];
    const origin = { file, locate: () => ({ line, endLine: line }), source: () => ({ firstLine: line, lines: [] }) };
    return {
      time,
      type,
      actor: user,
      object,
      summary: `${labelOf(object)} was ${done}${impersonated ? ` as ${impersonated}` : ""}${program ? ` with ${program}` : ""}`,
      fields: [],
      differences: () => [],
      record: { origin, path: [], object },
    };
  }
}
