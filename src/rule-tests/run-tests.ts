// Runs the tests beside rule files, and says what a rule's tests still lack.
import { existsSync } from "node:fs";
import { UserError } from "../base/user-error.ts";
import type { Program, Rule } from "../lang/program.ts";
import { readRuleFile } from "../packs/rule-files.ts";
import { findRule } from "../packs/select.ts";
import type { Outcome } from "../result/result.ts";
import { readCases, type TestCase } from "./cases.ts";
import { type CaseRun, runCase } from "./run-case.ts";
import { textIn } from "./scenario.ts";
import { unreadPaths } from "./unread-paths.ts";

export interface CaseReport extends Partial<CaseRun> {
  name: string;
  where: string;
  problems: string[];
}

export interface FileReport {
  file: string;
  cases: CaseReport[];
  /** Failures for a built-in rule, warnings for others. */
  shortcomings: string[];
}

const NEEDED_CASES: [Outcome, string][] = [
  ["found", "a hit"],
  ["clear", "a near miss"],
  ["unknown", "missing data"],
];

export class TestRun {
  /** By file: the fields that some case found. */
  private readonly fieldsFound = new Map<string, Set<string>>();

  /** `locate` gives the place on disk of one of the program's files. */
  constructor(
    private readonly program: Program,
    private readonly locate: (file: string) => string,
  ) {}

  async testFile(file: string): Promise<FileReport> {
    const rules = this.program.rules.filter((rule) => rule.file === file);
    const testFile = `${file.replace(/\.rule$/, "")}.test.yaml`;
    if (!existsSync(this.locate(testFile)))
      return { file, cases: [], shortcomings: [`${file}: there are no tests in ${testFile}`] };
    const cases: CaseReport[] = [];
    const covered = new Set<string>();
    const attempt = async (place: Pick<TestCase, "name" | "where">, work: () => Promise<void>): Promise<void> => {
      try {
        await work();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        cases.push({ name: place.name, where: place.where, problems: [error.message] });
      }
    };
    await attempt({ name: "the file cannot be read", where: testFile }, async () => {
      for (const testCase of readCases(readRuleFile(this.locate(testFile)), testFile)) {
        await attempt(testCase, async () => {
          const rule = ruleOf(testCase, rules);
          covered.add(`${rule.id} ${testCase.fields.expect}`);
          const run = await runCase(this.program, rule, testCase, (source, field) => this.found(source).add(field));
          cases.push({ name: testCase.name, where: testCase.where, ...run });
        });
      }
    });
    const lacking = rules.flatMap(({ id }) =>
      NEEDED_CASES.filter(([outcome]) => !covered.has(`${id} ${outcome}`)).map(
        ([outcome, what]) => `${testFile}: ${id} has no case for ${what} (expect: ${outcome})`,
      ),
    );
    const failed = cases.some((each) => each.problems.length > 0);
    return { file, cases, shortcomings: failed ? [] : [...lacking, ...this.unreadIn(file)] };
  }

  /** For a file of shared definitions, ask once every rule has been tested. */
  unreadIn(file: string): string[] {
    return unreadPaths(this.program, file, this.found(file));
  }

  private found(file: string): Set<string> {
    const fields = this.fieldsFound.get(file) ?? new Set<string>();
    this.fieldsFound.set(file, fields);
    return fields;
  }
}

function ruleOf({ fields }: TestCase, rules: Rule[]): Rule {
  const [only] = rules;
  if (fields.rule === undefined && only && rules.length === 1) return only;
  return findRule(rules, textIn(fields.rule, "`rule`, which says which of the file's rules this case tests,"));
}
