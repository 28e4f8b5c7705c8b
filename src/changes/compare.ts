// The differences between two values, as a person would list them. Entries of a list are paired by their names, and
// text is compared by what it holds: a document by its fields, a bundle by its certificates, a script by its lines.
// Only redacted values are taken apart, so a secret that changed shows as just that.
import { cut, cutMiddle } from "../base/cut.ts";
import { at, type FieldPath, isJsonObject, type Json, scalarTextAt, stringAt } from "../base/json.ts";
import { formatTime } from "../base/time.ts";
import { readDocument } from "../collect/documents/read-objects.ts";
import { readCertificates } from "../kubernetes/certificates.ts";
import { redact, redactJson } from "../redact/secrets.ts";
import { MARK } from "../redact/spans.ts";

/** Redacted. Null stands for "not there". */
export interface Difference {
  /** Such as `spec.containers[web].image`. */
  path: string;
  before: string | null;
  after: string | null;
}

interface Side {
  raw: Json;
  shown: Json;
}

const LONGEST_VALUE = 300;
const AROUND_CHANGE = 160;
const NAMING_KEYS = ["mountPath", "name", "path", "key", "type"];
const DOCUMENT_NAME = /\.(?:ya?ml|json)\]$/;

const plain = (value: Json): Side => ({ raw: value, shown: value });

export const stepTo = (name: string): string => (/^[\w-]+$/.test(name) ? `.${name}` : `[${name}]`);

function textOf(value: Json): string | null {
  if (value === null) return null;
  return cutMiddle(
    typeof value === "string" ? value.trim().replace(/\s+/g, " ") : JSON.stringify(value),
    LONGEST_VALUE,
  );
}

function namingKey(lists: Json[][]): string | undefined {
  const names = (list: Json[], key: string): number => new Set(list.flatMap((item) => stringAt(item, key) ?? [])).size;
  return NAMING_KEYS.find((key) => lists.every((list) => names(list, key) === list.length));
}

/** The parts of a collection, each by the step that leads to it. */
function partsOf({ raw, shown }: Side, key?: string): Map<string, Side> {
  if (!Array.isArray(raw)) {
    const names = Object.keys(isJsonObject(raw) ? raw : {});
    return new Map(names.map((name) => [stepTo(redact(name)), { raw: at(raw, name), shown: at(shown, redact(name)) }]));
  }
  const stepOf = (item: Json, index: number): string =>
    key ? `[${scalarTextAt(shown, index, key)}]` : JSON.stringify(item);
  return new Map(raw.map((item, index) => [stepOf(item, index), { raw: item, shown: at(shown, index) }]));
}

function contentOf(text: string, path: string): Json | undefined {
  const certificates = /^(?:-----BEGIN CERT|LS0tLS1CRUdJTiBDRVJU)/m.test(text) ? readCertificates(text) : [];
  if (certificates.length > 0)
    return certificates.map(({ subject, notAfter }) => redact(`${subject}, valid until ${formatTime(notAfter ?? 0)}`));
  const document = DOCUMENT_NAME.test(path) || text.startsWith("{") ? readDocument(path, Buffer.from(text)) : null;
  if (document && "data" in document && isJsonObject(document.data)) return redactJson(document.data, "");
  return text.trim().includes("\n") ? text.split("\n").filter((line) => line.trim() !== "") : undefined;
}

function compareTexts(before: string, after: string, path: string): Difference[] {
  const [from, to] = [before, after].map((text) => (text === "" ? null : contentOf(text, path)));
  if (from !== undefined && to !== undefined) return compareSides(plain(from), plain(to), path);
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return [{ path, before: cut(before, AROUND_CHANGE, same), after: cut(after, AROUND_CHANGE, same) }];
}

function compareLists(before: Side, after: Side, path: string): Difference[] {
  const key = namingKey([before.raw, after.raw] as Json[][]);
  if (key) return compareParts(partsOf(before, key), partsOf(after, key), path);
  const [earlier, later] = [partsOf(before), partsOf(after)];
  const only = (these: Map<string, Side>, others: Map<string, Side>): Side[] =>
    [...these].flatMap(([step, side]) => (others.has(step) ? [] : side));
  const [gone, added] = [only(earlier, later), only(later, earlier)];
  if (gone.length === 1 && added.length === 1) return compareSides(gone[0] as Side, added[0] as Side, path);
  return [
    ...gone.map(({ shown }) => ({ path, before: textOf(shown), after: null })),
    ...added.map(({ shown }) => ({ path, before: null, after: textOf(shown) })),
  ];
}

function compareParts(before: Map<string, Side>, after: Map<string, Side>, path: string): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((step) =>
    compareSides(before.get(step) ?? plain(null), after.get(step) ?? plain(null), path + step),
  );
}

function compareSides(before: Side, after: Side, path: string): Difference[] {
  if (before.raw === after.raw) return [];
  const areAll = (test: (value: Json) => boolean): boolean =>
    [before, after].every(({ raw }) => raw === null || test(raw));
  if (areAll(Array.isArray)) return compareLists(before.raw ? before : plain([]), after.raw ? after : plain([]), path);
  if (isJsonObject(before.raw) && isJsonObject(after.raw)) return compareParts(partsOf(before), partsOf(after), path);
  if (typeof before.shown !== "string" || typeof after.shown !== "string")
    return [{ path, before: textOf(before.shown), after: textOf(after.shown) }];
  return before.shown === after.shown
    ? [{ path, before: MARK, after: MARK }]
    : compareTexts(before.shown, after.shown, path);
}

/** Both values lie at `place` in objects of this kind. The paths of the differences start with `prefix`. */
export function compare(before: Json, after: Json, kind: string, place: FieldPath, prefix = ""): Difference[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const sideOf = (raw: Json): Side => ({ raw, shown: redactJson(raw, kind, place) });
  return compareSides(sideOf(before), sideOf(after), prefix).map((one) => ({
    ...one,
    path: one.path.replace(/^\./, ""),
  }));
}

/** A clause, such as "spec.paused went from false to true". It says nothing of a value that is secret. */
export function describeDifference({ path, before, after }: Difference): string {
  const isHidden = [before, after].some((value) => value?.includes(MARK));
  if (before !== null && after !== null)
    return isHidden ? `${path} changed` : `${path} went from ${before || '""'} to ${after || '""'}`;
  if (isHidden) return `${path} was ${after === null ? "removed" : "added"}`;
  return after === null ? `${path} lost ${before}` : `${path} gained ${after}`;
}
