import type { PoolRow } from "../../result/overview.ts";
import type { Result } from "../../result/result.ts";
import type { Limits } from "./limits.ts";
import { clip, counted, listed } from "./words.ts";

/** A sentence on what a running update waits for, as far as the operators and pools tell. */
export function updateWaitOf({ cluster, overview }: Result, limits: Limits): string | null {
  if (cluster.phase !== "updating") return null;
  const behind = overview.operators.filter(({ version }) => cluster.version !== null && version !== cluster.version);
  const working = behind.filter(({ progressing, degraded, available }) => progressing || degraded || !available);
  const next = working.length > 0 ? working : behind;
  const names = next.map(({ name }) => name);
  const pools = overview.pools.filter(({ updating }) => updating);
  const waits = [
    next.length > 0 && `the ${next.length === 1 ? "operator" : "operators"} ${listed(names, limits.items)}`,
    pools.length > 0 && `the ${pools.length === 1 ? "pool" : "pools"} ${listed(pools.map(poolProgress), limits.items)}`,
  ].filter((wait) => wait !== false);
  if (waits.length === 0) return "An update is in progress. The data does not show what it waits for.";
  const later = behind.length - next.length;
  const rest = later > 0 ? ` ${counted(later, "more operator has", "more operators have")} yet to start.` : "";
  return clip(`The update waits for ${waits.join(", and for ")}.${rest}`, limits.text);
}

function poolProgress({ name, updated, machines }: PoolRow): string {
  return updated === null || machines === null ? name : `${name} (${updated} of ${counted(machines, "node")} updated)`;
}
