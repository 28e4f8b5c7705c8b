// Rule text to a program. Every mistake in every file is collected before anything is thrown.

import { compareText } from "../base/order.ts";
import { qualifiedId } from "../base/rule-id.ts";
import { constantText, type DeclarationOf, type Expr } from "./ast.ts";
import { Declarations, type ParsedSource } from "./check/declarations.ts";
import { ExpressionChecker, type Watcher } from "./check/expression-checker.ts";
import { checkModel } from "./check/model-checker.ts";
import { checkRule } from "./check/rule-checker.ts";
import { complainInto, type Diagnostic, RuleError, type SourceFile, suggestion } from "./diagnostics.ts";
import { type Code, EMPTY_PROGRAM, LANGUAGE_VERSION, type Program, type Shared } from "./program.ts";
import { parseExpression, parseFile } from "./syntax/parse.ts";

/** For one `log` of a user's pack. It takes an ordinary pattern through 50 MB of lines that hold its literals. */
const MAX_SEARCH_STEPS = 16_000_000;

export interface Pack {
  builtIn: boolean;
  /** `watch` is how an editor learns the types in a file, even if it has mistakes. */
  files: (SourceFile & { shared: boolean; watch?: Watcher })[];
}

const RULE_ID = /^([a-z0-9]+([._-][a-z0-9]+)*\/)?[a-z0-9]+([._-][a-z0-9]+)*$/;
const MAX_ID_LENGTH = 100;

export function isRuleId(text: string): boolean {
  return text.length <= MAX_ID_LENGTH && RULE_ID.test(text);
}

function parseSource(file: Pack["files"][number], diagnostics: Diagnostic[]): ParsedSource {
  const complain = complainInto(diagnostics, file);
  const source = { file, shared: file.shared, watch: file.watch, complain };
  // Read before parsing: a later version's syntax would give misleading mistakes.
  const stated = /^language[ \t]+(\d+)/m.exec(file.text);
  if (!stated || Number(stated[1]) === LANGUAGE_VERSION) return { ...source, ...parseFile(file.text, complain) };
  const span = { start: stated.index, end: stated.index + stated[0].length };
  complain("language", span, `this release reads language ${LANGUAGE_VERSION} only`, "update must-analyze");
  return { ...source, declarations: [], broken: [] };
}

interface NamedRule {
  syntax: DeclarationOf<"rule">;
  source: ParsedSource;
}

function nameRules(pack: Pack, sources: ParsedSource[], taken: Map<string, string>): Map<string, NamedRule> {
  const named = new Map<string, NamedRule>();
  for (const source of sources) {
    for (const syntax of source.declarations) {
      if (syntax.type !== "rule") continue;
      const written = constantText(syntax.id) ?? "";
      const id = pack.builtIn ? written : qualifiedId(written);
      if (!isRuleId(written)) {
        source.complain(
          "rule-id",
          syntax.id,
          "expected an id of lower-case words and dashes",
          'such as "team/disk-full"',
        );
      } else if (taken.has(id)) {
        source.complain("duplicate", syntax.id, `there is already a rule "${id}"`, `first in ${taken.get(id)}`);
      } else {
        taken.set(id, source.file.path);
        named.set(id, { syntax, source });
      }
    }
  }
  return named;
}

/** Adds the packs to a program that is already checked. Throws a RuleError. */
export function compile(packs: Pack[], base: Program = EMPTY_PROGRAM): Program {
  const diagnostics: Diagnostic[] = [];
  const program: Program = {
    rules: [...base.rules],
    defs: { ...base.defs },
    logs: { ...base.logs },
    needs: [...base.needs],
    signs: [...base.signs],
    shared: { ...base.shared },
    sources: { ...base.sources },
  };
  const fileOfRule = new Map(base.rules.map((rule) => [rule.id, rule.file]));
  const parsed = packs.map((pack) => {
    const sources = pack.files.map((file) => parseSource(file, diagnostics));
    return { pack, sources, named: nameRules(pack, sources, fileOfRule) };
  });
  const broken = new Set(parsed.flatMap(({ sources }) => sources.flatMap((source) => source.broken)));

  for (const { pack, sources, named } of parsed) {
    const logsBefore = new Set(Object.keys(program.logs));
    const declarations = new Declarations(sources, program);
    declarations.checkAll();
    const rules = [...named].map(([id, { syntax, source }]) => {
      const resolveRule = (written: Expr): string | null => {
        const text = constantText(written) ?? "";
        const sibling = `${id.slice(0, id.indexOf("/") + 1)}${text}`;
        const found = [sibling, text].find((candidate) => candidate !== id && fileOfRule.has(candidate));
        if (found) return found;
        if (sibling === id || text === id) source.complain("cycle", written, "a rule cannot cause itself");
        else if (!broken.has(text)) {
          source.complain("unknown-rule", written, `there is no rule "${text}"`, suggestion(text, fileOfRule.keys()));
        }
        return null;
      };
      return checkRule(id, syntax, { ...declarations.seenFrom(source), file: source.file, resolveRule });
    });
    for (const source of sources) {
      for (const syntax of source.declarations) {
        if (syntax.type !== "need" && syntax.type !== "service") continue;
        const origin = { file: source.file.path, builtIn: pack.builtIn };
        const { needs, signs } = checkModel(syntax, declarations.seenFrom(source), origin);
        program.needs.push(...needs);
        program.signs.push(...signs);
      }
    }
    const paths = new Set(pack.files.map((file) => file.path));
    const pieces = [...rules, ...Object.values(program.defs), ...program.needs, ...program.signs];
    const modern = pack.builtIn || pieces.some(({ file, uses }) => uses.modern && paths.has(file));
    program.rules.push(...rules.map((rule) => ({ ...rule, modern })));
    for (const { file } of sources) program.sources[file.path] = file.text;
    if (!pack.builtIn) {
      for (const [id, log] of Object.entries(program.logs)) {
        if (!logsBefore.has(id)) log.demand.maxSteps = MAX_SEARCH_STEPS;
      }
      continue;
    }
    // What users' packs can call is kept for good, so the catalog's own working parts stay out of it.
    const isOffered = (name: string, { file, declarations: all }: ParsedSource): boolean =>
      !/\/(internal|model|generic)\//.test(file.path) ||
      all.some((one) => one.type === "service" && one.name.text === name);
    const offered = [...declarations.shared].filter(([name, { source }]) => isOffered(name, source));
    const shared = offered.map(([name, { id, syntax }]): [string, Shared] => [name, { to: syntax.type, id }]);
    program.shared = Object.fromEntries(shared);
  }
  throwAny(diagnostics);
  program.rules.sort((left, right) => compareText(left.id, right.id));
  return program;
}

function throwAny(diagnostics: Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  throw new RuleError(
    diagnostics.sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column),
  );
}

/** One expression, which can use the built-in definitions. Throws a RuleError. */
export function compileExpression(text: string, program: Program): Code {
  const diagnostics: Diagnostic[] = [];
  const file = { path: "<expression>", text };
  const source = { file, shared: false, declarations: [], broken: [], complain: complainInto(diagnostics, file) };
  const checker = new ExpressionChecker(new Declarations([source], program).seenFrom(source));
  const body = parseExpression(text, source.complain);
  if (body) checker.check(body);
  if (!body || diagnostics.length > 0) throw new RuleError(diagnostics);
  return { body, slots: checker.slots, uses: checker.uses };
}
