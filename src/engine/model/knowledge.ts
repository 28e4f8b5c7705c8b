// The engine knows no wording and no part of OpenShift. Where it needs such knowledge, it calls a definition in
// rules/model or rules/generic/lib by its name.
import { rememberedByObject } from "../../base/remembering.ts";
import type { Expr } from "../../lang/ast.ts";
import type { Definition, Program } from "../../lang/program.ts";
import type { Note } from "../../result/result.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import { readField } from "../evaluate/fields.ts";
import { newFrame } from "../evaluate/session.ts";
import { apparentOf, asList, type Place, Time, type Value } from "../evaluate/values.ts";
import { objectsIn } from "../rules/drafts.ts";

export const QUESTIONS = [
  "is_healthy",
  "objects_named_in",
  "operators_of",
  "error_class",
  "read_error",
  "tells_nothing",
  "activity_explaining",
] as const;
export type Question = (typeof QUESTIONS)[number];

const isAnswer = ({ name, file }: Definition): boolean =>
  QUESTIONS.some((question) => question === name) && /^rules\/(model|generic\/lib)\//.test(file);

/** Rule tests and batches ask once for every input, and there are many definitions. */
const answersAmong = rememberedByObject((defs: Program["defs"]) => Object.values(defs).filter(isAnswer));

export const answersIn = ({ defs }: Program): Definition[] => answersAmong(defs);

export class Knowledge {
  /** By file: why a part of the model could not be evaluated. That file is not tried again. */
  private readonly failures: Map<string, string> = new Map();
  private readonly answers: Map<string, Definition>;

  constructor(readonly evaluator: Evaluator) {
    this.answers = new Map(answersIn(evaluator.program).map((def) => [def.name, def]));
  }

  /** When the install finished, or 0. What began before that was there while the cluster worked. */
  get installed(): number {
    const installed = this.field(this.evaluator.session.sources.cluster, "installed");
    return installed instanceof Time ? installed.at : 0;
  }

  get isInstalling(): boolean {
    return this.field(this.evaluator.session.sources.cluster, "phase") === "installing";
  }

  get notes(): Note[] {
    return [...this.failures].map(([file, reason]) => ({
      code: "model-failed",
      file,
      message: `This part of the causal model could not be evaluated, so some links may be missing: ${reason}.`,
    }));
  }

  /** With a budget of its own. Null if it fails. */
  evaluate(
    expr: Expr,
    { file, slots, builtIn }: { file: string; slots: number; builtIn?: boolean },
    args: Value[],
  ): Value {
    if (this.failures.has(file)) return null;
    const frame = newFrame(slots);
    frame.values.splice(0, args.length, ...args);
    const { evaluator } = this;
    try {
      return apparentOf(evaluator.session.apart(builtIn === false, () => evaluator.compile(expr, file)(frame)));
    } catch (error) {
      this.failures.set(file, error instanceof Error ? error.message : String(error));
      return null;
    }
  }

  ask(question: Question, ...args: Value[]): Value {
    const def = this.answers.get(question);
    return def ? this.evaluate(def.body, def, args) : null;
  }

  objects(value: Value): Place[] {
    const { session } = this.evaluator;
    return session.apart(false, () => objectsIn(session, value));
  }

  field(record: Value, name: string): Value {
    return apparentOf(readField(this.evaluator.session, record, name));
  }

  texts(value: Value): string[] {
    return asList(value).items.filter((item) => typeof item === "string");
  }
}
