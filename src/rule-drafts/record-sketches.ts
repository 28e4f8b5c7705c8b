// Drafts for what happened at some time: a log line, an event or an alert.
import type { JsonObject } from "../base/json.ts";
import type { AlertFact, EventFact, LogLine } from "../collect/facts.ts";
import { redact, redactLogLine } from "../redact/secrets.ts";
import { lineQuotedIn, nearMissOf, phrasesOf, sampleOf } from "./phrases.ts";
import { type Context, inWords, quoted, type Sketch, titleOf, windowFor } from "./sketch.ts";

const LATELY = "now-10m";

/** The cases of a record whose text must hold the phrases, within a time window or not. */
function casesOf(
  given: (text: string, at: string) => JsonObject,
  sample: string,
  phrases: string[],
  longAgo: string | undefined,
): { given: JsonObject; nearMisses: Sketch["nearMisses"] } {
  const nearMisses = [
    { name: "the same place reports another problem", given: given(nearMissOf(sample, phrases), LATELY) },
    ...(longAgo ? [{ name: "it stopped long ago", given: given(sample, longAgo) }] : []),
  ];
  return { given: given(sample, LATELY), nearMisses };
}

export function lineSketch(context: Context, line: LogLine, chosen?: string[]): Sketch | null {
  const { namespace, container } = line.log;
  const text = context.mask(redactLogLine(line));
  const phrases = chosen ?? phrasesOf(text, [namespace, line.log.pod, line.node]);
  if (phrases.length === 0 || !phrases.every((phrase) => text.includes(phrase))) return null;
  const isPod = line.log.pod !== null;
  const [subject, unit] = [context.mask(line.log.pod ?? line.node ?? "master-0"), line.unit ?? "*"];
  const [glob, writer] = isPod ? [`${namespace}/*/${container}`, "pod"] : [unit, "node"];
  const window = windowFor(context, line.time);
  const { given, nearMisses } = casesOf(
    (text, at): JsonObject =>
      isPod
        ? { logs: { [`${namespace}/${subject}/${container}`]: [{ at, text }] } }
        : { journals: { [line.unit ?? "kubelet"]: [{ at, node: subject, text }] } },
    sampleOf(text, phrases),
    phrases,
    window?.longAgo,
  );
  return {
    origin: isPod ? `a log line of ${glob}` : `a line of the ${unit} journal`,
    hasWords: true,
    title: titleOf(phrases),
    about: `${isPod ? `Container ${container} in ${namespace}` : `The unit ${unit}`} logs ${inWords(phrases)}.`,
    declaration: `${isPod ? "log" : "journal"} errors in ${quoted(glob)}\n  contains ${phrases.map(quoted).join(" and ")}`,
    clauses: [
      `for line in errors${window ? ` where age(line.time) < ${window.written}` : ""}`,
      "group",
      "began or_earlier(min(line.time))",
    ],
    report: `line: "{last(line).${writer}} logged: {gist(last(line).text)}"`,
    hit: { given, finding: { subject } },
    nearMisses,
  };
}

export function eventSketch(context: Context, event: EventFact): Sketch | null {
  const { kind, namespace, name } = event.object;
  if (kind === null || name === null || event.reason === null) return null;
  const [whole = "", reason = "", subject = ""] = [event.message, event.reason, name].map(redact).map(context.mask);
  const text = lineQuotedIn(context.message, whole);
  const phrases = phrasesOf(text, [namespace, name]);
  if (phrases.length === 0) return null;
  const window = windowFor(context, event.time);
  const object = [kind, namespace, subject].filter(Boolean).join("/");
  const { given, nearMisses } = casesOf(
    (message, at) => ({ events: [{ object, type: event.type ?? "Warning", reason, at, message }] }),
    sampleOf(text, phrases),
    phrases,
    window?.longAgo,
  );
  return {
    origin: `the event ${reason}`,
    hasWords: true,
    title: titleOf(phrases),
    about: `The event ${reason} says ${inWords(phrases)}.`,
    clauses: [
      `for event in events where event.reason == ${quoted(reason)}${window ? ` and age(event.time) < ${window.written}` : ""}`,
      `where ${phrases.map((phrase) => `event.message contains ${quoted(phrase)}`).join("\n    and ")}`,
      "began event.firstTime ?? event.time",
    ],
    report: 'event: "{event.object.kind} {event.object.name}: {gist(event.message)}"',
    hit: { given, finding: { subject } },
    nearMisses,
  };
}

export function alertSketch(context: Context, alert: AlertFact): Sketch {
  const name = context.mask(redact(alert.name));
  return {
    origin: `the alert ${name}`,
    hasWords: true,
    title: `The alert ${name} is firing`,
    about: `The alert ${name} is firing.`,
    clauses: [`for alert in alerts where alert.name == ${quoted(name)}`, "began alert.time"],
    report: 'alert: "{alert.name} is firing: {alert.message}"',
    hit: { given: { alerts: [{ name }] }, finding: { message: `${name} is firing` } },
    nearMisses: [{ name: "the alert is only pending", given: { alerts: [{ name, state: "pending" }] } }],
  };
}
