// `rules check` and `rules test`.
import { accessSync, constants, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { counted } from "../../base/plural.ts";
import { UserError } from "../../base/user-error.ts";
import { fieldsKnownTo, misspelledFields } from "../../lang/check/field-spelling.ts";
import { compile } from "../../lang/compile.ts";
import { formatDiagnostic, RuleError } from "../../lang/diagnostics.ts";
import type { Program } from "../../lang/program.ts";
import { builtInProgram } from "../../packs/built-in.ts";
import {
  isBuiltInPath,
  isWithin,
  packageFolder,
  packRootOf,
  readBuiltInPack,
  readPacks,
} from "../../packs/rule-files.ts";
import { printable } from "../../report/escape.ts";
import { describeFinding } from "../../rule-tests/expectations.ts";
import { type CaseReport, TestRun } from "../../rule-tests/run-tests.ts";
import { print, say, sayLine } from "../output/terminal.ts";

const FAILED = 1;

interface Target {
  program: Program;
  /** The program's files that lie under the given paths. */
  files: string[];
  builtIn: boolean;
  locate(file: string): string;
}

/** A pack can keep its rules in folders, as in `rules/etcd/`. */
function holdsRules(folder: string, depth = 2): boolean {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.some(({ name }) => name.endsWith(".rule"))) return true;
  const inner = entries.filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
  return (
    depth > 0 && inner.some(({ name }) => canRead(join(folder, name)) && holdsRules(join(folder, name), depth - 1))
  );
}

function canRead(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function defaultPath(): string {
  const home = packageFolder();
  if (home !== null && resolve(home) === resolve(".")) return join(home, "rules");
  if (holdsRules(".")) return ".";
  if (home === null) throw new UserError("there are no .rule files here. Name a file or a folder.");
  sayLine("there are no .rule files in this folder, so the built-in rules are taken. Name a path for your own.");
  return join(home, "rules");
}

/** The whole pack is compiled, also to test one file, since its rules can link to each other. */
function compileTarget(given: string[]): Target {
  const paths = given.length > 0 ? given.map((path) => path.replace(/\.test\.yaml$/, ".rule")) : [defaultPath()];
  const home = paths.every(isBuiltInPath) ? packageFolder() : null;
  const packs = home === null ? readPacks(paths.map((path) => packRootOf(path) ?? path)) : [readBuiltInPack(home)];
  const program = home === null ? compile(packs, builtInProgram()) : compile(packs);
  const locate = (file: string): string => (home === null ? file : join(home, file));
  const all = packs.flatMap((pack) => pack.files.map((file) => file.path));
  const files = all.filter((file) => paths.some((path) => isWithin(locate(file), path)));
  if (files.length === 0) throw new UserError(`there are no .rule files in ${paths.join(", ")}`);
  return { program, files, builtIn: home !== null, locate };
}

function compileOrFail(paths: string[]): Target | null {
  try {
    return compileTarget(paths);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    say(error.message);
    process.exitCode = FAILED;
    return null;
  }
}

export async function check(paths: string[]): Promise<void> {
  const target = compileOrFail(paths);
  if (!target) return;
  const warnings = target.builtIn
    ? []
    : misspelledFields(target.program, target.files, fieldsKnownTo(builtInProgram()));
  for (const warning of warnings) say(`${formatDiagnostic(warning, "warning")}\n`);
  const doubts = warnings.length > 0 ? `, ${counted(warnings.length, "warning")}` : "";
  const count = target.program.rules.filter((rule) => target.files.includes(rule.file)).length;
  await print(
    `${count} ${target.builtIn ? "built-in " : ""}${count === 1 ? "rule" : "rules"} checked, no mistakes${doubts}\n`,
  );
}

function describeCase({ name, where, problems, findings = [], explanation = "" }: CaseReport): string {
  const failed = problems.length > 0;
  const details = [
    ...problems,
    ...findings.map(describeFinding),
    ...(failed && findings.length === 0 ? [explanation.trimEnd()] : []),
  ];
  return [
    `${failed ? "FAIL" : "ok  "} ${where}: ${name}`,
    ...details.filter(Boolean).map((text) => text.replace(/^/gm, "     ")),
  ].join("\n");
}

export async function test(paths: string[], flags: { verbose?: boolean; strict?: boolean }): Promise<void> {
  const target = compileOrFail(paths);
  if (!target) return;
  const { program, files, builtIn, locate } = target;
  const run = new TestRun(program, locate);
  const strict = flags.strict || builtIn;
  const count = { passed: 0, failed: 0 };
  const show = (text: string): Promise<void> => print(`${printable(text)}\n`);
  const showShortcomings = async (shortcomings: string[]): Promise<void> => {
    for (const shortcoming of shortcomings) await show(`${strict ? "FAIL" : "warning:"} ${shortcoming}`);
    if (strict) count.failed += shortcomings.length;
  };

  const withRules = files.filter((file) => program.rules.some((rule) => rule.file === file));
  for (const file of withRules) {
    const { cases, shortcomings } = await run.testFile(file);
    for (const report of cases) {
      count[report.problems.length > 0 ? "failed" : "passed"]++;
      if (report.problems.length > 0 || flags.verbose) await show(describeCase(report));
    }
    await showShortcomings(shortcomings);
  }
  if (count.failed === 0 && withRules.length > 0) {
    // Built-in definitions outside `lib` serve the overview and upgrade-check, and no rule's test reaches them.
    const shared = files.filter((file) => !withRules.includes(file) && (!builtIn || file.startsWith("rules/lib/")));
    await showShortcomings(shared.flatMap((file) => run.unreadIn(file)));
  }
  await show(`${count.passed} passed, ${count.failed} failed`);
  if (count.failed > 0 || count.passed === 0) process.exitCode = FAILED;
}
