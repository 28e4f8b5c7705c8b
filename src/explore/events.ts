// `events`: filtered, oldest first, with repeats folded.
import { matchesGlob } from "../base/glob.ts";
import { groupBy } from "../base/order.ts";
import { didYouMean } from "../base/suggest.ts";
import { formatTime } from "../base/time.ts";
import { UserError } from "../base/user-error.ts";
import type { EventFact } from "../collect/facts.ts";
import { EVENT } from "../kubernetes/kind-names.ts";
import { redact } from "../redact/secrets.ts";
import type { EventGroup, EventList } from "../result/answers.ts";
import { lookUpKind } from "./objects/kind-lookup.ts";
import { mistypedNamespace, realNamespace } from "./objects/select.ts";
import { searchFor } from "./search.ts";
import { overlaps, type TimeQuestion, windowOf } from "./time-window.ts";
import { masked, nameFits, shownGaps, shownObject, shownText, sourceOf, subjectOf, type View } from "./view.ts";

export interface EventQuestion extends TimeQuestion {
  /** Without one, all namespaces. */
  namespace?: string;
  /** `kind/name`, where the name can be a glob. */
  for?: string;
  /** `Normal`, `Warning`. */
  types?: string[];
  /** An RE2 pattern for the reason or the message. */
  grep?: string;
  /** Give the Events themselves too. */
  objects?: boolean;
}

type Test = (view: View, event: EventFact) => boolean;

const TYPES = ["Normal", "Warning"];

export const stampOf = (time: number | null): string | null => (time === null ? null : formatTime(time));

function typeTest(written: string[]): Test {
  const wanted = written.map((type) => type.trim().toLowerCase());
  const wrong = wanted.find((type) => !TYPES.some((known) => known.toLowerCase() === type));
  if (wrong !== undefined)
    throw new UserError(`an event's type is Normal or Warning, not "${wrong}".${didYouMean(wrong, TYPES)}`);
  return (_, { type }) => wanted.includes(type?.toLowerCase() ?? "");
}

/** Events also name kinds of which the input has no object. */
function kindMeant({ facts }: View, word: string): string {
  const named = facts.events().items.find(({ object }) => object.kind?.toLowerCase() === word.toLowerCase());
  return named?.object.kind ?? lookUpKind(facts, word).kind.kind;
}

function objectTest(written: string): Test {
  const [, word, glob] = /^([^/]+)\/([^/]+)$/.exec(written) ?? [];
  if (!word || !glob) throw new UserError(`write --for as kind/name, such as pod/etcd-0, not "${written}"`);
  let kind: string | undefined;
  return (view, { object }) => {
    kind ??= kindMeant(view, word);
    return object.kind === kind && nameFits(view, object.name ?? "", (name) => matchesGlob(glob, name));
  };
}

function textTest(pattern: string): Test {
  const search = searchFor(pattern);
  return (view, { reason, message }) =>
    [reason ?? "", message].some((text) => search.matches(view, text, () => shownText(view, text)));
}

/** Throws for what is malformed, so that a mistake is reported before a long read. */
export function eventTests({ types, for: object, grep }: EventQuestion): Test[] {
  return [
    ...(types?.length ? [typeTest(types)] : []),
    ...(object === undefined ? [] : [objectTest(object)]),
    ...(grep === undefined ? [] : [textTest(grep)]),
  ];
}

/** `events` are oldest first, and so are the groups, by their last time. They are redacted, and not yet anonymized. */
export function foldEvents(events: readonly EventFact[]): EventGroup[] {
  const keyOf = ({ object, namespace, type, reason, message }: EventFact): string =>
    [object.kind, namespace, object.name, type, reason, message].join("\0");
  return [...groupBy(events.toReversed(), keyOf).values()].reverse().map((same) => {
    const { object, time, type, reason, message, origin, quote } = same[0] as EventFact;
    const firstTime = same.reduce((first, one) => Math.min(first, one.firstTime ?? Infinity), Infinity);
    let source: EventGroup["source"] | undefined;
    return {
      firstTime: stampOf(Number.isFinite(firstTime) ? firstTime : null),
      lastTime: stampOf(time),
      count: same.reduce((sum, { count }) => sum + count, 0),
      type: redact(type ?? ""),
      reason: redact(reason ?? ""),
      object: subjectOf({ ...object, kind: object.kind ?? "", name: object.name ?? "" }),
      message: redact(message),
      // Finding a line means reading its object again, and a table shows none.
      get source(): EventGroup["source"] {
        source ??= sourceOf(origin, quote.path);
        return source;
      },
    };
  });
}

export function listEvents(view: View, question: EventQuestion): EventList {
  const { facts, mask } = view;
  const namespace = realNamespace(view, question.namespace);
  const { items, gaps } = facts.events(namespace);
  const [tests, window] = [eventTests(question), windowOf(question, facts.now)];
  const chosen = items.filter(
    (event) => overlaps(window, event.firstTime, event.time) && tests.every((test) => test(view, event)),
  );
  const resources = new Map(
    question.objects ? facts.resources(EVENT, namespace).items.map((one) => [one.origin, one]) : [],
  );
  return {
    now: stampOf(facts.now),
    groups: masked(foldEvents(chosen), mask),
    objects: chosen.flatMap(({ origin }) => resources.get(origin) ?? []).map((one) => shownObject(view, one)),
    gaps: shownGaps(view, items.length > 0 ? gaps : [...gaps, ...mistypedNamespace(view, namespace)]),
  };
}
