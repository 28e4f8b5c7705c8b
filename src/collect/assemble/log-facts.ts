// Log lines as rules see them: each with its node, each once, oldest first.
import { matchesGlob } from "../../base/glob.ts";
import { stringAt } from "../../base/json.ts";
import { compareText, groupBy } from "../../base/order.ts";
import { SECOND } from "../../base/time.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { LogDemand } from "../../lang/plan.ts";
import { gap, inspectNamespace, MUST_GATHER } from "../coverage/gaps.ts";
import { type LogCoverage, nameOf } from "../coverage/log-gaps.ts";
import type { Collected, Facts, LogLine, LogPattern } from "../facts.ts";
import { pickerOf } from "../logs/container-globs.ts";
import { lostPatterns, patternsIn } from "./log-patterns.ts";
import { isBlank, type Log, type LogSet } from "./log-set.ts";
import { memoize, once } from "./memoize.ts";

type LogFacts = Pick<Facts, "matches" | "tail" | "logPatterns" | "podLogs">;

function placed(line: LogLine, node: string | null, linesBefore: number): LogLine {
  return {
    log: line.log,
    line: line.line + linesBefore,
    time: line.time,
    text: line.text,
    node,
    unit: line.unit,
    weight: line.weight,
    context(): ReturnType<LogLine["context"]> {
      const { firstLine, lines } = line.context();
      return { firstLine: firstLine + linesBefore, lines };
    },
  };
}

const shortHost = (host: string): string => (/^[\d.]+$/.test(host) ? host : (host.split(".")[0] ?? host));

/** The Node that a journal means by a host's name, or else that name. */
export function hostResolver(resources: Facts["resources"]): (host: string | null) => string | null {
  const nodeNames = new Set(resources(knownKind("Node")).items.map(({ name }) => name));
  const nodesByHost = groupBy(nodeNames, shortHost);
  return (host: string | null): string | null => {
    const fitting = host === null || nodeNames.has(host) ? [] : (nodesByHost.get(shortHost(host)) ?? []);
    return fitting.length === 1 ? (fitting[0] ?? host) : host;
  };
}

/** A master's kubelet journal is collected twice. A later file adds only lines outside what the earlier ones span. */
function withoutRepeats(files: LogLine[][]): LogLine[] {
  const spans = new Map<string, [from: number, to: number][]>();
  const secondOf = (line: LogLine): number => Math.floor((line.time ?? 0) / SECOND);
  return files.flatMap((lines) =>
    [...groupBy(lines, ({ unit, node }) => `${unit} ${shortHost(node ?? "")}`)].flatMap(([stream, ofStream]) => {
      const earlier = spans.get(stream) ?? [];
      const seconds = ofStream.map(secondOf);
      spans.set(stream, [
        ...earlier,
        [seconds.reduce((a, b) => Math.min(a, b)), seconds.reduce((a, b) => Math.max(a, b))],
      ]);
      return ofStream.filter((line) => !earlier.some(([from, to]) => secondOf(line) >= from && secondOf(line) <= to));
    }),
  );
}

function oldestFirst(left: LogLine, right: LogLine): number {
  return (left.time ?? 0) - (right.time ?? 0) || compareText(left.log.file, right.log.file) || left.line - right.line;
}

/** How long before its last line a program that ends may have printed the reason. */
const LAST_MOMENTS = 5 * SECOND;
const MOST_EARLIER_ERRORS = 20;

/** A dump of all goroutines, or a noisy shutdown, can be longer than any tail. The errors just before it are added. */
function longTail({ scanned }: Log): LogLine[] {
  const lines = scanned.tail();
  const [first, end] = [lines[0]?.line ?? 0, scanned.log.lastTime ?? Infinity];
  const earlier = scanned
    .patterns()
    .filter(({ level, example }) => level !== "warning" && example.line < first)
    .map(({ example }) => example)
    .filter(({ time }) => time !== null && end - time <= LAST_MOMENTS)
    .sort((left, right) => left.line - right.line);
  return [...earlier.slice(0, MOST_EARLIER_ERRORS), ...lines];
}

export function logFacts(
  set: LogSet,
  demands: LogDemand[],
  resources: Facts["resources"],
  coverage: LogCoverage,
  givenUp: string[],
): LogFacts {
  const nodeOfPod = new Map(
    resources(knownKind("Pod")).items.map((pod) => [
      `${pod.namespace}/${pod.name}`,
      stringAt(pod.data, "spec", "nodeName"),
    ]),
  );
  const nodeOfHost = hostResolver(resources);
  const place = ({ role, linesBefore }: Log, lines: LogLine[] = []): LogLine[] =>
    lines.map((line) => {
      const node =
        role.type === "journal" ? nodeOfHost(role.node ?? line.node) : nodeOfPod.get(`${role.namespace}/${role.pod}`);
      return placed(line, node ?? null, linesBefore);
    });
  const pickLogs = pickerOf(set.pods, ({ role }) => role);
  const byContainer = once(() => groupBy(set.pods, ({ role }) => nameOf(role)));

  const matches = (id: string): Collected<LogLine> => {
    const demand = demands.find((candidate) => candidate.id === id);
    if (!demand) throw new Error(`the log ${id} is not in the scan plan`);
    if (givenUp.includes(id)) {
      throw new Error(
        `the search for ${id} ran past its budget: use a simpler pattern, a rarer word or a narrower glob`,
      );
    }
    const { globs } = demand;
    const linesOf = (log: Log): LogLine[] => place(log, log.scanned.matches.get(id));
    if (demand.source === "journal") {
      const logs = set.journals.filter(
        ({ role: { unit } }) => unit === null || globs.some((glob) => matchesGlob(glob, unit)),
      );
      return { items: withoutRepeats(logs.map(linesOf)).sort(oldestFirst), gaps: coverage.forJournals(globs, logs) };
    }
    const logs = pickLogs(globs);
    return {
      items: logs
        .filter(({ scanned }) => scanned.matches.get(id)?.length)
        .flatMap(linesOf)
        .sort(oldestFirst),
      gaps: coverage.forPods(globs, logs),
    };
  };

  const tail = (
    namespace: string,
    pod: string,
    container: string,
    which?: "current" | "previous",
  ): Collected<LogLine> => {
    const name = nameOf({ namespace, pod, container });
    const logs = (byContainer().get(name) ?? []).filter(
      ({ scanned }) => !which || scanned.log.previous === (which === "previous"),
    );
    const written = logs.filter((log) => !isBlank(log) && log.scanned.tail().length > 0);
    const log = written.find(({ scanned }) => scanned.log.previous) ?? written[0];
    const command = `oc logs -n ${namespace} ${pod} -c ${container}${which === "current" ? "" : " --previous"}`;
    if (logs.length === 0 && coverage.lacksContainer({ namespace, pod, container }))
      return { items: [], gaps: [gap(`pod ${namespace}/${pod} has no container ${container}, so no log of it`, null)] };
    if (logs.length === 0)
      return { items: [], gaps: [gap(`no ${which ? `${which} ` : ""}log of ${name} was collected`, command)] };
    if (!log) return { items: [], gaps: [] };
    return {
      items: place(log, longTail(log)),
      gaps: log.scanned.cut ? [gap(`the end of ${log.file} is missing`, command)] : [],
    };
  };

  const everyPattern = once((): Collected<LogPattern> => {
    const logs = [...set.pods, ...set.journals];
    const gaps = logs.length === 0 ? [gap("no logs were collected", MUST_GATHER)] : coverage.damage(logs, MUST_GATHER);
    return { items: patternsIn(logs, place), gaps: [...gaps, ...lostPatterns(logs)] };
  });
  const patternsByPod = once(() => groupBy(everyPattern().items, ({ log }) => `${log.namespace}/${log.pod}`));
  const logsByPod = once(() => groupBy(set.pods, ({ role }) => `${role.namespace}/${role.pod}`));

  const logPatterns = (pod?: { namespace: string; name: string }): Collected<LogPattern> => {
    if (!pod) return everyPattern();
    const [id, command] = [`${pod.namespace}/${pod.name}`, inspectNamespace(pod.namespace)];
    const logs = logsByPod().get(id);
    if (!logs) return { items: [], gaps: [gap(`no log of ${id} was collected`, command)] };
    return { items: patternsByPod().get(id) ?? [], gaps: [...coverage.damage(logs, command), ...lostPatterns(logs)] };
  };

  return {
    logPatterns: memoize(
      (pod?: { namespace: string; name: string }) => (pod ? `${pod.namespace}/${pod.name}` : ""),
      logPatterns,
    ),
    matches: memoize(String, matches),
    tail: memoize((...names: Parameters<typeof tail>) => names.join("/"), tail),
    podLogs: once(() => ({
      items: set.pods.map(({ scanned }) => scanned.log),
      gaps:
        set.pods.length === 0
          ? [gap("no pod logs were collected", MUST_GATHER)]
          : coverage.damage(set.pods, MUST_GATHER),
    })),
  };
}
