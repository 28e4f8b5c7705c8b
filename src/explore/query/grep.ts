// `query --logs … --grep …`: the lines that a `log` declaration with that glob and pattern would see.
import { compareText } from "../../base/order.ts";
import { formatTime } from "../../base/time.ts";
import { UserError } from "../../base/user-error.ts";
import type { Collected, LogLine } from "../../collect/facts.ts";
import { cut } from "../../engine/evaluate/format.ts";
import { describePattern } from "../../lang/literals.ts";
import type { LogDemand } from "../../lang/plan.ts";
import { redactLogLine } from "../../redact/secrets.ts";
import type { Answer } from "./answer.ts";

const MAX_LINES_PER_FILE = 20_000;
const MAX_LINE = 4000;

export function grepDemand(source: LogDemand["source"], glob: string, pattern: string): LogDemand {
  if (source === "pod" && !/^[^/]+\/[^/]+\/[^/]+$/.test(glob)) {
    throw new UserError(
      `--logs takes namespace/pod/container, such as 'openshift-etcd/etcd-*/etcd' or '*/*/*', not "${glob}"`,
    );
  }
  const described = describePattern(pattern);
  if ("problem" in described) throw new UserError(`--grep is not valid RE2: ${described.problem}`);
  return { id: "query", source, globs: [glob], patterns: [described.spec], keep: MAX_LINES_PER_FILE };
}

export function listMatches({ items, gaps }: Collected<LogLine>): Answer {
  const inFileOrder = items.toSorted((a, b) => compareText(a.log.file, b.log.file) || a.line - b.line);
  const data = inFileOrder.map((line) => ({
    file: line.log.file,
    line: line.line,
    time: line.time === null ? null : formatTime(line.time),
    text: cut(redactLogLine(line), MAX_LINE),
  }));
  const hidden = items.reduce((total, line) => total + line.weight - 1, 0);
  const more = hidden > 0 ? [{ reason: `${hidden} more lines match than are shown`, command: null, minor: true }] : [];
  return {
    data,
    text: data.map(({ file, line, text }) => `${file}:${line}: ${text}`).join("\n"),
    gaps: [...gaps, ...more],
  };
}
