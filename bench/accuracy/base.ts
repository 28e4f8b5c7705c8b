// A real healthy gather, held in memory so that incidents can be laid over it.

import { packTar } from "../../src/archive/formats/write-tar.ts";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { objectsAt, stringAt } from "../../src/base/json.ts";
import { collect } from "../../src/collect/collect.ts";
import type { Facts } from "../../src/collect/facts.ts";
import { describeCluster } from "../../src/engine/cluster.ts";
import { KINDS } from "../../src/kubernetes/kinds.ts";
import { isControlPlaneRole } from "../../src/kubernetes/roles.ts";
import { resourcesOf } from "../../src/overview/fields.ts";
import { machineRows } from "../../src/overview/hosts.ts";

export interface Base {
  platform: string;
  /** The folder that holds `namespaces`, with its final slash. */
  root: string;
  now: number;
  files: Map<string, Buffer>;
  facts: Facts;
  /** What `$master0` and the like stand for. */
  names: Map<string, string>;
}

async function filesOf(archive: string): Promise<Map<string, Buffer>> {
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

export async function loadBase(archive: string): Promise<Base> {
  const files = await filesOf(archive);
  const kinds = [...KINDS.values()].map((kind) => ({ ...kind, namespaces: null }));
  const facts = await collect([archive], { kinds, logs: [] });
  const root = [...files.keys()]
    .find((path) => path.includes("/cluster-scoped-resources/"))
    ?.split("cluster-scoped-resources/")[0];
  const platform = describeCluster(facts).summary.platform ?? "";
  return { platform, root: root ?? "", now: facts.now ?? 0, files, facts, names: namesIn(facts) };
}

const END_MARKER = 1024;
const packed = new WeakMap<Buffer, Buffer>();

/** A tar is its members one after the other, so those that no incident changed are packed only once. */
export async function packGather(files: Map<string, Buffer>): Promise<Buffer> {
  const members: Buffer[] = [];
  for (const [path, content] of files) {
    const member = packed.get(content) ?? (await packTar(new Map([[path, content]]))).subarray(0, -END_MARKER);
    packed.set(content, member);
    members.push(member);
  }
  return Buffer.concat([...members, Buffer.alloc(END_MARKER)]);
}
