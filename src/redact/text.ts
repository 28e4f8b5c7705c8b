import { findUnderColours } from "./colours.ts";
import { ENCODING_HINT, findEncoded } from "./encodings.ts";
import { findPairs, NAME_HINT } from "./pairs.ts";
import { findShapes, SHAPE_HINT } from "./shapes.ts";
import { MARK, maskSpans, type Span } from "./spans.ts";
import { findInStatements, STATEMENT_HINT } from "./statements.ts";

const HAS_NAME = new RegExp(NAME_HINT, "i");
const HAS_SHAPE = new RegExp(`${SHAPE_HINT}|PRIVATE KEY`, "i");
const MAX_ENCODINGS = 4;
const MAX_ROUNDS = 8;

export function findSecrets(text: string, depth = 0): Span[] {
  return findUnderColours(text, (plain) => findInPlainText(plain, depth));
}

function findInPlainText(text: string, depth: number): Span[] {
  const holdsSecret = (decoded: string): boolean => findSecrets(decoded, depth + 1).length > 0;
  return [
    ...(HAS_NAME.test(text) ? findPairs(text) : []),
    ...(HAS_SHAPE.test(text) ? findShapes(text) : []),
    ...(STATEMENT_HINT.test(text) ? findInStatements(text) : []),
    ...(depth < MAX_ENCODINGS && ENCODING_HINT.test(text) ? findEncoded(text, holdsSecret) : []),
  ];
}

/** The text with each secret replaced by `[REDACTED]`. */
export function redact(text: string): string {
  let current = text;
  // A mark can change how its neighbours read, so the search is repeated until it finds nothing new.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const spans = findSecrets(current);
    const masked = spans.length === 0 ? current : maskSpans(current, spans);
    if (masked === current) return current;
    current = masked;
  }
  return MARK;
}

/** A copy of plain data in which every string is redacted. */
export function redactedCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) => (typeof value === "string" ? redact(value) : value));
}
