import { type ChildProcess, fork } from "node:child_process";
import { formatDuration } from "../../base/time.ts";
import { childEnvironment } from "../startup/parent-watch.ts";
import type { Answer, Task } from "./worker.ts";

export interface WorkerCommand {
  script: string;
  args: string[];
}

/** V8 aborts when its heap is full, and the system kills a process when the machine's memory is. */
const MEMORY_HINTS = new Map([
  ["SIGABRT", ", most likely out of memory; allow more, as with NODE_OPTIONS=--max-old-space-size=8192"],
  ["SIGKILL", "; if the system ran out of memory, lower --jobs"],
]);

/** The parent's handle on one worker. A process, not a thread, so that even running out of memory costs one input. */
export class WorkerProcess {
  private child: ChildProcess | undefined;
  private settle: (answer: Answer) => void = () => {};

  constructor(private readonly command: WorkerCommand) {}

  /** `timeout` is in milliseconds. */
  run(task: Task, timeout?: number): Promise<Answer> {
    const giveUp = (after: number): void => {
      this.stop();
      this.settle({ error: `the analysis timed out: it took longer than --timeout ${formatDuration(after)}` });
    };
    const timer = timeout === undefined ? undefined : setTimeout(giveUp, timeout, timeout).unref();
    return new Promise<Answer>((resolve) => {
      this.settle = resolve;
      this.child ??= this.start();
      this.child.send(task);
    }).finally(() => clearTimeout(timer));
  }

  stop(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private start(): ChildProcess {
    const child = fork(this.command.script, this.command.args, {
      serialization: "advanced",
      stdio: "ignore",
      env: childEnvironment(),
    });
    const lost = (how: string): void => {
      if (this.child !== child) return;
      this.stop();
      this.settle({ error: `the analysis crashed (${how})${MEMORY_HINTS.get(how) ?? ""}` });
    };
    return child
      .on("message", (answer: Answer) => this.child === child && this.settle(answer))
      .on("error", (error) => lost(error.message))
      .on("exit", (code, signal) => lost(signal ?? `exit code ${code}`));
  }
}
