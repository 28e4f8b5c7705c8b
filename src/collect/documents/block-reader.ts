// Reads the narrow style of YAML that go-yaml writes, some thirty times faster than the general library: block
// mappings and sequences at any indent, `{}` and `[]`, folded plain and quoted scalars, and `|` blocks. It declines
// all else (comments, anchors, tags, flow collections, stray tabs, errors), so it never has to judge a hard case.

import type { Json, JsonObject } from "../../base/json.ts";
import { Byte } from "../byte.ts";
import { MAX_DEPTH, type Span } from "./document.ts";
import { DECLINED, type Scalar, scalarAt } from "./yaml-scalars.ts";

/** Where each entry of each collection lies, from its key or dash on. */
export type Positions = Map<Json, Map<string | number, Span>>;

const INDICATORS = new Uint8Array(256);
for (const byte of Buffer.from("[]{},#&*!|>%@`")) INDICATORS[byte] = 1;

/** What a collection is to a Kubernetes object; only its own metadata has `managedFields` to skip. */
type Role = "object" | "metadata" | "other";

class BlockReader {
  /** The next byte to read and its column, which is -1 at the end. */
  private at = 0;
  private column = 0;
  /** Where the token that `scan` last passed ends, and whether a colon follows it. */
  private tokenEnd = 0;
  private tokenHash = 0;
  private tokenIsKey = false;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
    private readonly kubernetes: boolean,
    private readonly positions: Positions | null,
  ) {}

  read(start: number): Json {
    this.nextLine(start);
    if (this.column < 0) return null;
    const value = this.node(-1, 0, this.kubernetes ? "object" : "other");
    if (this.column >= 0) throw DECLINED;
    return value;
  }

  /** Moves from the start of a line to the next content. */
  private nextLine(from: number): void {
    const { bytes, end } = this;
    for (let lineStart = from; lineStart < end; ) {
      let at = lineStart;
      while (bytes[at] === Byte.Space) at++;
      if (bytes[at] !== Byte.Newline) {
        this.at = at;
        this.column = at - lineStart;
        return;
      }
      lineStart = at + 1;
    }
    this.at = end;
    this.column = -1;
  }

  private isBlank(at: number): boolean {
    const byte = this.bytes[at];
    return byte === Byte.Space || byte === Byte.Newline;
  }

  private atDash(): boolean {
    return this.bytes[this.at] === Byte.Dash && this.isBlank(this.at + 1);
  }

  /** A value that starts a line or follows a dash. `parent` is the column of the collection that holds it. */
  private node(parent: number, depth: number, role: Role): Json {
    if (depth >= MAX_DEPTH) throw DECLINED;
    if (this.atDash()) return this.sequence(depth, role);
    if (INDICATORS[this.bytes[this.at] as number] === 1) return this.inline(parent);
    this.scan(parent);
    return this.tokenIsKey ? this.mapping(depth, role) : this.scalar(parent);
  }

  private sequence(depth: number, role: Role): Json[] {
    const { bytes, column } = this;
    const items: Json[] = [];
    do {
      const start = this.at;
      let at = start + 1;
      while (bytes[at] === Byte.Space) at++;
      if (bytes[at] === Byte.Newline) this.nextLine(at + 1);
      else {
        this.at = at;
        this.column = column + at - start;
      }
      items.push(this.column > column ? this.node(column, depth + 1, depth === 0 ? role : "other") : null);
      if (this.positions) this.record(items, items.length - 1, start);
    } while (this.column === column && this.atDash());
    if (this.column > column) throw DECLINED;
    // An array that was pushed to has room for sixteen more, and most hold one or two.
    return this.positions ? items : items.slice();
  }

  /** Starts with its first key scanned. */
  private mapping(depth: number, role: Role): JsonObject {
    const { bytes, column } = this;
    const object: JsonObject = {};
    for (;;) {
      const start = this.at;
      const key = this.key();
      let at = this.tokenEnd + 1;
      while (bytes[at] === Byte.Space) at++;
      let value: Json | undefined = null;
      if (bytes[at] !== Byte.Newline) {
        this.at = at;
        value = this.inline(column);
      } else if (role === "metadata" && key === "managedFields") {
        this.skipBlock(at + 1, column);
        value = undefined;
      } else {
        this.nextLine(at + 1);
        if (this.column > column || (this.column === column && this.atDash())) {
          value = this.node(column, depth + 1, role === "object" && key === "metadata" ? "metadata" : "other");
        }
      }
      if (value !== undefined) object[key] = value;
      if (this.positions) this.record(object, key, start);
      if (this.column < column) return object;
      if (this.column > column) throw DECLINED;
      this.scan(column);
      if (!this.tokenIsKey) throw DECLINED;
    }
  }

  private key(): string {
    const key = this.token();
    // Assigning to `__proto__` would set the prototype; YAML allows no implicit key above 1024 characters.
    if (key === null || key === "__proto__" || this.tokenEnd - this.at > 1000) throw DECLINED;
    return typeof key === "string" ? key : String(key);
  }

  private record(collection: Json, key: string | number, start: number): void {
    const entries = this.positions?.get(collection) ?? new Map<string | number, Span>();
    this.positions?.set(collection, entries.set(key, { start, end: this.at }));
  }

  /** Passes the lines of a key's value without reading them. */
  private skipBlock(from: number, column: number): void {
    const { bytes } = this;
    this.nextLine(from);
    while (this.column > column || (this.column === column && this.atDash())) {
      let at = this.at;
      while (bytes[at] !== Byte.Newline) at++;
      this.nextLine(at + 1);
    }
  }

  /** A value that is no block collection. */
  private inline(parent: number): Json {
    const { bytes, at } = this;
    const first = bytes[at] as number;
    if (first === Byte.Bar) return this.literal(parent);
    // Each closing bracket's code is its opening one's plus two.
    if (
      (first === Byte.OpenCurly || first === Byte.OpenSquare) &&
      bytes[at + 1] === first + 2 &&
      bytes[at + 2] === Byte.Newline
    ) {
      this.nextLine(at + 3);
      return first === Byte.OpenCurly ? {} : [];
    }
    this.scan(parent);
    if (this.tokenIsKey) throw DECLINED;
    return this.scalar(parent);
  }

  /** Passes a quoted scalar, or a plain one as far as this line holds it. */
  private scan(parent: number): void {
    const first = this.bytes[this.at] as number;
    if (first === Byte.DoubleQuote || first === Byte.SingleQuote) this.scanQuoted(first, parent);
    else if (INDICATORS[first] === 1) throw DECLINED;
    else if ((first === Byte.Dash || first === Byte.Colon || first === Byte.Question) && this.isBlank(this.at + 1))
      throw DECLINED;
    else this.scanPlain();
  }

  private scanPlain(): void {
    const { bytes } = this;
    let at = this.at;
    let hash = 0;
    let byte = bytes[at] as number;
    for (; ; byte = bytes[++at] as number) {
      if (byte <= Byte.Colon) {
        if (byte === Byte.Newline || (byte === Byte.Colon && this.isBlank(at + 1))) break;
        if (byte < Byte.Space || (byte === Byte.Hash && (bytes[at - 1] as number) <= Byte.Space)) throw DECLINED;
      }
      hash = ((hash << 5) - hash + byte) | 0;
    }
    if (bytes[at - 1] === Byte.Space) throw DECLINED;
    this.tokenEnd = at;
    this.tokenHash = hash;
    this.tokenIsKey = byte === Byte.Colon;
  }

  private scanQuoted(quote: number, parent: number): void {
    const { bytes } = this;
    let at = this.at + 1;
    let hash = 0;
    let folded = false;
    for (; ; at++) {
      const byte = bytes[at] as number;
      hash = ((hash << 5) - hash + byte) | 0;
      if (byte === quote) {
        if (quote === Byte.DoubleQuote || bytes[at + 1] !== quote) break;
        at++;
      } else if (byte === Byte.Backslash && quote === Byte.DoubleQuote) {
        if ((bytes[++at] as number) < Byte.Space) throw DECLINED;
      } else if (byte < Byte.Space) {
        if (byte !== Byte.Newline || bytes[at - 1] === Byte.Space || at + 1 >= this.end) throw DECLINED;
        const lineStart = at + 1;
        while (bytes[at + 1] === Byte.Space) at++;
        if (bytes[at + 1] !== Byte.Newline && at + 1 - lineStart <= Math.max(parent, 0)) throw DECLINED;
        folded = true;
      }
    }
    this.tokenEnd = ++at;
    this.tokenHash = hash;
    this.tokenIsKey = !folded && bytes[at] === Byte.Colon && this.isBlank(at + 1);
    if (!this.tokenIsKey && bytes[at] !== Byte.Newline) throw DECLINED;
  }

  private token(): Scalar {
    return scalarAt(this.bytes, this.at, this.tokenEnd, this.tokenHash, !this.kubernetes);
  }

  /** The scalar that was just scanned, with the lines onto which a plain one is folded. */
  private scalar(parent: number): Scalar {
    const { bytes, at: start } = this;
    if (parent < 0) throw DECLINED;
    this.nextLine(this.tokenEnd + 1);
    if (this.column <= parent) return scalarAt(bytes, start, this.tokenEnd, this.tokenHash, !this.kubernetes);
    if (bytes[start] === Byte.DoubleQuote || bytes[start] === Byte.SingleQuote) throw DECLINED;
    do {
      if (this.at - this.column !== this.tokenEnd + 1) throw DECLINED;
      this.scanPlain();
      if (this.tokenIsKey) throw DECLINED;
      this.nextLine(this.tokenEnd + 1);
    } while (this.column > parent);
    return bytes.toString("utf8", start, this.tokenEnd).split(/\n +/).join(" ");
  }

  /** `|`, then perhaps an indent, then `-` to drop the final line break or `+` to keep all of them. */
  private literal(parent: number): string {
    const { bytes } = this;
    const headerEnd = bytes.indexOf(Byte.Newline, this.at);
    const header = /^\|([1-9]?)([-+]?)$/.exec(bytes.toString("latin1", this.at, headerEnd));
    if (!header || parent < 0) throw DECLINED;
    this.nextLine(headerEnd + 1);
    const indent = header[1] ? parent + Number(header[1]) : this.column;
    if (indent <= parent || this.column < indent) throw DECLINED;
    let textEnd = headerEnd;
    for (;;) {
      const lineStart = this.at - Math.max(this.column, 0);
      // Lines of spaces alone have rules of their own.
      for (let at = textEnd + 1; at < lineStart; at++) if (bytes[at] !== Byte.Newline) throw DECLINED;
      if (this.column < indent) {
        const text = bytes.toString("utf8", headerEnd, header[2] === "+" ? lineStart : textEnd + (header[2] ? 0 : 1));
        if (text.includes("\r")) throw DECLINED;
        return text
          .split(`\n${" ".repeat(indent)}`)
          .join("\n")
          .slice(1);
      }
      if ((bytes[this.at] as number) < Byte.Space) throw DECLINED;
      textEnd = bytes.indexOf(Byte.Newline, this.at);
      this.nextLine(textEnd + 1);
    }
  }
}

/** The value of some whole lines, or undefined if they are not in the narrow style. */
export function readBlock(
  bytes: Buffer,
  { start, end }: Span,
  kubernetes: boolean,
  positions: Positions | null = null,
): Json | undefined {
  // The reader's loops stop at line breaks and test for no other end.
  if (end > start && bytes[end - 1] !== Byte.Newline) {
    const closed = Buffer.concat([bytes.subarray(start, end), Buffer.of(Byte.Newline)]);
    return readBlock(closed, { start: 0, end: closed.length }, kubernetes, positions);
  }
  try {
    return new BlockReader(bytes, end, kubernetes, positions).read(start);
  } catch (error) {
    if (error === DECLINED) return undefined;
    throw error;
  }
}
