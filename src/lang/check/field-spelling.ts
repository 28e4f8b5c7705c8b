// Kubernetes objects have no schema here, so a mistyped field reads as null. A name that no built-in rule uses, and that
// is one slip of the keyboard away from one that they do use, earns a warning.
import { isOneSlipApart } from "../../base/suggest.ts";
import type { ExprOf } from "../ast.ts";
import { complainInto, type Diagnostic } from "../diagnostics.ts";
import type { Program } from "../program.ts";

const COMMON =
  `apiVersion kind metadata spec status name namespace labels annotations creationTimestamp deletionTimestamp
  finalizers ownerReferences generation conditions type reason message lastTransitionTime phase replicas selector template
  containers initContainers containerStatuses image resources requests limits volumes nodeName restartCount`.split(
    /\s+/,
  );

/** Short names lie too close to each other. */
const SHORTEST = 4;

/** The fields that are read of values whose shape is not known, anywhere in some checked syntax. */
export function openFieldsIn(syntax: unknown, found: ExprOf<"member">["field"][] = []): ExprOf<"member">["field"][] {
  if (typeof syntax !== "object" || syntax === null) return found;
  for (const part of Object.values(syntax)) openFieldsIn(part, found);
  const expr = syntax as ExprOf<"member">;
  if (expr.type === "member" && expr.open) found.push(expr.field);
  return found;
}

const piecesOf = ({ rules, defs, needs }: Program): { file: string }[] => [...rules, ...Object.values(defs), ...needs];

export function fieldsKnownTo(program: Program): Set<string> {
  return new Set([...COMMON, ...openFieldsIn(piecesOf(program)).map(({ text }) => text)]);
}

/** `port` and `ports` are both real, and so are `clusterIP` and `clusterID`. */
function mayBothExist(left: string, right: string): boolean {
  const stem = (word: string): string => word.replace(/(?:[A-Z]{2,}s?|\d+|[sdr])$/, "");
  return stem(left) === stem(right) && !COMMON.includes(right);
}

export function fieldMeant(field: string, known: ReadonlySet<string>): string | null {
  if (known.has(field) || field.length < SHORTEST) return null;
  const isSlip = (other: string): boolean =>
    other.toLowerCase() === field.toLowerCase() ||
    (isOneSlipApart(field, other) && !mayBothExist(field, other) && (field.length > 5 || COMMON.includes(other)));
  return [...known].find(isSlip) ?? null;
}

export function misspelledFields(program: Program, files: string[], known: ReadonlySet<string>): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  for (const path of files) {
    const text = program.sources[path] ?? "";
    const complain = complainInto(warnings, { path, text });
    for (const field of openFieldsIn(piecesOf(program).filter(({ file }) => file === path))) {
      const meant = fieldMeant(field.text, known);
      const message = `\`${field.text}\` may be mistyped, and a field that is not there reads as null`;
      if (meant) complain("unknown-field", field, message, `did you mean \`${meant}\`?`);
    }
  }
  return warnings;
}
