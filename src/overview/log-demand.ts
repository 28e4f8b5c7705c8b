import { anyOf } from "../lang/pattern.ts";
import type { LogDemand } from "../lang/plan.ts";

/** Asks for the lines of a `namespace/pod/container` glob that hold one of the literals. */
export function linesHolding(name: string, glob: string, literals: string[]): LogDemand {
  return { id: `overview:${name}`, source: "pod", globs: [glob], patterns: [anyOf(literals)] };
}
