// The sections that rules/overview/ writes in the rule language. Its README has their fields.
import type { Gap } from "../../collect/facts.ts";
import { definitionNamed, fieldOf, plainData, valueOfDefinition } from "../../engine/definitions.ts";
import type { Evaluator } from "../../engine/evaluate/evaluator.ts";
import { format } from "../../engine/evaluate/format.ts";
import { OverBudget } from "../../engine/evaluate/session.ts";
import { asList, Estimate, isUndecided, List, Unknown, type Value } from "../../engine/evaluate/values.ts";
import type { Definition, Program } from "../../lang/program.ts";
import type { Topic } from "../../result/glance.ts";
import { type Happening, overTime } from "./over-time.ts";
import { type Cell, type Draft, NOT_KNOWN, tenths } from "./sections.ts";

export type Part = "page" | "more";

export function partOf(program: Program, topic: Topic, part: Part): Definition {
  return definitionNamed(program, `rules/overview/${topic}.rule`, part);
}

export function writtenSections(evaluator: Evaluator, topic: Topic, part: Part): Draft[] {
  try {
    const sections = valueOfDefinition(evaluator, partOf(evaluator.program, topic, part));
    return asList(sections).items.map((section) => draftOf(evaluator, section));
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    const gaps = [{ reason: "there are too many objects to list here", command: null, minor: false }];
    return [{ id: `${topic}-${part}`, heading: topic, gaps }];
  }
}

function draftOf({ session }: Evaluator, section: Value): Draft {
  const gaps: Gap[] = [];
  const itemsOf = (value: Value): readonly Value[] => {
    gaps.push(...asList(value).gaps);
    return asList(value).items;
  };
  const cellOf = (value: Value = null): Cell | null => {
    if (isUndecided(value)) gaps.push(...value.gaps);
    if (value === null || value === "" || value instanceof Unknown) return null;
    if (value instanceof Estimate) return cellOf(value.seen);
    if (value instanceof List)
      return (
        itemsOf(value)
          .flatMap((item) => cellOf(item) ?? [])
          .join(", ") || null
      );
    if (typeof value === "boolean") return value ? "yes" : "no";
    return typeof value === "number" ? tenths(value) : format(session, value);
  };
  const field = (name: string): Value => fieldOf(section, name);
  const words = (name: string): string | undefined => cellOf(field(name))?.toString();

  const columns = itemsOf(field("columns")).map(String);
  const facts = itemsOf(field("facts")).flatMap((pair) => {
    const [label, value] = itemsOf(pair).map((item) => cellOf(item));
    return value === null ? [] : [{ label: String(label), value: String(value) }];
  });
  const rows = itemsOf(field("rows")).map((row) => itemsOf(row).map((cell) => cellOf(cell) ?? NOT_KNOWN));
  const happenings = itemsOf(field("happenings")).map((each) => plainData(each) as Happening);
  const isEmpty = rows.length + happenings.length + facts.length === 0;
  const hasNone = rows.length === 0 && asList(field("rows")).doubts.length === 0;
  return {
    id: words("id") ?? "",
    heading: words("heading") ?? "",
    text: isEmpty ? undefined : words("text"),
    facts,
    columns,
    rows,
    ...overTime(happenings, columns),
    note: (hasNone ? words("none") : undefined) ?? (isEmpty ? undefined : words("note")),
    gaps,
  };
}
