// Grades the captures in a folder, and counts the rules that have fired on what real programs wrote.
import { existsSync } from "node:fs";
import type { Result } from "../../src/result/result.ts";
import { captureOf } from "./faults/all.ts";
import type { Fault } from "./faults/fault.ts";
import { grade } from "./grade.ts";

function outline({ findings }: Result): string[] {
  const ruleOf = (id: string): string | undefined => findings.find((finding) => finding.id === id)?.rule;
  return findings.map(
    ({ rule, severity, status, causedBy, message }) =>
      `${rule} (${severity}, ${status}) < ${causedBy.map(ruleOf).join(", ") || "root"}: ${message}`,
  );
}

/** Returns whether every answer was right. */
export async function printScores(folder: string, faults: Fault[], verbose: boolean): Promise<boolean> {
  const states = faults.flatMap((fault) => [
    { fault, name: fault.name, capture: captureOf(folder, fault, "injected"), causes: fault.causes },
    ...(fault.repair
      ? [{ fault, name: `${fault.name}, repaired`, capture: captureOf(folder, fault, "repaired"), causes: {} }]
      : []),
  ]);
  const scores = { broken: { right: 0, all: 0 }, sound: { right: 0, all: 0 } };
  const fired = new Set<string>();
  for (const { fault, name, capture, causes } of states) {
    const score = Object.keys(causes).length > 0 ? scores.broken : scores.sound;
    score.all++;
    if (!existsSync(capture)) {
      console.log(`WRONG  ${name}: ${capture} is missing`);
      continue;
    }
    const { result, mistakes } = await grade(capture, causes);
    const isRight = mistakes.length === 0;
    console.log(isRight ? `right  ${name}` : `WRONG  ${name}: ${mistakes.join("; ")}`);
    if (verbose || !isRight) for (const line of outline(result)) console.log(`         ${line}`);
    if (!isRight) continue;
    score.right++;
    if (!fault.faked) for (const { rule } of result.findings) fired.add(rule);
  }
  const { broken, sound } = scores;
  console.log(`\nThe true causes come first and are the only roots: ${broken.right} of ${broken.all}`);
  console.log(`A healthy or repaired cluster passes the gate: ${sound.right} of ${sound.all}`);
  console.log(`${fired.size} rules fired in right answers on real data: ${[...fired].sort().join(", ")}`);
  return broken.right === broken.all && sound.right === sound.all;
}
