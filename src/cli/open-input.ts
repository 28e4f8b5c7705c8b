// The input of a command that asks one question, under the rules and the config file that apply.
import type { OpenedInput, OpenOptions } from "../api/open.ts";
import { type InputFlags, inputOptions } from "./options/input-options.ts";
import { loadPolicy, type Policy } from "./options/policy.ts";
import type { PolicyFlags } from "./options/policy-options.ts";

export async function openForCommand(
  inputs: string[],
  flags: InputFlags & PolicyFlags,
  more: OpenOptions & { policy?: Policy } = {},
): Promise<OpenedInput> {
  const policy = { ...(more.policy ?? (await loadPolicy(flags))), gate: {} };
  const { open } = await import("../api/open.ts");
  const choosesRules = policy.places.size > 0 || Object.values(policy.selection).some((list) => list.length > 0);
  return open(inputs, {
    ...inputOptions(flags),
    rules: choosesRules ? await (await import("./analysis.ts")).loadPolicyRules(policy) : undefined,
    severities: policy.severities,
    grace: policy.grace,
    anonymize: policy.anonymize,
    once: true,
    ...more,
  });
}
