// Which log a file is, and which demands apply to it.
import { matchesGlob } from "../../base/glob.ts";
import type { LogDemand } from "../../lang/plan.ts";

type Source =
  | { file: string; source: "pod"; namespace: string; pod: string; container: string; previous: boolean; tail: boolean }
  | {
      file: string;
      source: "journal";
      /** Null for a journal of many units, where each line's tag tells. */
      unit: string | null;
      node: string | null;
    };

/** `patterns`: its error lines are folded into patterns. */
export type LogTarget = Source & { patterns?: boolean };

export function appliesToUnit(demand: LogDemand, unit: string): boolean {
  return demand.globs.some((glob) => matchesGlob(glob, unit));
}

/** Picks the demands for a target. Most globs name a namespace, so that part is settled once for each namespace. */
export function demandSelector(demands: readonly LogDemand[]): (target: LogTarget) => LogDemand[] {
  const journals = demands.filter(({ source }) => source === "journal");
  const podGlobs = demands
    .filter(({ source }) => source === "pod")
    .flatMap((demand) =>
      demand.globs.map((glob) => {
        const [namespace = "*", pod = "*", container = "*"] = glob.split("/");
        return { demand, namespace, pod, container };
      }),
    );
  const byNamespace = new Map<string, typeof podGlobs>();
  return (target) => {
    if (target.source === "journal") {
      return journals.filter((demand) => target.unit === null || appliesToUnit(demand, target.unit));
    }
    const globs =
      byNamespace.get(target.namespace) ?? podGlobs.filter(({ namespace }) => matchesGlob(namespace, target.namespace));
    byNamespace.set(target.namespace, globs);
    const fitting = globs.filter(
      ({ pod, container }) => matchesGlob(pod, target.pod) && matchesGlob(container, target.container),
    );
    return [...new Set(fitting.map(({ demand }) => demand))];
  };
}
