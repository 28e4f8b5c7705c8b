import { type ChildProcess, fork } from "node:child_process";
import type { Answer, Task } from "./worker.ts";

export interface WorkerCommand {
  script: string;
  args: string[];
}

/** The parent's handle on one worker. A process, not a thread, so that even running out of memory costs one input. */
export class WorkerProcess {
  private child: ChildProcess | undefined;
  private settle: (answer: Answer) => void = () => {};

  constructor(private readonly command: WorkerCommand) {}

  run(task: Task): Promise<Answer> {
    return new Promise((resolve) => {
      this.settle = resolve;
      this.child ??= this.start();
      this.child.send(task);
    });
  }

  stop(): void {
    this.child?.kill();
    this.child = undefined;
  }

  private start(): ChildProcess {
    const child = fork(this.command.script, this.command.args, { serialization: "advanced", stdio: "ignore" });
    const lost = (how: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      child.kill();
      this.settle({ error: `the analysis crashed (${how}); if memory ran out, lower --jobs` });
    };
    return child
      .on("message", (answer: Answer) => this.settle(answer))
      .on("error", (error) => lost(error.message))
      .on("exit", (code, signal) => lost(signal ?? `exit code ${code}`));
  }
}
