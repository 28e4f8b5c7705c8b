// `changes`: who changed what, and when.
import { matchesGlob } from "../base/glob.ts";
import { AuditedChanges } from "../changes/audited.ts";
import { type Change, isWithin } from "../changes/change.ts";
import { changeRecord, changesIn } from "../changes/changes.ts";
import type { AuditEvent } from "../collect/audit/audit-log.ts";
import type { Gap } from "../collect/facts.ts";
import type { ChangeList } from "../result/answers.ts";
import { objectFits } from "../result/object-glob.ts";
import { spellingsOf } from "./objects/kind-lookup.ts";
import { type TimeQuestion, windowOf } from "./time-window.ts";
import { masked, nameFits, shownGaps, subjectOf, type View } from "./view.ts";

export interface ChangesQuestion extends TimeQuestion {
  /** A glob for `name`, `kind/name`, `namespace/name` or `kind/namespace/name`. */
  object?: string;
  namespace?: string;
  /** A glob for who made the change. */
  actor?: string;
  /** At most this many: the latest. */
  limit?: number;
  /** Pass over this many of the latest. */
  offset?: number;
}

export async function listChanges(
  view: View,
  question: ChangesQuestion,
  readAuditLogs: (take: (event: AuditEvent) => void) => Promise<Gap[]>,
): Promise<ChangeList> {
  const { object, namespace, actor, limit = Infinity, offset = 0 } = question;
  const globs = object === undefined ? null : spellingsOf(object);
  const namesIt = ({ object: changed, record }: Change): boolean =>
    [changed, record.object].some((one) => globs?.some((glob) => objectFits(glob, masked(subjectOf(one), view.mask))));
  const namespaceOf = ({ object: one }: Change): string =>
    one.kind === "Namespace" ? one.name : (one.namespace ?? "");
  const window = windowOf(question, view.facts.now);
  const isAskedFor = (change: Change): boolean =>
    isWithin(window, change.time) &&
    (!globs || namesIt(change)) &&
    (namespace === undefined || nameFits(view, namespaceOf(change), (name) => name === namespace)) &&
    (actor === undefined || nameFits(view, change.actor ?? "", (name) => matchesGlob(actor, name)));
  const log = new AuditedChanges(view.facts, isAskedFor);
  // Few gathers have audit logs, so their absence casts no doubt on the other changes.
  const unread = (await readAuditLogs(log.add)).map((gap) => ({ ...gap, minor: !view.facts.hasAuditLogs }));
  const [recorded, audited] = [changesIn(view.facts, { ...window, where: isAskedFor }), log.finish()];
  const chosen = [...recorded.items, ...audited.items].sort((left, right) => left.time - right.time);
  const end = Math.max(0, chosen.length - offset);
  return {
    changes: masked(chosen.slice(Math.max(0, end - limit), end).map(changeRecord), view.mask),
    total: chosen.length,
    gaps: shownGaps(view, [...recorded.gaps, ...unread, ...audited.gaps]),
  };
}
