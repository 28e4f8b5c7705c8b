// What each command that asks one question does before and after it.
import { gapLines, isDoubtful } from "../api/explore/answer-text.ts";
import type { OpenedInput, OpenOptions } from "../api/open.ts";
import { UserError } from "../base/user-error.ts";
import type { Gap } from "../result/answers.ts";
import { openForCommand } from "./open-input.ts";
import { inputPaths } from "./options/input-options.ts";
import { loadPolicy } from "./options/policy.ts";
import type { QuestionFlags } from "./options/question-options.ts";
import { type Outputs, planOutputs } from "./output/destinations.ts";
import { clearProgress } from "./output/progress.ts";
import { sayLine } from "./output/terminal.ts";

export * from "../api/explore/answer-text.ts";

/** As for `oc`, `-o json` prints JSON. No file can be meant, since a file's name needs a suffix. */
export function withOcOutput<Format extends string, Flags extends QuestionFlags<Format>>(
  flags: Flags,
  formats: readonly Format[],
): Flags {
  const format = formats.findLast((name) => flags.output?.includes(name));
  return format ? { ...flags, format, output: flags.output?.filter((target) => target !== format) } : flags;
}

export async function ask<Format extends string, Answer>(
  input: string,
  flags: QuestionFlags<Format>,
  formats: readonly Format[],
  question: (opened: OpenedInput, outputs: Outputs<Format>) => Promise<Answer>,
  options: OpenOptions = {},
): Promise<{ answer: Answer; outputs: Outputs<Format> }> {
  const inputs = [input, ...(flags.with ?? [])];
  const policy = await loadPolicy(flags);
  const outputs = planOutputs(withOcOutput(flags, formats), formats, [...inputPaths(inputs, flags), ...policy.sources]);
  try {
    return { answer: await question(await openForCommand(inputs, flags, { ...options, policy }), outputs), outputs };
  } finally {
    clearProgress();
  }
}

export function sayGaps(gaps: readonly Gap[]): void {
  for (const line of gapLines(gaps)) sayLine(line);
}

/** An empty list would read as "there are none", so it is an error where the input cannot tell. */
export function refuseIfUnknown(found: number, gaps: readonly Gap[]): void {
  if (found > 0 || !isDoubtful(gaps)) return;
  const [first = "", ...others] = gapLines(gaps.toSorted((left, right) => Number(left.minor) - Number(right.minor)));
  for (const line of others) sayLine(line);
  throw new UserError(first.replace(/^incomplete:/, "the input cannot tell:"));
}
