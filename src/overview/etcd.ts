// etcd's members, from etcd_info, with the slow operations that each one logged.
import { compareText, groupBy } from "../base/order.ts";
import { parseDuration } from "../base/time.ts";
import type { Facts, LogFile, LogLine } from "../collect/facts.ts";
import type { LogDemand } from "../lang/plan.ts";
import type { EtcdRow, Latency } from "../result/overview.ts";
import { worstFirst } from "./fields.ts";
import { linesHolding } from "./log-demand.ts";

const ETCD_LOG = "openshift-etcd/etcd-*/etcd";
const SLOW_APPLIES = linesHolding("slow-applies", ETCD_LOG, ["apply request took too long", '" took too long (']);
const SLOW_SYNCS = linesHolding("slow-syncs", ETCD_LOG, ["slow fdatasync", "sync duration of"]);
export const ETCD_LOGS: LogDemand[] = [SLOW_APPLIES, SLOW_SYNCS];

/** As etcd 3.4 and later log it, then as older versions do. */
const TOOK = /(?:"took":"|took too long \(|sync duration of )([\d.a-zµ]{2,30})/;

export function etcdRows(facts: Facts): EtcdRow[] {
  const members = facts.etcdMembers().items;
  const logs = facts.podLogs().items;
  const logged = new Set(
    logs.filter((log) => log.namespace === "openshift-etcd" && log.container === "etcd" && !log.empty).map(memberOf),
  );
  const [applies, syncs] = ETCD_LOGS.map(({ id }) => groupBy(facts.matches(id).items, (line) => memberOf(line.log)));
  const latencies = (name: string): Pick<EtcdRow, "slowApplies" | "slowSyncs"> => ({
    slowApplies: logged.has(name) ? latency(applies?.get(name) ?? []) : null,
    slowSyncs: logged.has(name) ? latency(syncs?.get(name) ?? []) : null,
  });
  const names = members.length > 0 ? members.map((member) => member.name ?? member.hexId) : [...logged];
  const rows = names.map((name, index): EtcdRow => {
    const member = members[index];
    return {
      name,
      id: member?.hexId ?? null,
      leader: member?.leader ?? null,
      learner: member?.learner ?? false,
      healthy: member?.healthy ?? null,
      version: member?.version ?? null,
      dbSize: member?.dbSize ?? null,
      dbSizeInUse: member?.dbSizeInUse ?? null,
      healthCheckMs: member?.took ?? null,
      ...latencies(name),
      problems: [...(member?.alarms.slice(0, 4) ?? []), ...(member?.error ? [member.error] : [])],
    };
  });
  rows.sort((left, right) => compareText(left.name, right.name));
  return worstFirst(rows, (row) => [row.healthy === false, row.problems.length > 0]);
}

/** A member is named after its node, and its pod `etcd-<node>`. */
function memberOf(log: LogFile): string {
  return (log.pod ?? "").replace(/^etcd-/, "");
}

function latency(lines: readonly LogLine[]): Latency {
  const times = lines
    .flatMap((line) => parseDuration(TOOK.exec(line.text)?.[1] ?? "") ?? [])
    .map(Math.round)
    .sort((left, right) => left - right);
  return {
    count: lines.reduce((sum, line) => sum + line.weight, 0),
    medianMs: times[times.length >> 1] ?? null,
    maxMs: times.at(-1) ?? null,
  };
}
