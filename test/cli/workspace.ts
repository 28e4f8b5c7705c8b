// A scratch folder with a few invented clusters and a small rule pack, and the command to run in it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../../src/cli/run-command.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the pack alone, so that these tests do not depend on the built-in rules. */
export const PACK = ["--rules", "team.rule", "--only", "team/*"];

const RULES = `
rule "team/node-down" {
  title: "A node is down"
  role: symptom
  advice: "Look at the node."
  for node in Node
  where condition(node, "Ready").status == "False"
  report warning node: "{node.metadata.name} is not ready."
}

rule "team/no-pods" {
  title: "A pod has failed"
  advice: "Look at the pod."
  for pod in Pod
  where pod.status.phase == "Failed"
  report warning pod: "{pod.metadata.name} has failed."
}
`;

/** What `oc get clusterversion,clusteroperators,nodes -o json` prints. */
export function cluster({ prefix = "lab-x7k2p", down = 0, version = "4.16.3", kinds = /./ } = {}) {
  const at = (time) => ({ lastTransitionTime: `2025-03-01T${time}:00Z`, lastHeartbeatTime: "2025-03-01T12:00:00Z" });
  const available = [{ type: "Available", status: "True", ...at("08:00") }];
  const config = (kind, name, status) => ({ apiVersion: "config.openshift.io/v1", kind, metadata: { name }, status });
  const history = [{ state: "Completed", version, completionTime: "2025-03-01T08:00:00Z" }];
  const node = (index) => ({
    apiVersion: "v1",
    kind: "Node",
    metadata: { name: `${prefix}-worker-${index}`, labels: { "node-role.kubernetes.io/worker": "" } },
    status: { conditions: [{ type: "Ready", status: index < down ? "False" : "True", ...at("10:00") }] },
  });
  const items = [
    config("ClusterVersion", "version", { desired: { version }, history, conditions: available }),
    config("ClusterOperator", "dns", { conditions: available }),
    ...[0, 1, 2].map(node),
  ];
  return JSON.stringify(
    { apiVersion: "v1", kind: "List", items: items.filter(({ kind }) => kinds.test(kind)) },
    null,
    2,
  );
}

const outcome = ({ status, stdout, stderr }) => ({
  status,
  stdout,
  stderr,
  lastLine: stderr.trimEnd().split("\n").at(-1),
});

/** Runs a command line in this process, from the source. Await each before the next: they share the streams. */
export async function callIn(folder, args) {
  const printed = { stdout: "", stderr: "" };
  const spies = Object.keys(printed).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text, done) => {
      printed[stream] += text;
      done?.();
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(folder);
  try {
    await runCommand(args, CLI);
    return outcome({ status: process.exitCode ?? 0, ...printed });
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

export function workspace(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "must-analyze-cli-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const standard = {
    "team.rule": RULES,
    "healthy.json": cluster(),
    "broken.json": cluster({ down: 1 }),
    "partial.json": cluster({ kinds: /Node|ClusterVersion/ }),
  };
  for (const [name, content] of Object.entries({ ...standard, ...files })) write(name, content);
  const spawn = (program, args, env = {}) => {
    const options = {
      cwd: root,
      encoding: "utf8",
      env: { ...process.env, ...env },
      maxBuffer: 2 ** 28,
      timeout: 60_000,
    };
    return outcome(spawnSync(program, args, options));
  };
  const read = (name) => readFileSync(path(name), "utf8");
  return {
    root,
    path,
    write,
    read,
    json: (name) => JSON.parse(read(name)),
    list: (name = ".") => readdirSync(path(name)).sort(),
    call: (...args) => callIn(root, args),
    /** The built command in a process of its own, which is much slower than `call`. */
    run: (...args) => spawn(process.execPath, [CLI, ...args]),
    /** A bash script, in which `must-analyze` is the built command. */
    shell: (script, env = {}) =>
      spawn(
        "bash",
        ["-o", "pipefail", "-c", `must-analyze() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`],
        env,
      ),
  };
}
