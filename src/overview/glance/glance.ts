// The cluster at a glance: a page with a little of each topic, or one topic in depth. Sections are made from raw facts
// and bounded here; then every string is redacted, in one place.
import { cut } from "../../base/cut.ts";
import type { Evaluator } from "../../engine/evaluate/evaluator.ts";
import type { ScanPlan } from "../../lang/plan.ts";
import { type Program, planFor } from "../../lang/program.ts";
import { redact } from "../../redact/secrets.ts";
import { type GlanceSection, TOPICS, type Topic } from "../../result/glance.ts";
import { apiSections } from "./api-usage.ts";
import { capacitySections } from "./capacity.ts";
import type { Draft } from "./sections.ts";
import { type Part, partOf, writtenSections } from "./written-sections.ts";

/** The other topics are written in rules/overview/. */
const COMPUTED: Partial<Record<Topic, (evaluator: Evaluator, inDepth: boolean) => Draft[]>> = {
  api: apiSections,
  capacity: ({ session }, inDepth) => capacitySections(session.sources.facts, inDepth),
};

const LIMITS = { page: { rows: 12, text: 400 }, more: { rows: 5000, text: 2000 } };

/** Only logs: objects are parsed when they are first asked for. */
export function glancePlan(program: Program, topic?: Topic): ScanPlan {
  const parts: Part[] = topic ? ["page", "more"] : ["page"];
  const written = (topic ? [topic] : TOPICS).filter((each) => !COMPUTED[each]);
  const { logs } = planFor(
    program,
    written.flatMap((each) => parts.map((part) => partOf(program, each, part))),
  );
  return { kinds: [], logs };
}

export function glancePage(evaluator: Evaluator): GlanceSection[] {
  return TOPICS.flatMap((topic) =>
    finished(topic, COMPUTED[topic]?.(evaluator, false) ?? writtenSections(evaluator, topic, "page"), "page"),
  );
}

export function glanceAt(evaluator: Evaluator, topic: Topic, extra: Draft[] = []): GlanceSection[] {
  const drafts = COMPUTED[topic]?.(evaluator, true) ?? [
    ...writtenSections(evaluator, topic, "page"),
    ...writtenSections(evaluator, topic, "more"),
  ];
  return finished(topic, [...drafts, ...extra], "more");
}

function finished(topic: Topic, drafts: Draft[], part: Part): GlanceSection[] {
  const limit = LIMITS[part];
  const safe = (text: string): string => cut(redact(text), limit.text);
  const said = new Set<string>();
  const isNew = (sentence: string): boolean => said.size < said.add(sentence).size;
  return drafts.flatMap(({ id, heading, text, facts = [], columns = [], rows = [], note, gaps = [] }, index) => {
    const missing = gaps
      .filter(({ minor }) => !minor)
      .map(({ reason, command }) => `Missing: ${reason}.${command && part === "more" ? ` Run: ${command}` : ""}`)
      .filter(isNew);
    if (index > 0 && !text && !note && facts.length + rows.length + missing.length === 0) return [];
    const rest = rows.length - limit.rows;
    const where = part === "page" ? `, which the topic ${topic} lists` : "";
    const below = [rest > 0 && `There are ${rest} more${where}.`, note].filter(Boolean).join(" ");
    return {
      topic,
      id,
      heading,
      ...(index > 0 && { nested: true as const }),
      ...(text && { text: safe(text) }),
      ...(facts.length > 0 && { facts: facts.map(({ label, value }) => ({ label, value: safe(value) })) }),
      columns: rows.length > 0 ? columns : [],
      rows: rows.slice(0, limit.rows).map((row) => row.map((cell) => (typeof cell === "string" ? safe(cell) : cell))),
      ...(below && { note: safe(below) }),
      ...(missing.length > 0 && { missing: missing.map(safe) }),
    };
  });
}
