// Finds a log line again: by the pattern that `logs --patterns` printed, or by the evidence that cites it.
import { UserError } from "../base/user-error.ts";
import type { Facts } from "../collect/facts.ts";
import { describePattern } from "../lang/literals.ts";
import type { PatternSpec, ScanPlan } from "../lang/plan.ts";
import { redactLogLine } from "../redact/secrets.ts";
import type { Evidence } from "../result/result.ts";
import type { Clue } from "./clues.ts";
import { phrasesOf } from "./phrases.ts";

export interface LineSearch {
  plan: ScanPlan;
  cluesIn(facts: Facts): Clue[];
}

export interface PatternChoice {
  pattern: string;
  /** A glob of `namespace/pod/container`. */
  logs?: string;
  /** A glob of units. */
  journal?: string;
}

const SHORTEST_PIECE = 4;
const WHAT_VARIES = /\*|…|\[REDACTED\]/;

function specOf(pieces: string[]): PatternSpec {
  const escaped = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"));
  const described = describePattern(escaped.join(".*"));
  if ("problem" in described) throw new UserError(`--pattern cannot be searched for: ${described.problem}`);
  return described.spec;
}

function planFor(pieces: string[], globs: { pod?: string; journal?: string }): ScanPlan {
  const logs = (["pod", "journal"] as const).flatMap((source) => {
    const glob = globs[source];
    return glob ? [{ id: `draft ${source} ${pieces}`, source, globs: [glob], patterns: [specOf(pieces)] }] : [];
  });
  return { kinds: [], logs };
}

/** Gives the latest line that fits. */
export function searchByPattern({ pattern, logs, journal }: PatternChoice): LineSearch {
  if (logs !== undefined && !/^[^/]+\/[^/]+\/[^/]+$/.test(logs))
    throw new UserError(`--logs takes namespace/pod/container, such as 'openshift-etcd/etcd-*/etcd', not "${logs}"`);
  const pieces = pattern.split(WHAT_VARIES).flatMap((piece) => piece.trim() || []);
  const [longest = ""] = pieces.toSorted((a, b) => b.length - a.length);
  if (longest.length < SHORTEST_PIECE)
    throw new UserError(`--pattern needs ${SHORTEST_PIECE} or more characters in a row that are not \`*\``);
  const plan = planFor(pieces, (logs ?? journal) ? { pod: logs, journal } : { pod: "*/*/*", journal: "*" });
  // A few words were chosen by the user, and are kept as they are. A whole line has parts that differ elsewhere.
  const plain = phrasesOf(pattern);
  const choices = /^[\w' -]+$/.test(pattern) ? [[longest], plain] : [plain, [longest]];
  return {
    plan,
    cluesIn(facts: Facts): Clue[] {
      const lines = plan.logs.flatMap(({ id }) => facts.matches(id).items);
      const line = lines
        .sort((a, b) => (a.time ?? 0) - (b.time ?? 0))
        .findLast((one) => redactLogLine(one).replace(/\s+/g, " ").includes(longest.replace(/\s+/g, " ")));
      if (!line) throw new UserError("no log line fits --pattern. It is plain text, in which `*` stands for anything.");
      return choices.map((phrases) => ({ type: "line", line, phrases }));
    },
  };
}

/** Evidence has the text of a line, but not its container or unit. */
export function searchByEvidence(facts: Facts, { file, line, text }: Evidence): LineSearch | null {
  const phrases = phrasesOf(text).slice(-1);
  if (phrases.length === 0) return null;
  const log = facts.podLogs().items.find((one) => one.file === file);
  const plan = planFor(phrases, log ? { pod: `${log.namespace}/${log.pod}/${log.container}` } : { journal: "*" });
  return {
    plan,
    cluesIn(read: Facts): Clue[] {
      const lines = plan.logs.flatMap(({ id }) => read.matches(id).items).filter((one) => one.log.file === file);
      const cited = lines.find((one) => one.line === line) ?? lines.at(-1);
      return cited ? [{ type: "line", line: cited }] : [];
    },
  };
}
