// The input of a command that asks one question, under the rules and the config file that apply.
import type { OpenedInput, OpenOptions } from "../api/open.ts";
import { type InputFlags, inputOptions } from "./options/input-options.ts";
import { loadPolicy, type Policy } from "./options/policy.ts";
import type { PolicyFlags } from "./options/policy-options.ts";
import { tuneRuntime } from "./startup/tune-runtime.ts";

export async function openOptionsOf(flags: InputFlags, policy: Policy): Promise<OpenOptions> {
  const { places, selection, severities, grace, anonymize } = policy;
  const choosesRules = places.size > 0 || Object.values(selection).some((list) => list.length > 0);
  const rules = choosesRules
    ? await (await import("./analysis.ts")).loadPolicyRules({ ...policy, gate: {} })
    : undefined;
  return { ...inputOptions(flags), rules, severities, grace, anonymize };
}

export async function openForCommand(
  inputs: string[],
  flags: InputFlags & PolicyFlags,
  { policy, ...more }: OpenOptions & { policy?: Policy } = {},
): Promise<OpenedInput> {
  const options = await openOptionsOf(flags, policy ?? (await loadPolicy(flags)));
  const { open } = await import("../api/open.ts");
  tuneRuntime();
  return open(inputs, { ...options, once: true, ...more });
}
