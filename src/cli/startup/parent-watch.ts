// A child process must end with its parent, also when the parent is killed outright and the child is in a long loop or
// a blocked read. Only another thread can notice that.
import { Worker } from "node:worker_threads";

const PARENT = "MUST_ANALYZE_PARENT";

const WATCH = `
  const { workerData: parent } = require("node:worker_threads");
  setInterval(() => process.ppid === parent || process.kill(process.pid, "SIGKILL"), 250);
`;

/** The environment for a child that is to end with this process. */
export function childEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, [PARENT]: String(process.pid) };
}

export function isChild(): boolean {
  return process.env[PARENT] !== undefined;
}

export function endWithParent(): void {
  new Worker(WATCH, { eval: true, execArgv: [], workerData: Number(process.env[PARENT]) }).unref();
}
