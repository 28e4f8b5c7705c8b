// The real programs that the lab runs, installed once from conda-forge.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export const KUBERNETES_VERSION = "1.34.3";
const PACKAGES = [`kubernetes-server=${KUBERNETES_VERSION}`, "openshift-cli=4.20.2", "etcd=3.4.16"];
const PROGRAMS = ["etcd", "etcdctl", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "oc"];

/** Returns the folder that holds the programs. */
export function installPrograms(prefix: string): string {
  const bin = join(prefix, "bin");
  if (PROGRAMS.every((program) => existsSync(join(bin, program)))) return bin;
  console.log(`Installing ${PACKAGES.join(", ")} into ${prefix} with micromamba.`);
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  execFileSync("micromamba", [...args, ...PACKAGES], { stdio: "inherit" });
  return bin;
}
