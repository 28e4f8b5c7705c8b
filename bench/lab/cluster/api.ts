// The lab's access to its cluster: the client library for objects, and the real oc and etcdctl for commands.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import {
  AppsV1Api,
  CoreV1Api,
  KubeConfig,
  type KubernetesObject,
  KubernetesObjectApi,
  PatchStrategy,
} from "@kubernetes/client-node";
import { kubeconfigOf } from "./credentials.ts";
import { ETCD_URLS } from "./hosts.ts";

export class Api {
  readonly objects: KubernetesObjectApi;
  readonly core: CoreV1Api;
  readonly apps: AppsV1Api;

  constructor() {
    const config = new KubeConfig();
    config.loadFromFile(kubeconfigOf("admin"));
    this.objects = KubernetesObjectApi.makeApiClient(config);
    this.core = config.makeApiClient(CoreV1Api);
    this.apps = config.makeApiClient(AppsV1Api);
  }

  async merge<T extends KubernetesObject>(object: T): Promise<void> {
    await this.objects.patch(object, undefined, undefined, undefined, undefined, PatchStrategy.MergePatch);
  }
}

/** The arguments are split at spaces. */
async function run(program: string, args: string): Promise<string> {
  return (await promisify(execFile)(program, args.split(" "), { maxBuffer: 2 ** 26 })).stdout;
}

export function oc(args: string): Promise<string> {
  return run("oc", `--kubeconfig=${kubeconfigOf("admin")} --cache-dir=oc-cache ${args}`);
}

export function etcdctl(args: string): Promise<string> {
  return run("etcdctl", `--endpoints=${ETCD_URLS} ${args}`);
}

/** For commands that fail when a member or a node is out of reach, and still print all the rest. */
export function evenIfFailed(output: Promise<string>): Promise<string> {
  return output.catch((error: { stdout: string }) => error.stdout);
}

/** A test that throws has not passed yet. */
export async function until(what: string, test: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + 240_000;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      if (await test()) return;
    } catch (error) {
      cause = error;
    }
    await sleep(1000);
  }
  throw new Error(`Waited four minutes for ${what}.`, { cause });
}
