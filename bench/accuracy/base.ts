// A healthy gather, held in memory so that incidents can be laid over it.
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { objectsAt, stringAt } from "../../src/base/json.ts";
import type { Facts } from "../../src/collect/facts.ts";
import { describeCluster } from "../../src/engine/cluster.ts";
import { planOf } from "../../src/engine/diagnose.ts";
import { isControlPlaneRole } from "../../src/kubernetes/roles.ts";
import { resourcesOf } from "../../src/overview/fields.ts";
import { machineRows } from "../../src/overview/hosts.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { gatherFiles, gatherYaml, listPathOf, objectsOf, ownPathOf } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";
import { realGather } from "../corpus.ts";
import { healthyCluster } from "../healthy-cluster.ts";
import { type ChangedFiles, type Files, rescanner } from "./rescan.ts";

export interface Base {
  platform: string;
  /** The folder that holds `namespaces`, with its final slash. */
  root: string;
  now: number;
  files: Files;
  /** The files in the folders of pods, sorted. */
  podPaths: string[];
  facts: Facts;
  factsWith(changed: ChangedFiles): Promise<Facts>;
  /** What `$master0` and the like stand for. */
  names: Map<string, string>;
}

async function filesOf(archive: string): Promise<Files> {
  const files = new Map<string, Buffer>();
  for (const source of await resolveInputs([archive])) {
    await readInput(source, {
      wants: ({ path }) => !/\.(tar\.gz|tgz)$/.test(path),
      open({ path }) {
        const chunks: Buffer[] = [];
        return { write: (chunk) => chunks.push(chunk), end: () => files.set(path, Buffer.concat(chunks)) };
      },
    });
  }
  return files;
}

function namesIn(facts: Facts): Map<string, string> {
  const { name, apiUrl } = describeCluster(facts).summary;
  const domain = new URL(apiUrl ?? "").hostname.replace(/^api\./, "");
  const names = new Map([
    ["infra", name ?? ""],
    ["domain", domain],
  ]);
  const machines = machineRows(resourcesOf(facts, "Machine"));
  for (const role of ["master", "worker"]) {
    const ofRole = machines.filter((machine) => isControlPlaneRole(machine.role) === (role === "master"));
    ofRole.forEach((machine, index) => {
      const node = resourcesOf(facts, "Node").find((each) => each.name === machine.node);
      names.set(`${role}${index}`, machine.node ?? "");
      names.set(`${role}Machine${index}`, machine.name);
      const internal = objectsAt(node?.data, "status", "addresses").find(({ type }) => type === "InternalIP");
      names.set(`${role}Address${index}`, stringAt(internal, "address") ?? "");
    });
  }
  return names;
}

/** Objects that an incident may remove get a file each, as in a real gather. */
function smallGather(): Files {
  const scenario = healthyCluster();
  const files = gatherFiles(scenario, TEST_NOW);
  for (const object of objectsOf(scenario, TEST_NOW)) {
    if (object.namespace !== null && object.group !== "machine.openshift.io") continue;
    files.delete(listPathOf(object));
    files.set(ownPathOf(object), gatherYaml(object.data));
  }
  return new Map([...files].map(([path, text]) => [`must-gather/${path}`, Buffer.from(text)]));
}

export const REAL_BASES = { GCP: "gcp-4.18.tar.gz", Azure: "azure-4.8.tar.gz", AWS: "aws-4.8.tar.xz" };

async function filesOfBase(name: string): Promise<Files> {
  if (name === "small") return smallGather();
  const file = new Map(Object.entries(REAL_BASES)).get(name);
  if (!file) throw new Error(`There is no base "${name}". Choose small, GCP, Azure or AWS.`);
  const archive = realGather(file);
  if (archive === null) throw new Error(`The base ${name} needs the real gather ../shared/corpus/${file}.`);
  return filesOf(archive);
}

export async function loadBase(name: string): Promise<Base> {
  const files = await filesOfBase(name);
  const program = builtInProgram();
  const factsWith = await rescanner(files, planOf(program, program.rules));
  const facts = await factsWith(new Map());
  const paths = [...files.keys()].sort();
  const root = paths.find((path) => path.includes("/cluster-scoped-resources/"))?.split("cluster-scoped-resources/")[0];
  const platform = describeCluster(facts).summary.platform ?? "";
  const podPaths = paths.filter((path) => path.includes("/pods/"));
  return { platform, root: root ?? "", now: facts.now ?? 0, files, podPaths, facts, factsWith, names: namesIn(facts) };
}
