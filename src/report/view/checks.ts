// What was checked, and what could not be.
import { compareText, groupBy } from "../../base/order.ts";
import { formatDuration, parseTime } from "../../base/time.ts";
import type { Coverage, Result } from "../../result/result.ts";
import { countOutcome } from "../../result/verdict.ts";
import type { Limits } from "./limits.ts";
import { capitalized, clip, counted, listed, thousands, utc } from "./words.ts";

/** The first items of a list, and a phrase for the rest. */
export interface Shortened<Item> {
  items: Item[];
  more: string | null;
}

export interface Checks {
  tally: string;
  /** How the data was taken: a sentence each. */
  coverage: string[];
  missing: Shortened<{ what: string; command: string }>;
  notes: Shortened<{ message: string; file: string | null }>;
  errors: Shortened<{ rule: string; reason: string }>;
  unknown: Shortened<{ reason: string; count: string; rules: string; commands: string[] }>;
}

export function shortened<Item, View>(
  all: readonly Item[],
  most: number,
  noun: string,
  viewOf: (item: Item) => View,
): Shortened<View> {
  const rest = all.length - most;
  return { items: all.slice(0, most).map(viewOf), more: rest > 0 ? `and ${counted(rest, `more ${noun}`)}` : null };
}

export function checksOf(result: Result, prefix: string, limits: Limits): Checks {
  const cut = (text: string): string => clip(text, limits.text);
  const { rules, coverage, notes } = result;
  const unknown = groupBy(
    rules.filter((rule) => rule.outcome === "unknown"),
    (rule) => rule.reason ?? "no reason was given",
  );
  const reasons = [...unknown].sort(([a, left], [b, right]) => right.length - left.length || compareText(a, b));
  const coreFirst = coverage.missing.toSorted((left, right) => Number(right.core) - Number(left.core));
  const missing = [...groupBy(coreFirst, ({ command }) => command)];
  const errors = rules.filter((rule) => rule.outcome === "error");
  return {
    tally: tallyOf(result),
    coverage: coverageOf(result.inputs, coverage, limits).map(cut),
    missing: shortened(missing, limits.items, "gap", ([command, gaps]) => ({
      what: cut(gaps.map(({ what, core }) => (core ? `${what} (core data)` : what)).join(", ")),
      command: cut(command),
    })),
    notes: shortened(notes, limits.items, "note", ({ message, file }) => ({
      message: cut(message),
      file: file ? cut(file.startsWith(prefix) ? file.slice(prefix.length) : file) : null,
    })),
    errors: shortened(errors, limits.items, "rule", ({ id, reason }) => ({ rule: cut(id), reason: cut(reason ?? "") })),
    unknown: shortened(reasons, limits.items, "reason", ([reason, group]) => ({
      reason: cut(capitalized(reason)),
      count: counted(group.length, "rule"),
      rules: cut(
        listed(
          group.map((rule) => rule.id),
          limits.items,
        ),
      ),
      commands: [...new Set(group.flatMap((rule) => rule.collect ?? []))].slice(0, limits.items).map(cut),
    })),
  };
}

function tallyOf(result: Result): string {
  const words = [
    ["found", "found something"],
    ["clear", "clear"],
    ["unknown", "unknown"],
    ["skipped", "skipped"],
    ["error", "failed to run"],
  ] as const;
  const parts = words.flatMap(([outcome, word]) => {
    const count = countOutcome(result, outcome);
    return count > 0 || outcome === "unknown" ? `${thousands(count)} ${word}` : [];
  });
  return `${counted(result.rules.length, "rule")}: ${parts.join(", ")}.`;
}

function coverageOf(inputs: Result["inputs"], coverage: Coverage, limits: Limits): string[] {
  const names = listed(
    inputs.map(({ name, kind }) => `${name} (${kind})`),
    limits.items,
  );
  const [started, ended] = [parseTime(coverage.startedAt), parseTime(coverage.endedAt)];
  const took =
    started !== null && ended !== null && ended > started ? ` and took ${formatDuration(ended - started)}` : "";
  return [
    `Read ${names}: ${counted(coverage.files, "file")}, ${counted(coverage.podLogs, "pod log")}.`,
    coverage.method !== "" && coverage.method.replace(/\.?$/, "."),
    started !== null && `Collection began at ${utc(coverage.startedAt)}${took}.`,
    coverage.failed && "The collector failed or was interrupted.",
    coverage.fellBackToInspect && "It fell back to oc adm inspect, which collects much less.",
  ].filter((sentence) => sentence !== false);
}
