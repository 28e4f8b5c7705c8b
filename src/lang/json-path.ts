// Reads JSONPath as `oc get -o jsonpath` users type it: `{.status.conditions[?(@.type=="Ready")].status}`.
// jsonpath-plus matches nothing for such spellings and for malformed paths, so they are settled here first.
import type { FieldPath } from "../base/json.ts";
import type { Comparison } from "./ast.ts";

export interface PathTest {
  field: FieldPath;
  /** Null: the field is there. */
  comparison: { operator: Comparison; value: string | number | boolean | null } | null;
}

export type PathStep =
  | { type: "keys"; keys: string[] }
  | { type: "indexes"; indexes: number[] }
  | { type: "slice"; text: string }
  | { type: "every" }
  | { type: "descend" }
  /** Alternatives joined by `||`, each of tests joined by `&&`. */
  | { type: "filter"; anyOf: PathTest[][] };

export class PathError extends Error {}

const MAX_LENGTH = 1000;
const QUOTED = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/y;
const KEY = /(?:[\w/-]|\\.)+/y;
const unescaped = (text: string): string => text.replace(/\\(.)/g, "$1");

class PathReader {
  private offset = 0;

  constructor(private readonly text: string) {}

  steps(): PathStep[] {
    const steps: PathStep[] = [];
    if (!this.take(/[$@]/y) && /^\w/.test(this.text)) steps.push(this.key());
    while (this.offset < this.text.length && this.text !== ".") {
      if (this.take(/\.\./y)) steps.push({ type: "descend" }, this.take(/\[/y) ? this.bracket() : this.key());
      else if (this.take(/\.?\[/y)) steps.push(this.bracket());
      else if (this.take(/\./y)) steps.push(this.key());
      else this.fail("`.` or `[`");
    }
    if (steps.filter((step) => step.type === "descend").length > 2) throw new PathError("it has more than two `..`");
    return steps;
  }

  private key(): PathStep {
    if (this.take(/\*/y)) return { type: "every" };
    return { type: "keys", keys: [unescaped(this.take(KEY) ?? this.fail("a field name"))] };
  }

  private bracket(): PathStep {
    this.take(/ */y);
    const step = this.selector();
    if (!this.take(/ *\]/y)) this.fail("`]`");
    return step;
  }

  private selector(): PathStep {
    if (this.take(/\*/y)) return { type: "every" };
    if (this.take(/\?\( */y)) {
      const anyOf = this.separated(/ *\|\| */y, () => this.separated(/ *&& */y, () => this.test()));
      if (!this.take(/ *\)/y)) this.fail("a comparison such as `==`, or `)`");
      return { type: "filter", anyOf };
    }
    const slice = this.take(/(-?\d+)?:(-?\d+)?(:[1-9]\d*)?/y);
    if (slice) return { type: "slice", text: slice };
    const indexes = this.take(/-?\d+( *, *\d+)*/y);
    if (indexes) return { type: "indexes", indexes: [...new Set(indexes.split(",").map(Number))] };
    const expected = "an index, `*`, a quoted name or `?(…)`";
    return { type: "keys", keys: this.separated(/ *, */y, () => this.quoted() ?? this.fail(expected)) };
  }

  private test(): PathTest {
    if (!this.take(/@/y)) this.fail("`@`");
    const field: (string | number)[] = [];
    for (let opener = this.take(/[.[]/y); opener; opener = this.take(/[.[]/y)) {
      const step = opener === "." ? this.key() : this.bracket();
      const names = step.type === "keys" ? step.keys : step.type === "indexes" ? step.indexes : [];
      field.push(names.length === 1 && names[0] !== undefined ? names[0] : this.fail("a single field in a filter"));
    }
    const operator = this.take(/ *([=!<>]=|[<>]) */y)?.trim() as Comparison | undefined;
    if (!operator) return { field, comparison: null };
    const value =
      this.quoted() ??
      JSON.parse(this.take(/-?(0|[1-9]\d*)(\.\d+)?|true|false|null/y) ?? this.fail("a quoted text or a number"));
    return { field, comparison: { operator, value } };
  }

  private separated<Item>(separator: RegExp, item: () => Item): Item[] {
    const items = [item()];
    while (this.take(separator)) items.push(item());
    return items;
  }

  private quoted(): string | null {
    const text = this.take(QUOTED);
    return text === null ? null : unescaped(text.slice(1, -1));
  }

  private take(pattern: RegExp): string | null {
    pattern.lastIndex = this.offset;
    const taken = pattern.exec(this.text)?.[0] ?? null;
    this.offset += taken?.length ?? 0;
    return taken;
  }

  private fail(expected: string): never {
    const rest = this.text.slice(this.offset, this.offset + 20);
    throw new PathError(`expected ${expected} at ${rest ? `\`${rest}\`` : "its end"}`);
  }
}

/** Throws a PathError that says what was expected. */
export function parseJsonPath(text: string): PathStep[] {
  const path = text
    .trim()
    .replace(/^\{(.*)\}$/s, "$1")
    .trim();
  if (path === "") throw new PathError("it is empty");
  if (path.length > MAX_LENGTH) throw new PathError(`it is longer than ${MAX_LENGTH} characters`);
  return new PathReader(path).steps();
}
