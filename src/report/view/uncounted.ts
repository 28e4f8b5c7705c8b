// What looks wrong in a cluster that has no active problem: firing alerts and pods that are not ready, each with the
// reason why it does not count. A reader who knows of them would otherwise distrust the verdict, or trust it too far.
import { groupBy } from "../../base/order.ts";
import { MINUTE, parseTime } from "../../base/time.ts";
import { type AlertRow, asksForAction, type PodRow } from "../../result/overview.ts";
import type { Result } from "../../result/result.ts";
import { isProblem } from "../../result/verdict.ts";
import type { Limits } from "./limits.ts";
import { updateWaitOf } from "./update.ts";
import { clip, counted, listed } from "./words.ts";

export interface Uncounted {
  table: "alerts" | "pods";
  /** Such as `3 pods are not ready`. */
  what: string;
  /** A sentence on why they do not change the verdict. */
  why: string;
  names: string;
}

const NEW_POD_MINUTES = 15;

export function uncountedOf(result: Result, limits: Limits): Uncounted[] {
  if (result.findings.some(isProblem)) return [];
  const { alerts, pods, totals } = result.overview;
  const names = (all: string[]): string => clip(listed([...new Set(all)], limits.items), limits.text);
  const firing = alerts.filter(asksForAction);
  // The table is cut, worst first, so if all of its rows are here there may be more.
  const atLeast = firing.length === alerts.length && (totals.alerts ?? 0) > alerts.length ? "At least " : "";
  const notReady = (count: number): string => `${counted(count, "pod is", "pods are")} not ready`;
  const unlisted = (totals.pods ?? 0) - pods.length;
  return [
    ...[...groupBy(firing, ({ severity }) => severity)].map(
      ([severity, group]): Uncounted => ({
        table: "alerts",
        what: `${atLeast}${counted(group.length, `${clip(severity ?? "", 30)} alert is`, `${clip(severity ?? "", 30)} alerts are`)} firing`,
        why: whyAlertsDoNotCount(severity, result),
        names: names(group.map(({ name }) => name)),
      }),
    ),
    ...[...groupBy(pods, podExcuser(result))].map(
      ([why, group]): Uncounted => ({
        table: "pods",
        what: notReady(group.length),
        why,
        names: names(
          group.map(({ namespace, name, state }) => `${namespace ? `${namespace}/` : ""}${name} (${state})`),
        ),
      }),
    ),
    ...(unlisted > 0 ? [unlistedPods(unlisted)] : []),
  ];
}

/** For formats that have no place for more than sentences: what an update waits for, and what is not counted. */
export function remarksOf(result: Result, limits: Limits): string[] {
  const uncounted = uncountedOf(result, limits).map(({ what, why, names }) => `${what}. ${why} ${names}`.trimEnd());
  return [updateWaitOf(result, limits) ?? [], uncounted].flat();
}

function unlistedPods(count: number): Uncounted {
  const what = `${counted(count, "more pod is", "more pods are")} not ready`;
  return { table: "pods", what, why: "The result has no room for their names.", names: "" };
}

function whyAlertsDoNotCount(severity: AlertRow["severity"], { cluster }: Result): string {
  if (cluster.phase === "installing") return "Alerts are normal while the install runs.";
  return severity === "warning"
    ? "A warning alert alone does not change the verdict."
    : "No finding above info covers this; check it yourself.";
}

function podExcuser({ findings, cluster }: Result): (pod: PodRow) => string {
  const now = parseTime(cluster.gatheredAt);
  const young = new Set(
    findings
      .filter(({ tooNew }) => tooNew)
      .flatMap(({ subjects, evidence }) => [...subjects, ...evidence.flatMap(({ subject }) => subject ?? [])])
      .filter(({ kind }) => kind === "Pod")
      .map(({ namespace, name }) => `${namespace}/${name}`),
  );
  return ({ namespace, name, phase, state, createdAt }) => {
    if (young.has(`${namespace}/${name}`)) return "The fault is too new to judge.";
    if (phase === "Failed") return "A pod that has ended is history, and will not run again.";
    if (state === "Terminating") return "A pod is not ready while it is being deleted.";
    const created = parseTime(createdAt);
    if (now !== null && created !== null && now - created < NEW_POD_MINUTES * MINUTE) {
      return `A pod that is less than ${NEW_POD_MINUTES} minutes old may still be starting.`;
    }
    if (cluster.phase === "installing") return "This is normal while the install runs.";
    return "No rule found a lasting fault here; check it yourself.";
  };
}
