// A real control plane program, which the cluster knows as a static pod and whose output is that pod's log.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export class StaticPod {
  readonly name: string;
  readonly namespace: string;
  /** Each line begins with its time, as a kubelet serves it. */
  log: string[] = [];
  private process: ChildProcess | null = null;

  constructor(
    readonly program: string,
    readonly node: string,
    private readonly flags: Record<string, string | number | boolean>,
  ) {
    this.name = `${program}-${node}`;
    this.namespace = `openshift-${program}`;
  }

  get isRunning(): boolean {
    return this.process !== null;
  }

  /** Does nothing if the program runs already. */
  start(): void {
    if (this.process) return;
    const args = Object.entries(this.flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(this.program, args, { stdio: ["ignore", "ignore", "pipe"] });
    createInterface(child.stderr).on("line", (line) => this.log.push(`${new Date().toISOString()} ${line}`));
    child.on("exit", () => {
      this.process = null;
    });
    this.process = child;
  }

  /** Ends the program as a signal from its node would. SIGTERM lets it hand over its lease. */
  async stop(signal: "SIGTERM" | "SIGKILL"): Promise<void> {
    if (!this.process) return;
    this.process.kill(signal);
    await once(this.process, "exit");
  }
}
