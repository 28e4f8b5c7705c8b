// The facts as a question sees them. Filters test what may be shown, so that no filter can be used to guess a secret,
// and so that under `--anonymize` a question can name things by their stand-ins.
import { type FieldPath, isJsonObject, type JsonObject } from "../base/json.ts";
import type { Facts, Origin, Resource } from "../collect/facts.ts";
import { redact, redactJson } from "../redact/secrets.ts";
import { MARK } from "../redact/spans.ts";
import type { Gap, Source } from "../result/answers.ts";
import type { Subject } from "../result/result.ts";

export type Mask = (text: string) => string;

export interface View {
  facts: Facts;
  /** Null unless the answer is to be anonymized. */
  mask: Mask | null;
}

/** A copy of plain data with stand-ins in every string and key. */
export function masked<Data>(data: Data, mask: Mask | null): Data {
  if (!mask) return data;
  const maskToken = (token: string): string => JSON.stringify(mask(JSON.parse(token)));
  return JSON.parse(JSON.stringify(data).replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, maskToken));
}

export function shownText({ mask }: View, text: string): string {
  return mask ? mask(redact(text)) : redact(text);
}

/** Rules may read the certificates in a Secret, but a printed Secret shows none of its data. */
export function redactedObject({ data, kind }: Pick<Resource, "data" | "kind">): JsonObject {
  const copy = redactJson(data, kind) as JsonObject;
  for (const field of kind === "Secret" ? ["data", "stringData"] : []) {
    const values = copy[field];
    if (isJsonObject(values)) for (const key of Object.keys(values)) values[key] &&= MARK;
    else if (values) copy[field] = MARK;
  }
  return copy;
}

export function shownObject({ mask }: View, resource: Resource): JsonObject {
  return masked(redactedObject(resource), mask);
}

/** Whether a name, or its stand-in, passes a test. */
export function nameFits({ mask }: Pick<View, "mask">, name: string, fits: (name: string) => boolean): boolean {
  return fits(name) || (mask !== null && fits(mask(name)));
}

export function subjectOf({ group, kind, namespace, name }: Subject): Subject {
  return { group, kind, namespace: namespace && redact(namespace), name: redact(name) };
}

export function sourceOf(origin: Origin, path: FieldPath = []): Source {
  const part = origin.partFor?.(path) ?? origin;
  return { file: redact(part.file), line: part.locate(path).line };
}

export function shownGaps(view: View, gaps: readonly Gap[]): Gap[] {
  return gaps.map(({ reason, command, minor }) => ({
    reason: shownText(view, reason),
    command: command && shownText(view, command),
    minor,
  }));
}

/** A gap that gives no reason to doubt the answer. */
export const remark = (reason: string): Gap => ({ reason, command: null, minor: true });
