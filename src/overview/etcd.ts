// etcd's members, from etcd_info, with the slow operations that each one logged.
import { compareText, groupBy } from "../base/order.ts";
import { parseDuration } from "../base/time.ts";
import type { Facts } from "../collect/facts.ts";
import type { EtcdRow, Latency } from "../result/overview.ts";
import { worstFirst } from "./fields.ts";
import type { Knowledge, TimedLine } from "./knowledge.ts";

export function etcdRows(facts: Facts, known: Knowledge): EtcdRow[] {
  const members = facts.etcdMembers().items;
  const { pods, podPrefix, slowApplies, slowSyncs, took } = known("etcd_logs");
  const memberOf = (pod: string): string => (pod.startsWith(podPrefix) ? pod.slice(podPrefix.length) : pod);
  const logged = new Set(pods.map(memberOf));
  const [applies, syncs] = [slowApplies, slowSyncs].map((lines) => groupBy(lines, ({ pod }) => memberOf(pod)));
  const latencies = (name: string): Pick<EtcdRow, "slowApplies" | "slowSyncs"> => ({
    slowApplies: logged.has(name) ? latency(applies?.get(name) ?? [], new RegExp(took)) : null,
    slowSyncs: logged.has(name) ? latency(syncs?.get(name) ?? [], new RegExp(took)) : null,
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

function latency(lines: readonly TimedLine[], took: RegExp): Latency {
  const times = lines
    .flatMap((line) => parseDuration(took.exec(line.text)?.[1] ?? "") ?? [])
    .map(Math.round)
    .sort((left, right) => left - right);
  return {
    count: lines.reduce((sum, line) => sum + line.count, 0),
    medianMs: times[times.length >> 1] ?? null,
    maxMs: times.at(-1) ?? null,
  };
}
