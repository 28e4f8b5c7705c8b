// `rules new --from`: a rule and its tests from what an input shows. A draft is given out only after it has fired on
// that input and passed its tests.
import type { Input } from "../archive/entry.ts";
import { counted } from "../base/plural.ts";
import { UserError } from "../base/user-error.ts";
import type { Facts } from "../collect/facts.ts";
import { diagnose, planOf } from "../engine/diagnose.ts";
import { compile } from "../lang/compile.ts";
import { EMPTY_PROGRAM, planFor, type Rule } from "../lang/program.ts";
import type { Finding, Lead, Result } from "../result/result.ts";
import { type Clue, cluesBehind, isLogLine } from "../rule-drafts/clues.ts";
import { fieldSketch } from "../rule-drafts/field-sketch.ts";
import { type PatternChoice, searchByEvidence, searchByPattern } from "../rule-drafts/line-search.ts";
import { alertSketch, eventSketch, lineSketch } from "../rule-drafts/record-sketches.ts";
import { type Context, ruleText, type Sketch, testsText } from "../rule-drafts/sketch.ts";
import { readCases } from "../rule-tests/cases.ts";
import { runCase } from "../rule-tests/run-case.ts";
import { findingNamed } from "./findings.ts";
import { type OpenOptions, readerOf } from "./open.ts";
import type { Reader } from "./reader.ts";

/** A finding is named by its id, its number in the report or its rule. Leads count from 1. */
export type DraftSource = PatternChoice | { finding: string; lead?: number };

export interface RuleDraft {
  rule: string;
  tests: string;
  origin: string;
  /** What it finds in the input. */
  messages: string[];
  /** How many other findings lie beneath those. */
  explains: number;
}

const FILE = "draft.rule";

function partOf(finding: Finding, lead: number | undefined): Pick<Lead, "text" | "evidence"> {
  const { message, evidence, leads = [] } = finding;
  const chosen = lead === undefined ? { text: message, evidence } : leads[lead - 1];
  if (!chosen) throw new UserError(`there is no lead ${lead}: this finding has ${counted(leads.length, "lead")}`);
  return chosen;
}

async function cluesOf(reader: Reader, source: DraftSource): Promise<{ clues: Clue[]; facts: Facts; message: string }> {
  if ("pattern" in source) {
    const { plan, cluesIn } = searchByPattern(source);
    const facts = await reader.facts(plan);
    return { clues: cluesIn(facts), facts, message: "" };
  }
  const analysis = await reader.analysis();
  const { text, evidence } = partOf(findingNamed(analysis.result, source.finding), source.lead);
  const searches = evidence.map((one) => (isLogLine(one) ? searchByEvidence(analysis.facts, one) : null));
  const plans = searches.flatMap((search) => search?.plan ?? []);
  const facts = await reader.facts(planFor(EMPTY_PROGRAM, [], plans));
  const clues = evidence.flatMap((one, index) =>
    isLogLine(one) ? (searches[index]?.cluesIn(facts) ?? []) : cluesBehind(facts, one),
  );
  return { clues, facts, message: text };
}

function sketchOf(context: Context, clue: Clue): Sketch | null {
  switch (clue.type) {
    case "line":
      return lineSketch(context, clue.line, clue.phrases);
    case "event":
      return eventSketch(context, clue.event);
    case "alert":
      return alertSketch(context, clue.alert);
    case "field":
      return fieldSketch(context, clue);
  }
}

function countBeneath({ findings }: Result, causes: Finding[]): number {
  const reached = new Set(causes.map(({ id }) => id));
  for (const id of reached) for (const one of findings) if (one.causedBy.includes(id)) reached.add(one.id);
  return reached.size - causes.length;
}

/** Null if the draft fails a test, or finds nothing in the input. */
async function tryOut(reader: Reader, id: string, sketch: Sketch): Promise<RuleDraft | null> {
  const [text, tests] = [ruleText(id, sketch), testsText(sketch)];
  const { program: others, selected } = await reader.rules();
  const program = compile([{ builtIn: false, files: [{ path: FILE, text, shared: false }] }], others);
  const rule = program.rules.find(({ file }) => file === FILE) as Rule;
  for (const testCase of readCases(tests, "draft.test.yaml")) {
    if ((await runCase(program, rule, testCase)).problems.length > 0) return null;
  }
  const facts = await reader.facts(planOf(program, [rule]));
  const { result } = diagnose(program, [...selected, rule], facts, { grace: reader.options.grace });
  const found = result.findings.filter((finding) => finding.rule === rule.id);
  if (found.length === 0) return null;
  const messages = found.map(({ message }) => message);
  return { rule: text, tests, origin: sketch.origin, messages, explains: countBeneath(result, found) };
}

export async function draftRule(
  id: string,
  inputs: Input[],
  source: DraftSource,
  options: OpenOptions,
): Promise<RuleDraft> {
  // The tests are anonymized whatever the options say.
  const reader = await readerOf(inputs, { ...options, once: true, anonymize: true });
  const { clues, facts, message } = await cluesOf(reader, source);
  const context = { now: facts.now, message, mask: (await reader.mask()) as Context["mask"] };
  const sketches = clues.flatMap((clue) => sketchOf(context, clue) ?? []);
  for (const sketch of sketches.sort((a, b) => Number(b.hasWords) - Number(a.hasWords))) {
    const draft = await tryOut(reader, id, sketch);
    if (draft) return options.anonymize ? { ...draft, messages: draft.messages.map(context.mask) } : draft;
  }
  const what = "pattern" in source ? "that line" : `this ${source.lead === undefined ? "finding" : "lead"}`;
  throw new UserError(
    `no rule can be drafted from ${what}: it has no words or value that another cluster would show too. ` +
      "Choose another --finding, --lead or --pattern, or leave out --from to start from an example.",
  );
}
