// The definitions and logs of one pack. Each is checked when it is first used, which also finds recursion.
// A name is looked up in its own file, then in the pack's `lib` folder, then among the built-in definitions.
import type { Declaration, DeclarationOf, ExprOf } from "../ast.ts";
import type { Complain, SourceFile } from "../diagnostics.ts";
import type { Program, Shared } from "../program.ts";
import { type Declared, ExpressionChecker, type Surroundings, type Watcher } from "./expression-checker.ts";
import { checkLog, typeOfLog } from "./log-checker.ts";
import { definitionOf } from "./model-checker.ts";

export interface ParsedSource {
  file: SourceFile;
  /** It lies in a `lib` folder, so that the whole pack sees its declarations. */
  shared: boolean;
  declarations: Declaration[];
  broken: string[];
  complain: Complain;
  watch?: Watcher;
}

interface Pending {
  id: string;
  syntax: DeclarationOf<"def" | "log">;
  source: ParsedSource;
  failed?: true;
}

/** Evaluation recurses once per level, so this keeps it far from the end of the stack. */
const MAX_DEPTH = 400;
const MAX_CHAIN = 24;

export class Declarations {
  readonly shared: Map<string, Pending> = new Map();
  private readonly own = new Map<ParsedSource, Map<string, Pending>>();
  private readonly broken: Set<string>;
  private readonly checking: Pending[] = [];

  /** What it checks is added to `program`. */
  constructor(
    sources: ParsedSource[],
    private readonly program: Program,
  ) {
    this.broken = new Set(sources.flatMap((source) => source.broken));
    for (const source of sources) {
      const table = source.shared ? this.shared : new Map<string, Pending>();
      this.own.set(source, table);
      for (const written of source.declarations) {
        const syntax = written.type === "service" ? definitionOf(written) : written;
        if (syntax.type !== "def" && syntax.type !== "log") continue;
        const { name } = syntax;
        const earlier = table.get(name.text)?.source.file.path;
        if (earlier) source.complain("duplicate", name, `\`${name.text}\` is already declared`, `first in ${earlier}`);
        else table.set(name.text, { id: `${source.file.path}#${name.text}`, syntax, source });
      }
    }
  }

  checkAll(): void {
    for (const table of new Set(this.own.values())) {
      for (const pending of table.values()) this.check(pending);
    }
  }

  seenFrom(source: ParsedSource): Surroundings {
    const own = this.own.get(source) ?? this.shared;
    const builtIn = this.program.shared;
    return {
      complain: source.complain,
      watch: source.watch,
      names: () => [...own.keys(), ...this.shared.keys(), ...Object.keys(builtIn)],
      lookUp: (use) => {
        const pending = own.get(use.name) ?? this.shared.get(use.name);
        if (pending) return this.use(pending, use, source.complain);
        if (this.broken.has(use.name)) return "broken";
        return Object.hasOwn(builtIn, use.name) ? this.declared(builtIn[use.name]) : null;
      },
    };
  }

  private use(pending: Pending, use: ExprOf<"name">, complain: Complain): Declared {
    if (this.checking.includes(pending)) {
      const cycle = [...this.checking.slice(this.checking.indexOf(pending)), pending];
      const path = cycle.map(({ syntax }) => syntax.name.text).join(" → ");
      complain("cycle", use, `\`${use.name}\` is defined in terms of itself`, path);
      return "broken";
    }
    if (this.checking.length >= MAX_CHAIN) {
      complain("too-deep", use, `definitions call each other more than ${MAX_CHAIN} deep`);
      return "broken";
    }
    this.check(pending);
    return pending.failed ? "broken" : this.declared({ to: pending.syntax.type, id: pending.id });
  }

  private declared(shared: Shared | undefined): Declared {
    const def = shared && this.program.defs[shared.id];
    if (def) return { to: "def", id: def.id, arity: def.params.length, type: def.returns, depth: def.depth };
    const log = shared && this.program.logs[shared.id];
    return log ? { to: "log", id: log.demand.id, arity: 0, type: typeOfLog(log), depth: 1 } : "broken";
  }

  private check(pending: Pending): void {
    const { id, syntax, source } = pending;
    const { defs, logs } = this.program;
    if (defs[id] || logs[id]) return;
    this.checking.push(pending);
    const around = this.seenFrom(source);
    if (syntax.type === "log") {
      logs[id] = checkLog(id, syntax, around, (defId) => defs[defId]?.body);
    } else {
      const checker = new ExpressionChecker(around);
      for (const param of syntax.params) checker.declare(param, "any");
      const returns = checker.check(syntax.body);
      const { slots, uses, depth } = checker;
      const params = syntax.params.map((param) => param.text);
      defs[id] = {
        id,
        name: syntax.name.text,
        file: source.file.path,
        params,
        body: syntax.body,
        slots,
        uses,
        returns,
        depth,
      };
      if (depth > MAX_DEPTH) {
        pending.failed = true;
        source.complain("too-deep", syntax.name, "this definition is nested too deeply, with those that it calls");
      }
    }
    this.checking.pop();
  }
}
