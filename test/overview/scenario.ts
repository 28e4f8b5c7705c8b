import { packTar } from "../../src/archive/formats/write-tar.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";

export const archiveOf = async (files, name = "must-gather.tar") => ({ name, content: await packTar(new Map(files)) });

/** A gather from a scenario as rule tests write it, with more files of any bytes. */
export const gatherOf = (scenario, files = {}) =>
  archiveOf([...gatherFiles(scenario, TEST_NOW), ...Object.entries(files)]);

export const node = (name, role = "worker", more = {}) => ({
  kind: "Node",
  name,
  labels: { [`node-role.kubernetes.io/${role}`]: "" },
  conditions: [{ type: "Ready", status: "True" }],
  status: { allocatable: { cpu: "4", memory: "8Gi", pods: "250" } },
  ...more,
});

export const operator = (name, ...conditions) => ({
  kind: "ClusterOperator",
  name,
  conditions: [{ type: "Available", status: "True" }, ...conditions],
});
