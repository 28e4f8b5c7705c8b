// Reading the tree that Prometheus's own grammar gives.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@prometheus-io/lezer-promql";
import { RE2JS } from "re2js";
import { Undecided } from "./vector.ts";

export interface Syntax {
  /** As the grammar names it, such as `BinaryExpr`. */
  type: string;
  text: string;
  parts: Syntax[];
}

/** Over ten times the longest published query. It also bounds how deep a query can nest. */
const MAX_QUERY_LENGTH = 16_384;
const MAX_DEPTH = 200;

export function parseQuery(query: string): Syntax {
  if (query.length > MAX_QUERY_LENGTH) throw new Undecided(`the query is longer than ${MAX_QUERY_LENGTH} characters`);
  const read = (node: SyntaxNode, depth: number): Syntax => {
    if (node.type.isError) throw new Undecided(`the query is not valid PromQL at character ${node.from + 1}`);
    if (depth > MAX_DEPTH) throw new Undecided("the query is nested too deeply");
    const parts: Syntax[] = [];
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (child.name !== "LineComment") parts.push(read(child, depth + 1));
    }
    return { type: node.name, text: query.slice(node.from, node.to), parts };
  };
  return read(parser.parse(query).topNode, 0).parts[0] as Syntax;
}

export function part(syntax: Syntax | undefined, ...types: string[]): Syntax | undefined {
  return syntax?.parts.find(({ type }) => types.includes(type));
}

export function unsupported(what: string): never {
  throw new Undecided(`the query uses ${what}, which cannot be evaluated on a gather`);
}

export function stringOf({ text }: Syntax): string {
  const body = text.slice(1, -1);
  if (text.startsWith("`")) return body;
  return body.replace(/\\(.)/gs, (sequence, character: string) =>
    `\\"'`.includes(character) ? character : unsupported(`the escape ${sequence}`),
  );
}

export function labelNames(list: Syntax | undefined): string[] {
  return (list?.parts ?? []).map((name) => (name.type === "LabelName" ? name.text : stringOf(name)));
}

/** Prometheus matches a pattern against the whole value. */
export function compileRegex(source: string): RE2JS {
  try {
    return RE2JS.compile(source);
  } catch {
    throw new Undecided(`the pattern ${source} is not valid`);
  }
}
