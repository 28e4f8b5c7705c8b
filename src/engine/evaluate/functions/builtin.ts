// Calls a built-in function. Most take what was seen, and are unknown if an argument is.
import type { BuiltinName } from "../../../lang/builtins.ts";
import { seenOf } from "../compare.ts";
import type { Run, Session } from "../session.ts";
import { isUndecided, Unknown, type Value } from "../values.ts";
import { LIST_FUNCTIONS } from "./lists.ts";
import { DOUBT_FUNCTIONS } from "./missing-data.ts";
import { MODEL_FUNCTIONS } from "./model.ts";
import { NUMBER_FUNCTIONS } from "./numbers.ts";
import { OBJECT_FUNCTIONS } from "./objects.ts";
import { ONSET_FUNCTIONS } from "./onset.ts";
import { SOURCE_FUNCTIONS } from "./sources.ts";
import { TEXT_FUNCTIONS } from "./text.ts";

export type Builtin = (session: Session, ...args: Value[]) => Value;

// `kind(…)` is resolved by the checker.
const FUNCTIONS: Record<Exclude<BuiltinName, "kind" | "uncited">, Builtin> = {
  ...SOURCE_FUNCTIONS,
  ...DOUBT_FUNCTIONS,
  ...NUMBER_FUNCTIONS,
  ...ONSET_FUNCTIONS,
  ...MODEL_FUNCTIONS,
  ...LIST_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  ...OBJECT_FUNCTIONS,
};

/** These deal with doubt themselves. */
const SEE_DOUBT = new Set<BuiltinName>(["optional", "collected", "age", "time", "round", "has_lasted", "or_earlier"]);

function withoutProof(session: Session, run: Run): Run {
  return (frame) => {
    const { mark } = session;
    const value = run(frame);
    session.forget(mark);
    return value;
  };
}

export function compileBuiltin(session: Session, name: BuiltinName, args: Run[]): Run {
  if (name === "uncited") return withoutProof(session, args[0] as Run);
  const builtin = FUNCTIONS[name as keyof typeof FUNCTIONS];
  const seesDoubt = SEE_DOUBT.has(name);
  const inDoubt = (values: Value[]): Value =>
    values.find((value) => value instanceof Unknown) ?? builtin(session, ...values.map(seenOf));
  const [first] = args;
  if (first && args.length === 1) {
    return (frame) => {
      const value = first(frame);
      return seesDoubt || !isUndecided(value) ? builtin(session, value) : inDoubt([value]);
    };
  }
  return (frame) => {
    const values = args.map((arg) => arg(frame));
    return seesDoubt || !values.some(isUndecided) ? builtin(session, ...values) : inDoubt(values);
  };
}
