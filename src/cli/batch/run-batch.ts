// A batch: plan the jobs, run those that are not done yet, then summarize from the files, as `summarize` would.
import { existsSync, renameSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { name, version } from "../../../package.json";
import { readTextFile } from "../../base/read-file.ts";
import { UserError } from "../../base/user-error.ts";
import type { Failure } from "../../result/fleet.ts";
import { SCHEMA_VERSION } from "../../result/result.ts";
import { loadPolicyRules } from "../analysis.ts";
import { announce } from "../apply-policy.ts";
import { inputOptions, inputPaths } from "../options/input-options.ts";
import { loadPolicy } from "../options/policy.ts";
import { FLEET_FORMATS, planOutputs } from "../output/destinations.ts";
import { realPath } from "../output/file-identity.ts";
import { clearProgress, showProgress, timeLeft } from "../output/progress.ts";
import { sayLine } from "../output/terminal.ts";
import { checkTargets, writeFiles } from "../output/write-files.ts";
import { type BatchFlags, type Job, MANIFEST_SUFFIX, planBatch } from "./plan.ts";
import { isDone, recipeOf, signatureOf, stampOf } from "./resume.ts";
import { summarizeRecords } from "./summarize-records.ts";
import type { Task } from "./worker.ts";
import { type WorkerCommand, WorkerProcess } from "./worker-process.ts";
import { writeSummary } from "./write-summary.ts";

const MOST_JOBS = 8;

export async function runBatch(named: string[], flags: BatchFlags, worker: WorkerCommand): Promise<void> {
  const { out, from, shard = { index: 0, count: 1 } } = flags;
  const inputs = listInputs(named, flags);
  const policy = await loadPolicy(flags);
  const { jobs, manifest } = planBatch(inputs, out, shard, policy.anonymize);
  // Shards may share one folder, so their own files have names of their own.
  const part = shard.count > 1 ? `-${shard.index}-of-${shard.count}` : "";
  const manifestFile = join(out, `batch${part}${MANIFEST_SUFFIX}`);
  const summaries = ["json", "md", "html"].map((suffix) => join(out, `summary${part}.${suffix}`));
  const sources = [...inputs, ...policy.sources, ...(from ? [from] : [])];
  const outputs = planOutputs({ ...flags, output: [...summaries, ...(flags.output ?? [])] }, FLEET_FORMATS, sources);
  const own = [manifestFile, ...jobs.flatMap(({ files }) => [files.result, files.report])];
  checkTargets([...own, ...outputs.files.map((file) => file.path)], sources);
  await loadPolicyRules(policy);

  const options = { ...inputOptions(flags), onProgress: undefined };
  const recipe = recipeOf(worker.script, policy, flags, options);
  const pending = jobs.filter((job) => !isDone(job, recipe, flags.reports));
  await writeFiles([{ path: manifestFile, text: `${JSON.stringify(manifest, null, 2)}\n` }]);
  // Should this run not get to them, no summary may take outdated results for new ones.
  for (const { files } of pending) {
    if (existsSync(files.result)) renameSync(files.result, files.stale);
    rmSync(files.report, { force: true });
  }
  if (pending.length < jobs.length) sayLine(`Resuming: ${jobs.length - pending.length} of ${jobs.length} are done.`);
  await inParallel(pending, flags.jobs ?? Math.min(availableParallelism(), MOST_JOBS), worker, (job, free) =>
    runJob(job, free, { input: job.input, policy, options, withReport: flags.reports }, recipe, flags.timeout),
  );

  const records = jobs.map(({ files }) => (existsSync(files.result) ? files.result : files.failure));
  const { summary, reports } = summarizeRecords(records, [], null);
  await writeSummary({ summary, reports }, outputs);
  if (jobs.length > 0 && summary.totals.failed === jobs.length) {
    throw new UserError("no input could be analyzed; the summary says why");
  }
  announce(summary.gate);
}

function listInputs(named: string[], flags: BatchFlags): string[] {
  const listed = flags.from ? readTextFile(flags.from).split("\n") : [];
  const paths = inputPaths([...named, ...listed.filter((line) => line.trim() !== "")], flags);
  if (paths.includes("-")) throw new UserError("a batch cannot analyze stdin; --from - reads a list of inputs from it");
  // On a rerun, `batch * --out results` names the results too.
  const out = realPath(flags.out);
  const real = new Map(paths.map((path) => [path, realPath(path)]));
  const inputs = paths.filter((path) => real.get(path) !== out);
  const around = inputs.find((path) => out.startsWith(join(real.get(path) ?? path, "/")));
  if (around)
    throw new UserError(`--out is inside the input ${around}. To analyze each file in it, name ${join(around, "*")}`);
  if (inputs.length === 0) throw new UserError("name the inputs, as in: must-analyze batch gathers/* --out results");
  return inputs;
}

async function inParallel(
  jobs: Job[],
  width: number,
  command: WorkerCommand,
  run: (job: Job, worker: WorkerProcess) => Promise<void>,
): Promise<void> {
  const workers = jobs.slice(0, width).map(() => new WorkerProcess(command));
  const queue = jobs.toReversed();
  let done = 0;
  const work = async (worker: WorkerProcess): Promise<void> => {
    for (let job = queue.pop(); job; job = queue.pop()) {
      await run(job, worker);
      done++;
    }
  };
  const ticker = setInterval(() => {
    showProgress(
      (elapsed) => `Analyzed ${done} of ${jobs.length}${done ? `, ${timeLeft(done, jobs.length, elapsed)}` : ""}`,
    );
  }, 250);
  try {
    await Promise.all(workers.map(work));
  } finally {
    queue.length = 0;
    clearInterval(ticker);
    clearProgress();
    for (const worker of workers) worker.stop();
  }
}

async function runJob(job: Job, worker: WorkerProcess, task: Task, recipe: string, timeout?: number): Promise<void> {
  const { input, files } = job;
  // Taken first, so that an input that is still growing is analyzed again.
  const signature = signatureOf(input);
  const answer = await worker.run(task, timeout);
  if ("json" in answer) {
    for (const outdated of [files.failure, files.stale]) rmSync(outdated, { force: true });
    const stamp = { path: files.stamp, text: stampOf(recipe, signature, answer.json) };
    const report = answer.html === null ? [] : [{ path: files.report, text: answer.html }];
    return writeFiles([{ path: files.result, text: answer.json }, ...report, stamp]);
  }
  // A message can name the input and the clusters in it.
  const error = task.policy.anonymize ? "it could not be analyzed; the batch's stderr says why" : answer.error;
  const failure: Failure = { schemaVersion: SCHEMA_VERSION, kind: "failure", tool: { name, version }, error };
  sayLine(`${job.name}: ${answer.error}`);
  await writeFiles([{ path: files.failure, text: `${JSON.stringify(failure, null, 2)}\n` }]);
}
