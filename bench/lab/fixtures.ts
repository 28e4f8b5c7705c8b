// Cuts a few captures down to the objects of their fault, for test/lab.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FIXTURES = fileURLToPath(new URL("../../test/lab/captures", import.meta.url));
const KEPT = [
  "taint-not-tolerated",
  "cordoned-node-would-not-fit-either",
  "only-fitting-node-cordoned",
  "volume-too-small",
  "limit-range-default-below-request",
  "quota-used-up.repaired",
  "silent-worker-takes-webhook",
];
const LEFT_OUT = ["audit_logs", "kube-*", "openshift-*", "apiregistration.k8s.io", "configmaps.yaml", "secrets.yaml"];

export function writeFixtures(captures: string): void {
  for (const file of KEPT.map((name) => `${name}.tar.gz`)) {
    const cwd = mkdtempSync(join(tmpdir(), "fault-lab-"));
    execFileSync("tar", [...LEFT_OUT.map((glob) => `--exclude=${glob}`), "-xzf", join(captures, file)], { cwd });
    execFileSync("tar", ["--sort=name", "--numeric-owner", "-czf", join(FIXTURES, file), "inspect"], { cwd });
    rmSync(cwd, { recursive: true });
  }
}
