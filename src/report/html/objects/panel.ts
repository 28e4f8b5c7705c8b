// One object's panel: its state, findings, conditions, relations, history and events, and the commands that show more.
import { parseTime } from "../../../base/time.ts";
import { type ObjectCondition, objectKey } from "../../../result/object-details.ts";
import type { Finding, Result } from "../../../result/result.ts";
import { shortened } from "../../view/checks.ts";
import { addressOf } from "../../view/commands.ts";
import { type FindingView, subjectName } from "../../view/finding.ts";
import { stepsForSubject } from "../../view/next-steps.ts";
import { labelOf } from "../../view/timeline.ts";
import { clip, counted, thousands } from "../../view/words.ts";
import { mentionOf } from "../findings/chain.ts";
import { Links } from "../links.ts";
import { age, type Cell, NONE } from "../tables/cells.ts";
import type { Listing } from "./directory.ts";

const MOST_ITEMS = 8;
const MOST_RELATED = 20;
const LONGEST_TEXT = 400;
/** About what a panel's markup adds to its words. */
const MARKUP_BYTES = 180;

export interface PanelContext {
  result: Result;
  links: Links;
  listings: ReadonlyMap<string, Listing>;
  views: ReadonlyMap<Finding, FindingView>;
}

/** As many of the first listings as have panels that fit into this many bytes. */
export function fitting(bytes: number, context: Omit<PanelContext, "links">): Listing[] {
  const unlinked = { ...context, links: new Links([], []) };
  const kept: Listing[] = [];
  let left = bytes;
  for (const listing of context.listings.values()) {
    left -= JSON.stringify(panelOf(listing, unlinked)).length + MARKUP_BYTES;
    if (left < 0) break;
    kept.push(listing);
  }
  return kept;
}

export function panelOf(listing: Listing, context: PanelContext): object {
  const { object, details, cells, findings, history } = listing;
  const { result, links, views } = context;
  const now = parseTime(result.cluster.gatheredAt);
  const cut = (text: string | null | undefined): string => clip(text ?? "", LONGEST_TEXT);
  const ago = (time: string | null): string =>
    time === null ? "" : `${age(time, now).text}${now === null ? "" : " earlier"}`;
  const events = details?.events ?? [];
  // The timeline's warning events stand in where the result has none of the object's own.
  const happenings = history.filter(({ lane }) => lane !== "events" || events.length === 0);
  const more = (total: number, shown: number, noun: string): string | null =>
    total > shown ? `${counted(total - shown, shown > 0 ? `more ${noun}` : noun)}; the command below shows all` : null;
  return {
    id: links.object(object),
    kind: cut(object.kind),
    name: cut(object.name),
    namespace: object.kind === "Node" ? null : cut(object.namespace),
    facts: Object.entries({ ...cells, ...(details?.createdAt && { Age: age(details.createdAt, now) }) })
      .filter(([title, { text }]) => text !== NONE.text && !/^(Name|Machine|Node|Message|Phase)\b/.test(title))
      .map(([title, { text, tone }]) => ({ title, text: cut(text), tone })),
    remark: details?.conditions.some(({ message }) => message) ? null : cut(cells.Message?.text.replace(NONE.text, "")),
    findings: shortened(
      findings.flatMap((one) => views.get(one) ?? []),
      MOST_ITEMS,
      "finding",
      (view) => mentionOf(view, links),
    ),
    conditions: details?.conditions.map((one) => ({
      ...conditionCell(one),
      text: cut(conditionCell(one).text),
      when: age(one.since, now).text,
      detail: cut(one.message),
    })),
    moreConditions: more(details?.totals.conditions ?? 0, details?.conditions.length ?? 0, "condition"),
    related: relatedOf(listing, context),
    history: shortened(happenings, MOST_ITEMS, "entry", (entry) => ({
      text: cut(labelOf(entry)),
      tone: entry.happening === "fault" ? "bad" : entry.happening === "burst" ? "busy" : undefined,
      when: ago(entry.time),
      detail: entry.ongoing && details ? null : cut(entry.detail),
    })),
    events: events.toReversed().map(({ warning, reason, message, count, lastSeen }) => ({
      text: cut(count > 1 ? `${reason} ×${thousands(count)}` : reason),
      tone: warning ? "busy" : undefined,
      when: ago(lastSeen),
      detail: cut(message),
    })),
    moreEvents: more(details?.totals.events ?? 0, events.length, "event"),
    commands: commandsOf(listing, result),
  };
}

function conditionCell({ type, holds, bad }: ObjectCondition): Cell {
  return { text: `${type}: ${holds === null ? "Unknown" : holds ? "True" : "False"}`, tone: bad ? "bad" : undefined };
}

function relatedOf({ related, details }: Listing, { links, listings }: PanelContext): object[] {
  const pods = details?.totals.pods;
  const groups = new Map(related);
  if (pods !== undefined && !groups.has("Pods")) groups.set("Pods", new Map());
  return [...groups].map(([words, objects]) => ({
    words,
    note:
      words === "Pods" &&
      pods !== undefined &&
      `${thousands(pods)} in this data${objects.size > 0 ? "; this report names:" : ""}`,
    ...shortened([...objects.values()], MOST_RELATED, "object", (other) => {
      const state = listings.get(objectKey(other))?.cells.State;
      const text = /^(Pods|Runs on|Machine|Node)$/.test(words) ? other.name : subjectName({ group: "", ...other });
      return {
        text: clip(text, LONGEST_TEXT),
        to: links.object(other),
        state: state && clip(state.text, 60),
        tone: state?.tone,
      };
    }),
  }));
}

function commandsOf({ object }: Listing, result: Result): string[] {
  const subject = { group: "", ...object };
  const [steps, address] = [stepsForSubject(subject, result), addressOf(subject)];
  return steps.length === 0 && address ? [`oc describe ${address}`] : steps;
}
