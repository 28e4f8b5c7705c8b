// The library. Every name here is kept for good; docs/library.md describes them.
export { type AnalyzeOptions, analyze } from "./api/analyze.ts";
export { type DiffOptions, diff } from "./api/diff.ts";
export { type OpenedInput, type OpenOptions, open } from "./api/open.ts";
export type { OverviewQuestion } from "./api/overview.ts";
export { renderAnswer } from "./api/render-answer.ts";
export { type LoadRulesOptions, loadRules, type RuleInfo, type RuleSet } from "./api/rules.ts";
export { type Timeline, type TimelineQuestion, timeline } from "./api/timeline.ts";
export type { UpgradeQuestion } from "./api/upgrade-check.ts";
export type { Input, Progress } from "./archive/entry.ts";
export { UserError } from "./base/user-error.ts";
export type { ChangesQuestion } from "./explore/changes.ts";
export type { DescribeQuestion } from "./explore/describe/describe.ts";
export type { EventQuestion } from "./explore/events.ts";
export type { PatternQuestion } from "./explore/logs/logs.ts";
export type { LogQuestion } from "./explore/logs/question.ts";
export type { GetQuestion, TableQuestion } from "./explore/objects/get.ts";
export type { QueryQuestion } from "./explore/query/query.ts";
export { type GateOptions, gate } from "./gate/gate.ts";
export type { Waiver } from "./gate/waivers.ts";
export { type Format, type RenderOptions, render } from "./report/render.ts";
export type {
  ChangeList,
  ChangeRecord,
  Description,
  EventGroup,
  EventList,
  FoundObject,
  Gap,
  LogLines,
  LogPatternCount,
  LogPatterns,
  LogRecord,
  ObjectList,
  ObjectTable,
  ObjectTables,
  QueryAnswer,
  RelatedObject,
  Source,
} from "./result/answers.ts";
export type { Brief } from "./result/brief.ts";
export type { Diff } from "./result/fleet.ts";
export type { GateVerdict } from "./result/gate.ts";
export type { Glance, GlanceSection, Topic } from "./result/glance.ts";
export type { Overview } from "./result/overview.ts";
export type {
  Cluster,
  Coverage,
  Evidence,
  Finding,
  Note,
  Outcome,
  Result,
  RuleOutcome,
  Severity,
  Status,
  Subject,
  Verdict,
  VerdictLevel,
} from "./result/result.ts";
export type { Risk, UpgradeCheck } from "./result/upgrade-check.ts";
