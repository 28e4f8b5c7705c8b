// Reads a YAML file. Each document, and each item of a list, goes to the block reader first and to the library only
// if that declines. A cut-off YAML file usually still parses, so the cut has to be recognised from what is missing.
import { at, isJsonObject, type Json, stringAt } from "../../base/json.ts";
import { Byte } from "../byte.ts";
import { type Positions, readBlock } from "./block-reader.ts";
import { isCutObject } from "./cut-object.ts";
import {
  CUT_OFF,
  type FindField,
  type Located,
  type Parsed,
  type Reading,
  type ReadSettings,
  type Span,
} from "./document.ts";
import type { KeptSource } from "./kept-source.ts";
import { libraryFinder, readWithLibrary } from "./library-reader.ts";
import { SourceOrigin } from "./source-origin.ts";
import { outlineYaml, type YamlOutline } from "./yaml-outline.ts";

const FIRST_ENTRY = [0];
const ANCHOR = /[:-] +&[\w-]+\s/;

function finderIn(bytes: Buffer, skipsManagedFields: boolean): FindField {
  const whole = { start: 0, end: bytes.length };
  const positions: Positions = new Map();
  const root = readBlock(bytes, whole, skipsManagedFields, positions);
  if (root === undefined) return libraryFinder(bytes);
  return (path) => {
    let value = root;
    let span: Span = { start: positions.get(root)?.values().next().value?.start ?? 0, end: whole.end };
    for (const step of path) {
      span = positions.get(value)?.get(step) ?? span;
      value = at(value, step);
    }
    return span;
  };
}

function finderFor(bytes: Buffer): FindField {
  const finders: FindField[] = [];
  return (path) => {
    const skips = !path.includes("managedFields");
    const finder = finders[Number(skips)] ?? finderIn(bytes, skips);
    finders[Number(skips)] = finder;
    return finder(path);
  };
}

function readWhole(bytes: Buffer): Json {
  const parsed = parse(bytes, { start: 0, end: bytes.length }, { cut: false, kubernetes: false });
  return "data" in parsed ? parsed.data : null;
}

function parse(bytes: Buffer, span: Span, { kubernetes }: ReadSettings): Parsed {
  const data = readBlock(bytes, span, kubernetes);
  return data === undefined ? readWithLibrary(bytes.subarray(span.start, span.end), !kubernetes) : { data };
}

/** Keys are sorted, so a list's `kind` comes after its items and is the first thing that a cut takes. */
function lacksListKind(data: Json): boolean {
  if (!isJsonObject(data) || !("apiVersion" in data && "items" in data) || "metadata" in data) return false;
  return !stringAt(data, "kind")?.endsWith("List");
}

class YamlFile implements Reading {
  readonly documents: Reading["documents"] = [];
  readonly problems: string[] = [];

  constructor(
    private readonly kept: KeptSource,
    private readonly bytes: Buffer,
    private readonly settings: ReadSettings,
  ) {}

  read(outline: YamlOutline): void {
    const cut = this.settings.cut && outline.end === this.bytes.length;
    const { list } = outline;
    const source = (): string => this.bytes.toString("latin1", outline.start, outline.end);
    const problemsBefore = this.problems.length;
    if (list) {
      this.readList(outline, list, cut);
      // An item that uses another's anchor cannot be read alone.
      if (cut || this.problems.length === problemsBefore || !ANCHOR.test(source())) return;
    } else if (cut) return;
    const parsed = parse(this.bytes, outline, this.settings);
    if ("error" in parsed) {
      this.complain(outline, parsed.error);
      return;
    }
    const isLast = outline.end === this.bytes.length;
    if (this.settings.kubernetes && isLast && isCutObject(parsed.data, this.bytes.at(-1) !== Byte.Newline)) {
      this.problems.push(CUT_OFF);
      return;
    }
    if (this.settings.kubernetes && lacksListKind(parsed.data)) {
      this.problems.push(CUT_OFF);
      if (list) return;
    } else if (list) {
      this.documents.pop();
      this.problems.length = problemsBefore;
    }
    if (parsed.data !== null) this.documents.push({ data: parsed.data, origin: this.originOf(outline), items: null });
  }

  private readList(outline: YamlOutline, list: NonNullable<YamlOutline["list"]>, cut: boolean): void {
    const head = this.readHead(outline, list);
    const endsEarly = cut || (this.settings.kubernetes && lacksListKind(head));
    const lastIsWhole = !endsEarly || (list.end < outline.end && this.bytes[list.end] === "k".charCodeAt(0));
    const items: Located[] = [];
    for (const [index, start] of list.itemStarts.entries()) {
      const span = { start, end: list.itemStarts[index + 1] ?? list.end };
      if (span.end === list.end && !lastIsWhole) break;
      const parsed = parse(this.bytes, span, this.settings);
      if ("error" in parsed) this.complain(span, parsed.error);
      else items.push({ data: at(parsed.data, 0), origin: this.originOf(span, FIRST_ENTRY) });
    }
    if (endsEarly) this.problems.push(CUT_OFF);
    const values = items.map(({ data }) => data);
    const data = isJsonObject(head) ? { ...head, items: values } : values;
    this.documents.push({ data, origin: this.originOf(outline), items });
  }

  /** The document without its items. If what follows them is damaged, what precedes them has to do. */
  private readHead(outline: YamlOutline, list: Span): Json {
    const before = this.bytes.subarray(outline.start, list.start);
    const both = Buffer.concat([before, this.bytes.subarray(list.end, outline.end)]);
    for (const head of [both, before]) {
      const parsed = parse(head, { start: 0, end: head.length }, this.settings);
      if ("data" in parsed) return parsed.data;
      this.complain({ start: head === both ? list.end : outline.start, end: outline.end }, parsed.error);
    }
    return {};
  }

  private originOf({ start, end }: Span, prefix: number[] = []): SourceOrigin {
    return new SourceOrigin({ kept: this.kept, start, end, finderFor, readWhole }, prefix);
  }

  private complain({ start }: Span, error: string): void {
    this.problems.push(this.problems.length > 0 ? error : `from line ${this.kept.lineAt(start)}, ${error}`);
  }
}

export function readYamlFile(kept: KeptSource, bytes: Buffer, settings: ReadSettings): Reading {
  const file = new YamlFile(kept, bytes, settings);
  for (const outline of outlineYaml(bytes.toString("latin1"))) file.read(outline);
  return file;
}
