import { setFlagsFromString } from "node:v8";

/** Each flag as it is set, and as V8 has it by default. Node 22 has no `--interrupt-budget`. */
export const RUNTIME_FLAGS: readonly { tuned: string; usual: string }[] = process.versions.node.startsWith("20.")
  ? [
      { tuned: "--interrupt-budget=400000", usual: "--interrupt-budget=67584" },
      { tuned: "--max-inlined-bytecode-size-cumulative=100", usual: "--max-inlined-bytecode-size-cumulative=920" },
    ]
  : [{ tuned: "--no-turbo-inlining", usual: "--turbo-inlining" }];

/**
 * An analysis is over before most optimized code has paid for itself: left alone, V8's compiler takes a third of the
 * run's processor time. This is for the command alone, since a library must leave its host's settings as they are.
 * Call it after the imports: once a flag has changed, Node's own modules load without their code cache.
 */
export function tuneRuntime(): void {
  for (const { tuned } of RUNTIME_FLAGS) setFlagsFromString(tuned);
}
