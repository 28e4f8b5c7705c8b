// Reads the YAML that people write by hand: waivers and the config. Every value knows its line, so that a mistake is
// an error that points at it. All scalars are read as text: `subject: 0123` and `expires: 2025-01-31` stay as typed.
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { didYouMean } from "./suggest.ts";
import { UserError } from "./user-error.ts";

interface Source {
  file: string;
  document: Document;
  lines: LineCounter;
}

export function parseSettings(text: string, file: string): Setting {
  // Text copied from a web page has no-break spaces, which YAML takes for letters.
  const pasted = text.replaceAll("\u00a0", " ");
  if (/^\s*```/.test(pasted)) throw new UserError(`${file}:1: remove the code fence (\`\`\`) around the YAML`);
  const lines = new LineCounter();
  const document = parseDocument(pasted, { schema: "failsafe", lineCounter: lines, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const message = error.code === "MULTIPLE_DOCS" ? "the file must hold one YAML document" : error.message;
    const { line } = lines.linePos(error.pos[0]);
    const hint = /(^|[\s[,])\*/.test(text.split("\n")[line - 1] ?? "") ? `. ${QUOTE_GLOBS}` : "";
    throw new UserError(`${file}:${line}: ${message}${hint}`);
  }
  return new Setting({ file, document, lines }, "the file", document.contents, 0);
}

const QUOTE_GLOBS = "Put a glob that starts with * in quotes.";

export class Setting {
  /** As `file:line`. */
  readonly where: string;
  private readonly node: unknown;

  constructor(
    private readonly source: Source,
    readonly name: string,
    node: unknown,
    offset: number,
  ) {
    this.where = `${source.file}:${Math.max(1, source.lines.linePos(offset).line)}`;
    this.node = isAlias(node) ? (node.resolve(source.document) ?? this.fail(QUOTE_GLOBS)) : node;
  }

  fail(message: string): never {
    throw new UserError(`${this.where}: ${message}`);
  }

  get isList(): boolean {
    return isSeq(this.node);
  }

  get isMapping(): boolean {
    return isMap(this.node);
  }

  get isEmpty(): boolean {
    if (!isScalar(this.node)) return this.node === null;
    const text = String(this.node.value ?? "").trim();
    return text === "" || (this.node.type === "PLAIN" && /^(~|null)$/i.test(text));
  }

  text(): string {
    if (this.isEmpty) this.fail(`${this.name} has no value`);
    return isScalar(this.node) ? String(this.node.value).trim() : this.fail(`${this.name} must be a single value`);
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    const text = this.text();
    const choice = choices.find((each) => each === text.toLowerCase());
    return (
      choice ??
      this.fail(`${this.name} must be one of ${choices.join(", ")}, not "${text}".${didYouMean(text, choices)}`)
    );
  }

  /** The items of a list; a single value counts as a list of one. */
  items(): Setting[] {
    if (isSeq(this.node)) return this.node.items.map((item) => this.child(this.name, item, item));
    return this.isEmpty ? [] : [this];
  }

  entries(): [string, Setting][] {
    if (this.isEmpty) return [];
    if (!isMap(this.node)) this.fail(`${this.name} must hold "key: value" pairs`);
    return this.node.items.map(({ key, value }) => [String(key), this.child(`"${key}"`, value, key)]);
  }

  fields<Key extends string>(keys: readonly Key[]): Partial<Record<Key, Setting>> {
    const fields: Partial<Record<Key, Setting>> = {};
    for (const [name, value] of this.entries()) {
      const hint = didYouMean(name, keys) || ` The keys are ${keys.join(", ")}.`;
      fields[keys.find((key) => key === name) ?? value.fail(`unknown key "${name}".${hint}`)] = value;
    }
    return fields;
  }

  private child(name: string, node: unknown, place: unknown): Setting {
    return new Setting(this.source, name, node, (isNode(place) && place.range?.[0]) || 0);
  }
}
