// capture.ts <folder> <fault>...
// Starts the cluster and saves a capture of each fault and recovery. main.ts runs this in namespaces of its own, in an
// empty folder and with the programs on the PATH.
import { setTimeout as sleep } from "node:timers/promises";
import { writeCredentials } from "./cluster/credentials.ts";
import { gather } from "./cluster/gather.ts";
import { setUpNetwork } from "./cluster/hosts.ts";
import { Lab } from "./cluster/lab.ts";
import { captureOf, FAULTS } from "./faults/all.ts";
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
  console.log(`captured ${archive}`);
}

for (const fault of FAULTS.filter(({ name }) => names.includes(name))) {
  await lab.reset();
  await lab.create(namespace("shop"));
  await fault.inject(lab);
  await save(captureOf(folder, fault, "injected"));
  if (!fault.repair) continue;
  await fault.repair(lab);
  await lab.settled();
  await save(captureOf(folder, fault, "repaired"));
}
// This is the first process of its namespace, so the kernel ends all the others with it.
process.exit(0);
