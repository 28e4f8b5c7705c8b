// Turns checked expressions into closures. One that uses no variable is evaluated once and remembered,
// so `Node.filter(…)` inside a loop costs nothing after the first time.
import { rememberedByObject } from "../../base/remembering.ts";
import { childrenOf, type Expr, type ExprOf } from "../../lang/ast.ts";
import type { BuiltinName } from "../../lang/builtins.ts";
import { compilePattern } from "../../lang/pattern.ts";
import type { Definition, Program } from "../../lang/program.ts";
import { readField, readItem } from "./fields.ts";
import { format } from "./format.ts";
import { freeVariables } from "./free-variables.ts";
import { compileBuiltin } from "./functions/builtin.ts";
import { compileMethod } from "./methods.ts";
import { compileBinary } from "./operators.ts";
import { type Frame, newFrame, type Run, type Session } from "./session.ts";
import {
  apparentOf,
  Duration,
  EMPTY_LIST,
  List,
  Marked,
  type Proof,
  Regex,
  Unknown,
  type Value,
  WrittenRow,
} from "./values.ts";

function countNodes(expr: Expr): number {
  return childrenOf(expr).reduce((size, child) => size + countNodes(child), 1);
}
const sizeOf = rememberedByObject(countNodes);

/** Long expressions are charged by their size each time a loop or a call runs them. */
const NODES_PER_STEP = 16;

interface Memory {
  value: Value;
  proof: Proof;
  young: boolean;
}

export class Evaluator {
  private readonly compiled = new Map<Expr, Run>();
  private readonly bodies = new Map<Definition, Run>();

  constructor(
    readonly program: Program,
    readonly session: Session,
  ) {}

  /** `file` is where the expression is written. */
  compile(expr: Expr, file: string): Run {
    let run = this.compiled.get(expr);
    if (!run) {
      run = this.translate(expr, file);
      if (expr.type !== "literal" && freeVariables(expr).length === 0) run = this.remembered(run);
      this.compiled.set(expr, run);
    }
    return run;
  }

  /** For a branch: on any one cluster, most are never taken. */
  private compileLater(expr: Expr, file: string): Run {
    if (expr.type === "literal" || expr.type === "member") return this.compile(expr, file);
    let run: Run | undefined;
    return (frame) => {
      run ??= this.compile(expr, file);
      return run(frame);
    };
  }

  private compileAll(exprs: Expr[], file: string): Run[] {
    return exprs.map((each) => this.compile(each, file));
  }

  /** For what runs many times, or never: the body of a method or a definition, or a clause. Compiled at its first run. */
  compileCharged(expr: Expr, file: string): Run {
    let run: Run | undefined;
    let steps = 0;
    return (frame) => {
      if (!run) {
        run = this.compile(expr, file);
        steps = 1 + sizeOf(expr) / NODES_PER_STEP;
      }
      this.session.spend(steps);
      return run(frame);
    };
  }

  /** Evaluates each into `values`, and puts what it read into `proofs` instead of the trail. */
  private evaluateApart(runs: Run[], frame: Frame, into: Frame): Frame {
    const { session } = this;
    for (let index = 0; index < runs.length; index++) {
      const mark = session.mark;
      into.values[index] = runs[index]?.(frame) ?? null;
      into.proofs[index] = session.take(mark);
    }
    return into;
  }

  private remembered(run: Run): Run {
    const { session } = this;
    // Most values have met nothing young, and serve for both.
    let withGrace: Memory | undefined;
    let withoutGrace: Memory | undefined;
    return (frame) => {
      let memory = session.grace ? withGrace : withoutGrace;
      if (!memory) {
        const { mark, youngSeen } = session;
        memory = { value: run(frame), proof: session.take(mark), young: session.youngSeen > youngSeen };
        if (session.grace || !memory.young) withGrace = memory;
        if (!session.grace || !memory.young) withoutGrace = memory;
      }
      if (memory.young) session.youngSeen++;
      session.read(memory.proof);
      return memory.value;
    };
  }

  private translate(expr: Expr, file: string): Run {
    const { session } = this;
    switch (expr.type) {
      case "literal": {
        const { value } = expr;
        return () => value;
      }
      case "duration":
        return () => new Duration(expr.value);
      case "pattern":
        return () => (expr.spec ? new Regex(expr.source, compilePattern(expr.spec)) : null);
      case "template": {
        const parts = this.compileAll(expr.parts, file);
        return (frame) =>
          parts.map((part, index) => (index % 2 === 0 ? part(frame) : format(session, part(frame)))).join("");
      }
      case "list": {
        const items = this.compileAll(expr.items, file);
        return (frame) => {
          const { values, proofs } = this.evaluateApart(items, frame, { values: [], proofs: [] });
          return new List(values, proofs);
        };
      }
      case "record": {
        const names = expr.fields.map((field) => field.name.text);
        const fields = this.compileAll(
          expr.fields.map((field) => field.value),
          file,
        );
        return (frame) => {
          const { values, proofs } = this.evaluateApart(fields, frame, { values: [], proofs: [] });
          return new WrittenRow(names, values, proofs);
        };
      }
      case "name":
        return this.name(expr, this.compileAll(expr.args ?? [], file));
      case "member":
        return this.member(expr, file);
      case "index": {
        const [target, index] = [this.compile(expr.target, file), this.compile(expr.index, file)];
        return (frame) => {
          const [value, position] = [target(frame), index(frame)];
          if (typeof position === "string") return readField(session, value, position);
          if (value instanceof List && typeof position === "number") return readItem(session, value, position);
          return value instanceof Unknown ? value : position instanceof Unknown ? position : null;
        };
      }
      case "method":
        return compileMethod(this, expr, file);
      case "not": {
        const operand = this.compile(expr.operand, file);
        return (frame) => {
          const mark = session.mark;
          const value = operand(frame);
          const proof = session.take(mark);
          if (proof) session.read(new Marked("negated", proof));
          if (value instanceof Unknown && !expr.lenient) return new Unknown(value.gaps, value.apparent !== true);
          return value !== true;
        };
      }
      case "binary":
        return compileBinary(session, expr, this.compile(expr.left, file), this.compile(expr.right, file));
      case "if": {
        const condition = this.compile(expr.condition, file);
        const whenTrue = this.compileLater(expr.whenTrue, file);
        const whenFalse = this.compileLater(expr.whenFalse, file);
        return (frame) => {
          const mark = session.mark;
          const answer = condition(frame);
          if (answer === true) return whenTrue(frame);
          session.forget(mark);
          if (!(answer instanceof Unknown)) return whenFalse(frame);
          return new Unknown(answer.gaps, apparentOf((answer.apparent === true ? whenTrue : whenFalse)(frame)));
        };
      }
    }
  }

  private bodyOf(def: Definition): Run {
    const body = this.bodies.get(def) ?? this.compileCharged(def.body, def.file);
    this.bodies.set(def, body);
    return body;
  }

  private member(expr: ExprOf<"member">, file: string): Run {
    const { session } = this;
    const { watchPath } = session;
    const { text } = expr.field;
    const slot = expr.target.type === "name" && expr.target.binding?.to === "variable" && expr.target.binding.slot;
    // The commonest expression of all, as in `pod.status`.
    if (slot !== false && !watchPath) {
      return (frame) => {
        session.read(frame.proofs[slot]);
        return readField(session, frame.values[slot] ?? null, text);
      };
    }
    const target = this.compile(expr.target, file);
    if (!watchPath || !expr.open) return (frame) => readField(session, target(frame), text);
    return (frame) => {
      const owner = target(frame);
      const value = readField(session, owner, text);
      const emptyForWantOfIt = owner instanceof List && value instanceof List && value.items.length === 0;
      if (value !== null && !(value instanceof Unknown) && !emptyForWantOfIt) watchPath(file, text);
      return value;
    };
  }

  private name({ binding, name }: ExprOf<"name">, args: Run[]): Run {
    const { session, program } = this;
    switch (binding?.to) {
      case "variable": {
        const { slot } = binding;
        return (frame) => {
          session.read(frame.proofs[slot]);
          return frame.values[slot] ?? null;
        };
      }
      case "def": {
        const def = program.defs[binding.id] as Definition;
        let body: Run | undefined;
        return (frame) => {
          body ??= this.bodyOf(def);
          return body(this.evaluateApart(args, frame, newFrame(def.slots)));
        };
      }
      case "log": {
        const log = program.logs[binding.id];
        return () => (log ? session.sources.log(log) : null);
      }
      case "kind": {
        const namespace = name === "kind" ? args[1] : args[0];
        if (!namespace) return () => session.sources.resources(binding.kind);
        return (frame) => {
          const within = namespace(frame);
          if (typeof within === "string") return session.sources.resources(binding.kind, within);
          return within instanceof Unknown ? within : EMPTY_LIST;
        };
      }
      default:
        return compileBuiltin(session, name as BuiltinName, args);
    }
  }
}
