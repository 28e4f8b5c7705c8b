// Few objects are ever cited, so reading records no positions: an origin is a span of the kept file, and it reads
// that span again, with positions, the first time it is asked for a line.

import { type FieldPath, type Json, type JsonObject, objectsAt } from "../../base/json.ts";
import { Byte } from "../byte.ts";
import type { LineRange, Origin } from "../facts.ts";
import type { FindField, Span } from "./document.ts";
import { countNewlines, type KeptSource } from "./kept-source.ts";

/** How much of its first and last line an excerpt may add. Compact JSON has lines of megabytes. */
const LINE_MARGIN = 1024;

/** A value that can be read without the rest of its file. */
export interface Region extends Span {
  kept: KeptSource;
  finderFor(bytes: Buffer): FindField;
  /** With the `managedFields` that the first reading left out. */
  readWhole(bytes: Buffer): Json;
  /** Kept only for a region that holds several objects. */
  whole?: Json;
  /** Set once it has been cited. */
  opened?: { bytes: Buffer; firstLine: number; find: FindField };
}

export class SourceOrigin implements Origin {
  readonly file: string;
  private readonly region: Region;
  /** The way from the region's value to this one. */
  private readonly prefix: FieldPath;
  private managed: JsonObject[] | undefined;

  constructor(region: Region, prefix: FieldPath) {
    this.file = region.kept.file;
    this.region = region;
    this.prefix = prefix;
  }

  /** The origin of a value inside this one. */
  within(...path: FieldPath): SourceOrigin {
    return new SourceOrigin(this.region, [...this.prefix, ...path]);
  }

  locate(path: FieldPath): LineRange {
    const { bytes, firstLine } = this.open();
    const { start, end } = this.spanOf(path);
    const line = firstLine + countNewlines(bytes, start);
    return { line, endLine: line + countNewlines(bytes.subarray(start), end - start) };
  }

  source(): { firstLine: number; lines: string[] } {
    const { kept, start: base } = this.region;
    const span = this.spanOf([]);
    const [start, end] = [base + span.start, base + span.end];
    const before = kept.slice(Math.max(0, start - LINE_MARGIN), start);
    const after = kept.slice(end, end + LINE_MARGIN);
    const [previousBreak, nextBreak] = [before.lastIndexOf(Byte.Newline), after.indexOf(Byte.Newline)];
    const lead = previousBreak >= 0 || start < LINE_MARGIN ? before.length - previousBreak - 1 : 0;
    const trail = nextBreak >= 0 ? nextBreak : after.length % LINE_MARGIN;
    const text = kept.slice(start - lead, end + trail).toString();
    return { firstLine: this.locate([]).line, lines: text.split("\n") };
  }

  managedFields(mayMatter: (bytes: Buffer) => boolean): JsonObject[] {
    const { region, prefix } = this;
    if (this.managed) return this.managed;
    let { whole } = region;
    if (whole === undefined) {
      const bytes = region.kept.slice(region.start, region.end);
      const [isShared, hasAny] = [prefix.length > 1, bytes.includes("managedFields")];
      if (hasAny && !isShared && !mayMatter(bytes)) return [];
      whole = hasAny ? region.readWhole(bytes) : null;
      if (isShared) region.whole = whole;
    }
    this.managed = objectsAt(whole, ...prefix, "metadata", "managedFields");
    return this.managed;
  }

  private open(): NonNullable<Region["opened"]> {
    const { region } = this;
    if (!region.opened) {
      const bytes = region.kept.slice(region.start, region.end);
      region.opened = { bytes, firstLine: region.kept.lineAt(region.start), find: region.finderFor(bytes) };
    }
    return region.opened;
  }

  /** Without the white space that follows the value. */
  private spanOf(path: FieldPath): Span {
    const { bytes, find } = this.open();
    let { start, end } = find([...this.prefix, ...path]);
    while (end > start && (bytes[end - 1] ?? 0) <= Byte.Space) end--;
    return { start, end };
  }
}
