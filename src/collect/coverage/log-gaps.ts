// Whether the logs at hand are all that a search should have covered.
import { matchesGlob } from "../../base/glob.ts";
import { at, objectsAt, stringAt } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { isBlank, type Log, type LogSet } from "../assemble/log-set.ts";
import { once } from "../assemble/memoize.ts";
import type { Facts, Gap, Resource } from "../facts.ts";
import type { PodLogRole } from "../layouts/layout.ts";
import { type Container, pickerOf } from "../logs/container-globs.ts";
import { gap, inspectNamespace, isWhole, MUST_GATHER, someOf } from "./gaps.ts";

const POD = knownKind("Pod");
/** Up to this share of the containers under a glob may lack a log, and the answer still stand. */
const FEW = 0.05;
/** These are read as journals, but they are files, and a journal of all units does not hold them. */
const FILES_ON_NODES = /^(?:kube-apiserver-(?:termination|startup|\*)|machine-config-daemon-shutdown)$/;

interface PodContainer extends Container {
  node: string | null;
  running: boolean;
}

export interface LogCoverage {
  forPods(globs: string[], logs: Log[]): Gap[];
  forJournals(globs: string[], logs: Log[]): Gap[];
  /** Gaps in the logs that are there. */
  damage(logs: Log[], command: string): Gap[];
  /** Its Pod was collected, and has other containers but not this one. */
  lacksContainer(container: Container): boolean;
  /** Nodes on which every running container's log is empty: their kubelet did not answer. */
  silentNodes: string[];
}

export function nameOf({ namespace, pod, container }: Container): string {
  return `${namespace}/${pod}/${container}`;
}

function containersOf({ namespace, name, data }: Resource): PodContainer[] {
  const statuses = objectsAt(data, "status", "containerStatuses");
  const namesIn = (list: string): (string | null)[] =>
    objectsAt(data, "spec", list).map((one) => stringAt(one, "name"));
  const main = [...namesIn("containers"), ...statuses.map((status) => stringAt(status, "name"))];
  return [...new Set([...main, ...namesIn("initContainers")])].map((container) => {
    const state = at(
      statuses.find((status) => status.name === container),
      "state",
    );
    const started =
      state === null
        ? main.includes(container)
        : at(state, "waiting") === null || at(state, "waiting", "reason") === "CrashLoopBackOff";
    return {
      namespace: namespace ?? "",
      pod: name,
      container: container ?? "",
      node: stringAt(data, "spec", "nodeName"),
      running: started && stringAt(data, "status", "phase") === "Running",
    };
  });
}

/** `handPicked`: the logs were chosen to be all that matters, as in a rule's test. */
export function logCoverage(
  set: LogSet,
  resources: Facts["resources"],
  cut: boolean,
  handPicked: boolean,
): LogCoverage {
  const pods = resources(POD);
  const containersByPod = pods.items.map(containersOf);
  const containers = containersByPod.flat();
  const withoutContainers = pods.items.filter((_, index) => containersByPod[index]?.length === 0);
  const running = containers.filter((container) => container.running);
  const logsByContainer = groupBy(set.pods, ({ role }) => nameOf(role));
  const logsOf = (container: Container): Log<PodLogRole>[] => logsByContainer.get(nameOf(container)) ?? [];
  const logged = running.filter((container) => logsOf(container).some((log) => !log.excerpt));
  const silentNodes = [...groupBy(logged, ({ node }) => node)].flatMap(([node, onNode]) =>
    node !== null && onNode.length > 1 && onNode.every((container) => logsOf(container).every(isBlank)) ? [node] : [],
  );

  const byPod = once(() => groupBy(containers, ({ namespace, pod }) => `${namespace}/${pod}`));
  const pickAny = pickerOf(containers, (container) => container);
  const pickRunning = pickerOf(running, (container) => container);
  const isCurrent = (log: Log<PodLogRole>): boolean => !(log.scanned.log.previous || log.role.rotated || log.failed);
  const withoutLog = new Set(handPicked ? [] : running.filter((container) => !logsOf(container).some(isCurrent)));

  const damage = (logs: Log[], command: string): Gap[] => {
    const cutFiles = logs.filter((log) => log.scanned.cut).map((log) => log.file);
    if (cut) return [gap("the input is cut off, so logs may be missing", command)];
    if (cutFiles.length > 0) return [gap(`the end of ${someOf(cutFiles)} is missing`, command)];
    return logs.every((log) => log.excerpt) ? [gap("an Insights archive holds only excerpts of logs", command)] : [];
  };

  const namespacesWithPods = [...new Set(pods.items.map(({ namespace }) => namespace ?? ""))];
  const hasNoSuchPod = (glob: string): boolean => {
    const [namespace = "*", pod = "*"] = glob.split("/");
    const fits = (one: Resource): boolean => matchesGlob(namespace, one.namespace ?? "") && matchesGlob(pod, one.name);
    const hasPods = namespacesWithPods.some((name) => matchesGlob(namespace, name));
    const collected = /[*?]/.test(namespace)
      ? isWhole(pods) && (hasPods || namespace === "*" || isWhole(resources(POD, namespace)))
      : isWhole(resources(POD, namespace));
    return collected && pickAny([glob]).length === 0 && !withoutContainers.some(fits);
  };

  return {
    silentNodes: silentNodes.sort(),
    damage,
    lacksContainer({ namespace, pod, container }: Container): boolean {
      const own = byPod().get(`${namespace}/${pod}`);
      return own?.every((one) => one.container !== container) ?? false;
    },
    forPods(globs: string[], logs: Log[]): Gap[] {
      const namespaces = [...new Set(globs.map((glob) => glob.split("/")[0] ?? "*"))];
      const command = namespaces.some((one) => /[*?]/.test(one))
        ? MUST_GATHER
        : inspectNamespace(namespaces.join(" ns/"));
      if (logs.length === 0) {
        return globs.every(hasNoSuchPod) ? [] : [gap(`no logs of ${someOf(globs)} were collected`, command)];
      }
      const expected = pickRunning(globs);
      const silent = expected.filter(({ node }) => node !== null && silentNodes.includes(node));
      const absent = expected.filter((container) => withoutLog.has(container));
      const minor = new Set([...absent, ...silent]).size <= FEW * expected.length;
      const gaps = damage(logs, command);
      if (absent.length > 0)
        gaps.push({ reason: `no log of ${someOf(absent.map(nameOf))} was collected`, command, minor });
      if (silent.length > 0) {
        const nodes = someOf([...new Set(silent.map(({ node }) => node ?? ""))]);
        gaps.push({ reason: `all pod logs from ${nodes} are empty`, command, minor });
      }
      return gaps;
    },
    forJournals(globs: string[], logs: Log[]): Gap[] {
      const unit = globs.find((glob) => !/[*?]/.test(glob));
      const ownFiles = globs.every((glob) => FILES_ON_NODES.test(glob));
      const command = unit && unit !== "dmesg" && !ownFiles ? `oc adm node-logs --role=master -u ${unit}` : MUST_GATHER;
      // A journal without entries says so in a line, so an empty file is a query that failed.
      const read = logs.filter(
        (log) => (handPicked || !isBlank(log)) && !(ownFiles && log.role.type === "journal" && log.role.unit === null),
      );
      return read.length > 0 ? damage(read, command) : [gap(`no journal of ${someOf(globs)} was collected`, command)];
    },
  };
}
