// The values of the rule language. Beside plain data there are three ideas:
// a value knows where it was read, a list knows whether it may lack items, and an answer can be unknown.
import type { FieldPath, Json, JsonObject } from "../../base/json.ts";
import type { Gap, LogLine, Origin, Quotable } from "../../collect/facts.ts";
import type { Pattern } from "../../lang/pattern.ts";
import type { VersionParts } from "../../lang/version.ts";
import type { Subject } from "../../result/result.ts";

export type Known = null | boolean | number | string | Time | Duration | Version | Regex | List | Place | Row;
export type Value = Known | Unknown | Estimate;

export class Time {
  /** `orEarlier`: it is only the first that is known of something. */
  constructor(
    readonly at: number,
    readonly orEarlier: boolean = false,
  ) {}
}

export class Duration {
  constructor(readonly length: number) {}
}

export class Version {
  constructor(
    readonly text: string,
    readonly parts: VersionParts,
  ) {}
}

export class Regex {
  constructor(
    readonly source: string,
    readonly pattern: Pattern,
  ) {}
}

/** The data that would settle it was not collected. */
export class Unknown {
  /** `apparent`: what the collected data alone would give. No test rests on it, but a message may show it. */
  constructor(
    readonly gaps: readonly Gap[],
    readonly apparent: Value = null,
  ) {}
}

/** An aggregate over a partial list: the true value lies between `low` and `high`. */
export class Estimate {
  constructor(
    readonly seen: number | Time | Duration,
    readonly low: number,
    readonly high: number,
    readonly gaps: readonly Gap[],
  ) {}
}

export const NO_GAPS: readonly Gap[] = [];

export class List {
  constructor(
    readonly items: readonly Value[],
    /** For each item, what was read to obtain it. */
    readonly proofs: readonly Proof[] = [],
    readonly gaps: readonly Gap[] = NO_GAPS,
  ) {}

  /** The gaps that are large enough to doubt an answer. */
  get doubts(): readonly Gap[] {
    return this.gaps.length === 0 ? NO_GAPS : this.gaps.filter((gap) => !gap.minor);
  }
}

export const EMPTY_LIST: List = new List([]);

export function mergeGaps(left: readonly Gap[], right: readonly Gap[]): readonly Gap[] {
  if (left === right || right.length === 0) return left;
  if (left.length === 0) return right;
  const added = right.filter((gap) => !left.some((other) => other.reason === gap.reason && other.minor === gap.minor));
  return added.length === 0 ? left : [...left, ...added];
}

/** A Kubernetes object; without an origin, one that is only spoken of. */
export interface Owner extends Subject {
  data: JsonObject;
  origin: Origin | null;
}

/** A spot in JSON data. As a value it is an object; as a proof, any field that was read. */
export class Place {
  constructor(
    readonly data: Json,
    readonly owner: Owner | null,
    readonly parent: Place | null = null,
    readonly step: string | number = "",
  ) {}

  get path(): FieldPath {
    return this.parent ? [...this.parent.path, this.step] : [];
  }
}

/** What a record was made from, to quote it by. */
export type Witness =
  | { line: LogLine }
  | { quoted: Quotable; label: string; time: number | null; firstTime?: number | null; count?: number; tags?: string }
  | { emptyFile: string };

/** A record with a fixed set of fields: a log line, an event, or one that a rule wrote as `{a: 1}`. */
export abstract class Row {
  abstract readonly fields: string[];
  /** `read` is told what the value rests on. */
  abstract get(field: string, read: (proof: Proof) => void): Value;

  get witness(): Witness | null {
    return null;
  }

  /** The object that it is about. */
  get subject(): Subject | null {
    return null;
  }

  /** How many log lines it stands for. */
  get weight(): number {
    return 1;
  }
}

export class WrittenRow extends Row {
  constructor(
    readonly fields: string[],
    readonly values: Value[],
    private readonly proofs: Proof[] = [],
  ) {
    super();
  }

  get(field: string, read: (proof: Proof) => void): Value {
    const index = this.fields.indexOf(field);
    if (index < 0) return null;
    read(this.proofs[index]);
    return this.values[index] ?? null;
  }
}

/** A `no` step that held. */
export class Searched {
  constructor(
    readonly file: string,
    readonly text: string,
  ) {}
}

/** `telling`: a text test matched here. `negated`: it was read under `not`. */
export class Marked {
  constructor(
    readonly mark: "telling" | "negated",
    readonly proof: Proof,
    readonly pattern: Pattern | null = null,
  ) {}
}

/** What an answer rests on. Parts are shared freely, and flattened only for the rows that become findings. */
export type Proof = undefined | Place | Row | Searched | Marked | readonly Proof[];

export function apparentOf(value: Value): Value {
  return value instanceof Unknown ? value.apparent : value;
}

export function isUndecided(value: Value): value is Unknown | Estimate {
  return typeof value === "object" && (value instanceof Unknown || value instanceof Estimate);
}

/** Anything but a list reads as an empty one, so that a field of the wrong type never stops a rule. */
export function asList(value: Value): List {
  if (value instanceof List) return value;
  return value instanceof Unknown ? new List([], [], value.gaps) : EMPTY_LIST;
}
