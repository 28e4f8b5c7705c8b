// A selector, such as `csv_succeeded{name=~"metallb-operator[.].*"}`.
import { compileRegex, part, type Syntax, stringOf, unsupported } from "./syntax.ts";
import { type Labels, labelOf } from "./vector.ts";

export interface Matcher {
  label: string;
  /** `=`, `!=`, `=~` or `!~`. */
  operator: string;
  value: string;
}

export interface Selector {
  metric: string;
  matchers: Matcher[];
}

export function selectorOf(syntax: Syntax): Selector {
  const matchers = (part(syntax, "LabelMatchers")?.parts ?? []).map(({ type, parts: [label, operator, value] }) =>
    type === "UnquotedLabelMatcher" && label && operator && value
      ? { label: label.text, operator: operator.text, value: stringOf(value) }
      : unsupported("a quoted label name"),
  );
  return { metric: part(syntax, "Identifier")?.text ?? unsupported("a selector without a metric"), matchers };
}

export function testOf(matchers: Matcher[]): (labels: Labels) => boolean {
  const tests = matchers.map(({ label, operator, value }) => {
    const regex = operator.endsWith("~") ? compileRegex(value) : null;
    const fits = (text: string): boolean => (regex ? regex.matches(text) : text === value);
    return (labels: Labels): boolean => fits(labelOf(labels, label)) !== operator.startsWith("!");
  });
  return (labels) => tests.every((test) => test(labels));
}

/** All the values that a label can have under these matchers, or null if they do not list them. */
export function valuesAllowed(matchers: Matcher[], name: string): string[] | null {
  for (const { label, operator, value } of matchers) {
    if (label !== name) continue;
    if (operator === "=") return [value];
    const isList = operator === "=~" && /^(?:[\w|-]|\[\.\]|\\\.)*$/.test(value);
    if (isList) return [...new Set(value.replace(/\[\.\]|\\\./g, ".").split("|"))];
  }
  return null;
}

export function selectorText({ metric, matchers }: Selector): string {
  const tests = matchers.map(({ label, operator, value }) => `${label}${operator}${JSON.stringify(value)}`);
  return tests.length > 0 ? `${metric}{${tests.join(",")}}` : metric;
}
