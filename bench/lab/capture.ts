// capture.ts <folder> <fault>...
// Starts the cluster and saves a capture of each fault and recovery. main.ts runs this in namespaces of its own, in an
// empty folder and with the programs on the PATH.
import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { writeCredentials } from "./cluster/credentials.ts";
import { gather, tables } from "./cluster/gather.ts";
import { setUpNetwork } from "./cluster/hosts.ts";
import { Lab } from "./cluster/lab.ts";
import { captureOf, FAULTS } from "./faults/all.ts";
import type { Fault } from "./faults/fault.ts";
import { namespace } from "./faults/objects.ts";

const [folder = "", ...names] = process.argv.slice(2);
setUpNetwork();
writeCredentials();
const lab = new Lab();
await lab.start();

async function save(archive: string): Promise<void> {
  // Controllers take a moment to copy what has happened into the status of the objects above.
  await sleep(2000);
  await gather(archive);
  writeFileSync(archive.replace(".tar.gz", ".tables.txt"), await tables());
  console.log(`captured ${archive}`);
}

async function capture(fault: Fault): Promise<void> {
  await lab.create(namespace("shop"));
  await fault.inject(lab);
  await save(captureOf(folder, fault, "injected"));
  if (!fault.repair) return;
  await fault.repair(lab);
  await lab.settled();
  await save(captureOf(folder, fault, "repaired"));
}

for (const fault of FAULTS.filter(({ name }) => names.includes(name))) {
  for (const stage of ["injected", "repaired"] as const) rmSync(captureOf(folder, fault, stage), { force: true });
  await lab.reset();
  // The grading counts a missing capture as a wrong answer, so the other faults can go on.
  await capture(fault).catch((error: Error) => console.error(`${fault.name} was not captured: ${error.message}`));
}
// This is the first process of its namespace, so the kernel ends all the others with it.
process.exit(0);
