// What every question about one input shares: the facts that were read, the analysis, and the stand-ins.
// The input is read again only for a question that needs something which no earlier read took.
import type { Input } from "../archive/entry.ts";
import { stringAt } from "../base/json.ts";
import { UserError } from "../base/user-error.ts";
import { AUDIT_LOGS_IN_A_PIPE, NO_AUDIT_LOGS } from "../collect/audit/audit-files.ts";
import type { AuditEvent } from "../collect/audit/audit-log.ts";
import { type CollectOptions, collect } from "../collect/collect.ts";
import type { Facts, Gap } from "../collect/facts.ts";
import type { Focus } from "../collect/scan/focus.ts";
import type { Evaluator } from "../engine/evaluate/evaluator.ts";
import { LogShelf, type LogWish, QUESTION_BUDGET, SPARE_BUDGET } from "../explore/logs/shelf.ts";
import { type Mask, masked, type View } from "../explore/view.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import type { ScanPlan } from "../lang/plan.ts";
import { EMPTY_PROGRAM, planFor } from "../lang/program.ts";
import type { StandIns } from "../redact/anonymize.ts";
import { hideOpaque } from "../redact/opaque.ts";
import type { Result } from "../result/result.ts";
import type { AnalyzeOptions } from "./analyze.ts";
import { collectOptionsOf } from "./input-options.ts";
import type { LoadedRules } from "./rules.ts";

export interface OpenOptions extends Omit<AnalyzeOptions, "explain"> {
  /** Only one question will be asked, so read no more than it needs. */
  once?: boolean;
}

export interface Analysis {
  /** Redacted, and not yet anonymized. */
  result: Result;
  facts: Facts;
  evaluator: Evaluator;
}

const NOTHING: ScanPlan = { kinds: [], logs: [] };

/** Objects of any kind are parsed when they are first asked for, so only the search of logs can be missing. */
function covers(read: ScanPlan, wanted: ScanPlan): boolean {
  const logs = new Set(read.logs.map((demand) => JSON.stringify(demand)));
  return wanted.logs.every((demand) => logs.has(JSON.stringify(demand)));
}

export class Reader {
  private last: { plan: ScanPlan; facts: Facts; shelf: LogShelf | undefined } | undefined;
  private analyzed: Analysis | undefined;
  private standIns: Promise<StandIns> | undefined;
  private loaded: Promise<LoadedRules> | undefined;
  private planned: ScanPlan | undefined;
  /** Questions that come at the same time wait for one read, and share it. */
  private queue: Promise<unknown> = Promise.resolve();

  /** `streams`: an input can be read only once. */
  constructor(
    private readonly inputs: Input[],
    readonly options: OpenOptions,
    private readonly streams = false,
  ) {}

  /** Stand-ins come from the analysis, so that they are those of the report. */
  private get isNarrow(): boolean {
    return this.options.once === true && !this.options.anonymize;
  }

  rules(): Promise<LoadedRules> {
    this.loaded ??= import("./rules.ts").then(async ({ loadRules, unwrapRules }) =>
      unwrapRules(this.options.rules ?? (await loadRules())),
    );
    return this.loaded;
  }

  /** Facts that hold at least what the plan asks for. */
  async facts(plan: ScanPlan): Promise<Facts> {
    return this.isNarrow ? this.read([plan]) : this.readWithAnalysis(plan);
  }

  /** With a focus, the facts may hold nothing else. */
  async view(focus?: Focus): Promise<View> {
    const facts = this.isNarrow && focus ? (await this.readFocused(focus)).facts : await this.facts(NOTHING);
    return { facts, mask: await this.mask() };
  }

  /** The logs of the first read, if they all fitted in memory. */
  async keptLogs(): Promise<LogShelf | null> {
    if (!this.options.once) await this.readWithAnalysis(NOTHING);
    return this.last?.shelf && !this.last.shelf.overflowed ? this.last.shelf : null;
  }

  async logs(wish: LogWish, focus: Focus): Promise<{ view: View; shelf: LogShelf }> {
    const [kept, mask] = [await this.keptLogs(), await this.mask()];
    if (kept) return { view: await this.view(), shelf: kept };
    const { facts, shelf } = await this.readFocused(focus, wish);
    if (shelf.overflowed) throw new UserError("these logs do not fit in memory: name fewer, or add --grep");
    return { view: { facts, mask }, shelf };
  }

  /** Streams the audit logs, in a pass of their own, and gives what is missing from them. */
  async auditLogs({ hasAuditLogs }: Facts, take: (event: AuditEvent) => void): Promise<Gap[]> {
    if (!hasAuditLogs) return [NO_AUDIT_LOGS];
    if (this.streams) return [AUDIT_LOGS_IN_A_PIPE];
    const { readAuditLogs } = await import("../collect/audit/audit-log.ts");
    return readAuditLogs(this.inputs, take, collectOptionsOf(this.options));
  }

  async analysis(extra: ScanPlan = NOTHING): Promise<Analysis> {
    const [rules, { analyzeFacts }] = await Promise.all([this.rules(), import("./analysis.ts")]);
    const facts = await this.readWithAnalysis(extra);
    const { severities, grace } = this.options;
    this.analyzed ??= { ...analyzeFacts(rules, facts, { severities, grace }), facts };
    return { ...this.analyzed, facts };
  }

  /** The result as it may leave. */
  async publishedResult(result?: Result): Promise<Result> {
    const own = result ?? (await this.analysis()).result;
    return this.options.anonymize ? (await this.chooseStandIns()).inResult(own) : own;
  }

  /** Null unless the answers are to be anonymized. */
  async mask(): Promise<Mask | null> {
    if (!this.options.anonymize) return null;
    const { inText } = await this.chooseStandIns();
    return (text) => inText(hideOpaque(text));
  }

  /** A redacted answer as it may leave: with stand-ins in every string and key, if they were asked for. */
  async publish<Answer>(answer: Answer): Promise<Answer> {
    return masked(answer, await this.mask());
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

  private collect(plan: ScanPlan, more: CollectOptions): Promise<Facts> {
    return collect(this.inputs, plan, { ...collectOptionsOf(this.options), auditLogsSuffice: true, ...more });
  }

  private async readFocused(focus: Focus, wish?: LogWish): Promise<{ facts: Facts; shelf: LogShelf }> {
    const read = async (more: CollectOptions): Promise<{ facts: Facts; shelf: LogShelf }> => {
      const shelf = new LogShelf(wish ?? { wants: () => false }, QUESTION_BUDGET);
      return { facts: await this.collect(NOTHING, { ...more, logTap: wish && shelf }), shelf };
    };
    if (this.streams) return read({});
    const now = this.last?.facts.now ?? undefined;
    const focused = await read(now === undefined ? { focus } : { focus, now });
    // Without a timestamp, now is the newest observation, which can be in any file.
    return /timestamp|flag/.test(focused.facts.nowSource ?? "") ? focused : read({});
  }

  private async readWithAnalysis(plan: ScanPlan): Promise<Facts> {
    this.planned ??= (await import("./analysis.ts")).analysisPlan(await this.rules());
    return this.read([this.planned, plan]);
  }

  private read(plans: ScanPlan[]): Promise<Facts> {
    const reading = this.queue.then(async () => {
      const { last } = this;
      if (last && plans.every((plan) => covers(last.plan, plan))) return last.facts;
      const merged = planFor(EMPTY_PROGRAM, [], [last?.plan ?? NOTHING, ...plans]);
      const plan = { ...merged, logs: [...new Map(merged.logs.map((demand) => [demand.id, demand])).values()] };
      const logTap = this.options.once || last ? undefined : new LogShelf({ wants: () => true }, SPARE_BUDGET);
      this.last = { plan, facts: await this.collect(plan, { logTap }), shelf: logTap ?? last?.shelf };
      return this.last.facts;
    });
    this.queue = reading.catch(() => {});
    return reading;
  }
}
