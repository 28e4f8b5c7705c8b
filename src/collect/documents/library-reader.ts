// Any YAML that the block reader declines goes to the `yaml` library, within limits, since the text is untrusted.

import type { Document as YamlDocument } from "yaml";
import type { Json } from "../../base/json.ts";
import { Byte } from "../byte.ts";
import { type FindField, MAX_DEPTH, messageOf, type Parsed, TOO_DEEP } from "./document.ts";
import { loadYaml } from "./load-yaml.cjs";
import { numberOrText } from "./yaml-scalars.ts";

/** The library takes about a second and 100 MB for each 2 MB. Lists come here one item at a time. */
const MAX_MEBIBYTES = 8;
const MAX_ALIAS_COUNT = 1000;

function parse(text: string): YamlDocument.Parsed {
  return loadYaml().parseDocument(text, {
    schema: "core",
    merge: false,
    resolveKnownTags: false,
    // The check is quadratic, and the last value wins in the block reader too.
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
}

/** Also stops at a value that holds itself through an alias. */
function isTooDeep(value: Json, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

export function readWithLibrary(bytes: Buffer, exactIntegers: boolean): Parsed {
  if (bytes.length > MAX_MEBIBYTES * 2 ** 20) return { error: `it is irregular YAML of over ${MAX_MEBIBYTES} MiB` };
  try {
    const text = bytes.toString();
    const document = parse(text);
    const [error] = document.errors;
    if (error && /^ *\t/m.test(text)) return { error: "it is not valid YAML (it is indented with tabs, not spaces)" };
    // The library's messages can quote the text, which may be a secret; its codes cannot.
    if (error) return { error: `it is not valid YAML (${error.code.toLowerCase().replaceAll("_", " ")})` };
    loadYaml().visit(document, {
      Scalar(_, node): void {
        if (typeof node.value === "number") node.value = numberOrText(node.value, node.source ?? "", exactIntegers);
      },
    });
    const data: Json = document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    return isTooDeep(data, 0) ? { error: TOO_DEEP } : { data };
  } catch (error) {
    if (error instanceof RangeError) return { error: TOO_DEEP };
    const excessive = messageOf(error).startsWith("Excessive alias");
    return { error: excessive ? "its aliases expand too far" : "it is not valid YAML (bad alias)" };
  }
}

export function libraryFinder(bytes: Buffer): FindField {
  const { isMap, isNode, isScalar, isSeq } = loadYaml();
  const text = bytes.toString();
  const { contents } = parse(text);
  // The library counts characters, so positions go by way of lines, which invalid UTF-8 cannot shift.
  const lineStartAt = (index: number): number => {
    let offset = 0;
    for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) {
      offset = bytes.indexOf(Byte.Newline, offset) + 1;
    }
    return offset;
  };
  return (path) => {
    let node: unknown = contents;
    let [start, end] = contents?.range ?? [0, 0];
    for (const step of path) {
      const pair = isMap(node) ? node.items.findLast(({ key }) => isScalar(key) && String(key.value) === step) : null;
      node = isSeq(node) && typeof step === "number" ? node.items[step] : pair?.value;
      const first = pair?.key ?? node;
      if (!isNode(first) || !first.range) break;
      start = first.range[0];
      end = Math.max(first.range[1], (isNode(node) && node.range?.[1]) || 0);
    }
    const lastBreak = bytes.indexOf(
      Byte.Newline,
      lineStartAt(Math.max(start, text.slice(0, end).trimEnd().length - 1)),
    );
    return { start: lineStartAt(start), end: lastBreak < 0 ? bytes.length : lastBreak };
  };
}
