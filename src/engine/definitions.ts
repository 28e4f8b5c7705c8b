// The definitions of one built-in rule file, for code that takes its knowledge of OpenShift from there.
import type { ScanPlan } from "../lang/plan.ts";
import { type Definition, type Program, planFor } from "../lang/program.ts";
import { seenOf } from "./evaluate/compare.ts";
import type { Evaluator } from "./evaluate/evaluator.ts";
import { newFrame } from "./evaluate/session.ts";
import { Duration, List, Place, Regex, Row, Time, Unknown, type Value, Version } from "./evaluate/values.ts";

export function definitionsIn(program: Program, file: string): Definition[] {
  return Object.values(program.defs).filter((definition) => definition.file === file);
}

export function definitionNamed(program: Program, file: string, name: string): Definition {
  const definition = program.defs[`${file}#${name}`];
  if (!definition) throw new Error(`${file} does not define ${name}`);
  return definition;
}

/** All that the definitions of these files read. */
export function planForFiles(program: Program, files: readonly string[]): ScanPlan {
  return planFor(
    program,
    files.flatMap((file) => definitionsIn(program, file)),
  );
}

/** Each call has the budget of one rule, and throws OverBudget past it. */
export function valueOfDefinition(evaluator: Evaluator, { body, file, slots }: Definition, args: Value[] = []): Value {
  evaluator.session.restart();
  const frame = newFrame(slots);
  frame.values.splice(0, args.length, ...args);
  return evaluator.compile(body, file)(frame);
}

export function fieldOf(record: Value, field: string): Value {
  return record instanceof Row ? record.get(field, () => {}) : null;
}

/** A value as plain data that is not yet redacted. Times and durations are milliseconds, and a pattern is its source. */
export function plainData(value: Value): unknown {
  const seen = seenOf(value);
  if (seen instanceof Unknown) return null;
  if (seen instanceof List) return seen.items.map(plainData);
  if (seen instanceof Row) return Object.fromEntries(seen.fields.map((name) => [name, plainData(fieldOf(seen, name))]));
  if (seen instanceof Place) return seen.data;
  if (seen instanceof Time) return seen.at;
  if (seen instanceof Duration) return seen.length;
  if (seen instanceof Version) return seen.text;
  return seen instanceof Regex ? seen.source : seen;
}
