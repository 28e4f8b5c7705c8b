// What each built-in rule, and each stage around the rules, costs on a cluster of one size.
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { collect } from "../../src/collect/collect.ts";
import { linkFindings } from "../../src/engine/causality/link.ts";
import { describeCluster } from "../../src/engine/cluster.ts";
import { createEvaluator, planOf } from "../../src/engine/diagnose.ts";
import { citeFindings, finishFindings } from "../../src/engine/findings/findings.ts";
import { Graph } from "../../src/engine/model/graph.ts";
import { Knowledge } from "../../src/engine/model/knowledge.ts";
import type { Draft } from "../../src/engine/rules/drafts.ts";
import { runRule } from "../../src/engine/rules/run-rule.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";
import { largeCluster, podLogs, type Size } from "../large-cluster.ts";

export const READING = "(reading the input)";
export const CITING = "(evidence)";
export const LINKING = "(links)";
export const FINISHING = "(conclusions and leads)";

export interface Cost {
  steps: number;
  /** Of CPU time, which other work on the machine disturbs least. */
  seconds: number;
  /** On the clock. It leaves out what V8's compiler and collector do on other cores. */
  elapsed: number;
  findings: number;
  errors: string[];
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** By rule id or stage. A shared definition is charged to the first rule that needs it. */
export async function costsAt(size: Size, logs: number): Promise<Map<string, Cost>> {
  const program = builtInProgram();
  // As JSON, since writing this much YAML takes far longer than the analysis.
  const files = gatherFiles(largeCluster(size), TEST_NOW, (list) => JSON.stringify(list, null, 1));
  const content = await packTar(new Map([...files, ...podLogs(logs, size)]));

  const costs = new Map<string, Cost>();
  let [steps, since, started] = [0, cpuSeconds(), performance.now()];
  const record = (name: string, findings: number, errors: string[]): void => {
    costs.set(name, {
      steps,
      seconds: cpuSeconds() - since,
      elapsed: (performance.now() - started) / 1000,
      findings,
      errors,
    });
    [steps, since, started] = [0, cpuSeconds(), performance.now()];
  };

  const facts = await collect([{ name: "must-gather.tar", content }], planOf(program, program.rules));
  const evaluator = createEvaluator(program, facts);
  record(READING, 0, []);

  const { session } = evaluator;
  const spend = session.spend.bind(session);
  session.spend = (more) => {
    steps += more;
    spend(more);
  };
  const drafts: Draft[] = [];
  for (const rule of program.rules) {
    const { outcome, drafts: judged, young } = runRule(evaluator, rule);
    for (const draft of [...judged, ...young]) drafts.push(draft);
    record(rule.id, judged.length + young.length, outcome.outcome === "error" ? [outcome.reason ?? ""] : []);
  }

  const knowledge = new Knowledge(evaluator);
  const errors: string[] = [];
  const onFailure = ({ id }: { id: string }, error: unknown): unknown => errors.push(`${id}: ${error}`);
  const graph = new Graph(knowledge);
  const cited = citeFindings(graph, drafts, describeCluster(facts).summary);
  record(CITING, cited.length, []);
  linkFindings(graph, cited, onFailure);
  record(LINKING, cited.length, errors);
  const findings = finishFindings(graph, cited, true);
  const failures = knowledge.notes.map(({ message }) => message);
  record(FINISHING, findings.length, failures);
  return costs;
}
