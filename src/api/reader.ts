// What every question about one input shares: the facts that were read, the analysis, and the stand-ins.
// The input is read again only for a question that needs something which no earlier read took.
import type { Input } from "../archive/entry.ts";
import { stringAt } from "../base/json.ts";
import { collect } from "../collect/collect.ts";
import type { Facts } from "../collect/facts.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import type { ScanPlan } from "../lang/plan.ts";
import { planFor } from "../lang/program.ts";
import type { StandIns } from "../redact/anonymize.ts";
import type { Result } from "../result/result.ts";
import { analysisPlan, analyzeFacts } from "./analysis.ts";
import type { AnalyzeOptions } from "./analyze.ts";
import { collectOptionsOf } from "./input-options.ts";
import { type LoadedRules, loadRules, unwrapRules } from "./rules.ts";

export interface OpenOptions extends Omit<AnalyzeOptions, "explain"> {
  /** Only one question will be asked, so read no more than it needs. */
  once?: boolean;
}

export interface Analysis {
  /** Redacted, and not yet anonymized. */
  result: Result;
  facts: Facts;
}

export type Mask = (text: string) => string;

const NOTHING: ScanPlan = { kinds: [], logs: [] };

function covers(read: ScanPlan, wanted: ScanPlan): boolean {
  const hasKind = ({ group, kind, namespaces }: ScanPlan["kinds"][0]): boolean =>
    read.kinds.some(
      (had) =>
        had.group === group &&
        had.kind === kind &&
        (had.namespaces === null || namespaces?.every((namespace) => had.namespaces?.includes(namespace))),
    );
  const logs = new Set(read.logs.map((demand) => JSON.stringify(demand)));
  return wanted.kinds.every(hasKind) && wanted.logs.every((demand) => logs.has(JSON.stringify(demand)));
}

export class Reader {
  private last: { plan: ScanPlan; facts: Facts } | undefined;
  private result: Result | undefined;
  private standIns: Promise<StandIns> | undefined;
  private loaded: Promise<LoadedRules> | undefined;
  /** Questions that come at the same time wait for one read, and share it. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly inputs: Input[],
    readonly options: OpenOptions,
  ) {}

  rules(): Promise<LoadedRules> {
    this.loaded ??= Promise.resolve(this.options.rules ?? loadRules()).then(unwrapRules);
    return this.loaded;
  }

  /** Facts that hold at least what the plan asks for. */
  async facts(plan: ScanPlan): Promise<Facts> {
    // Stand-ins come from the analysis, so that they are those of the report.
    const analyzes = !this.options.once || this.options.anonymize;
    return analyzes ? this.readWithAnalysis(plan) : this.read([plan]);
  }

  async analysis(extra: ScanPlan = NOTHING): Promise<Analysis> {
    const { program, selected } = await this.rules();
    const facts = await this.readWithAnalysis(extra);
    this.result ??= analyzeFacts({ program, selected }, facts, { severities: this.options.severities }).result;
    return { result: this.result, facts };
  }

  /** The result as it may leave. */
  async publishedResult(result?: Result): Promise<Result> {
    const own = result ?? (await this.analysis()).result;
    return this.options.anonymize ? (await this.chooseStandIns()).inResult(own) : own;
  }

  /** Null unless the answers are to be anonymized. */
  async mask(): Promise<Mask | null> {
    return this.options.anonymize ? (await this.chooseStandIns()).inText : null;
  }

  /** A redacted answer as it may leave: with stand-ins in every string and key, if they were asked for. */
  async publish<Answer>(answer: Answer): Promise<Answer> {
    const mask = await this.mask();
    if (!mask) return answer;
    const maskToken = (token: string): string => JSON.stringify(mask(JSON.parse(token)));
    return JSON.parse(JSON.stringify(answer).replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, maskToken));
  }

  private chooseStandIns(): Promise<StandIns> {
    this.standIns ??= Promise.all([this.analysis(), import("../redact/anonymize.ts")]).then(
      ([{ result, facts }, { standInsFor }]) => {
        const pods = facts.resources(knownKind("Pod")).items;
        const hosts = new Set(pods.flatMap(({ data }) => stringAt(data, "spec", "nodeName") || []));
        const standIns = standInsFor([result], [...hosts]);
        // Stand-ins are numbered as they are met, and the report meets them first.
        standIns.inResult(result);
        return standIns;
      },
    );
    return this.standIns;
  }

  private async readWithAnalysis(plan: ScanPlan): Promise<Facts> {
    const { program, selected } = await this.rules();
    return this.read([analysisPlan({ program, selected }), plan]);
  }

  private read(plans: ScanPlan[]): Promise<Facts> {
    const reading = this.queue.then(async () => {
      const { last } = this;
      if (last && plans.every((plan) => covers(last.plan, plan))) return last.facts;
      const merged = planFor((await this.rules()).program, [], [last?.plan ?? NOTHING, ...plans]);
      const plan = { ...merged, logs: [...new Map(merged.logs.map((demand) => [demand.id, demand])).values()] };
      const facts = await collect(this.inputs, plan, collectOptionsOf(this.options));
      this.last = { plan, facts };
      return facts;
    });
    this.queue = reading.catch(() => {});
    return reading;
  }
}
