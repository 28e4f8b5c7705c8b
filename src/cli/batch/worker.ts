// A batch's child process. It analyzes one input at a time and answers with text; only the parent writes files.
import type { AnalyzeOptions } from "../../api/analyze.ts";
import type { RuleSet } from "../../api/rules.ts";
import { UserError } from "../../base/user-error.ts";
import { render } from "../../report/render.ts";
import { analyzeUnder, loadPolicyRules } from "../analysis.ts";
import type { Policy } from "../options/policy.ts";
import { describeError } from "../output/terminal.ts";

export interface Task {
  input: string;
  policy: Policy;
  options: AnalyzeOptions;
  withReport: boolean;
}

export type Answer = { json: string; html: string | null } | { error: string };

export async function serve(): Promise<void> {
  if (!process.send) throw new UserError("this command is started by must-analyze batch");
  let rules: RuleSet | undefined;
  const answer = async ({ input, policy, options, withReport }: Task): Promise<Answer> => {
    try {
      rules ??= await loadPolicyRules(policy);
      const result = await analyzeUnder(policy, [input], { ...options, rules });
      return { json: await render(result, "json"), html: withReport ? await render(result, "html") : null };
    } catch (error) {
      return { error: describeError(error) };
    }
  };
  process.on("message", async (task: Task) => process.send?.(await answer(task)));
  if (process.connected) await new Promise((resolve) => process.once("disconnect", resolve));
  // An orderly exit would wait for a read that is blocked.
  process.kill(process.pid, "SIGKILL");
}
