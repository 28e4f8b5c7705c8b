import type { Finding } from "./result.ts";

/** The first key of the ranking: active above info, then past, then exposed, then the rest. */
export function rankClass({ status, severity }: Pick<Finding, "status" | "severity">): number {
  if (status === "active") return severity === "info" ? 3 : 0;
  return status === "past" ? 1 : 2;
}
