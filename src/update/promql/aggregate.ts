// `group`, `max`, `topk` and the like.
import { groupBy } from "../../base/order.ts";
import { labelNames, part, type Syntax, unsupported } from "./syntax.ts";
import {
  asVector,
  exact,
  keyOf,
  type Labels,
  NAME,
  type Operand,
  only,
  type Sample,
  Undecided,
  type Vector,
  without,
} from "./vector.ts";

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const REDUCERS: Partial<Record<string, (values: number[]) => number>> = {
  group: () => 1,
  count: (values) => values.length,
  sum,
  avg: (values) => sum(values) / values.length,
  max: (values) => values.reduce((best, value) => (value > best || Number.isNaN(best) ? value : best)),
  min: (values) => values.reduce((best, value) => (value < best || Number.isNaN(best) ? value : best)),
};

export function aggregate(syntax: Syntax, args: Operand[]): Vector {
  const operator = part(syntax, "AggregateOp")?.text.toLowerCase() ?? "";
  const modifier = part(syntax, "AggregateModifier");
  const names = labelNames(part(modifier, "GroupingLabels"));
  const drops = part(modifier, "Without") !== undefined;
  const labelsOf = ({ labels }: Sample): Labels => (drops ? without(labels, [NAME, ...names]) : only(labels, names));
  const groupsOf = (samples: Sample[]): Sample[][] => [...groupBy(samples, (one) => keyOf(labelsOf(one))).values()];
  const vector = asVector(args.at(-1));

  if (operator === "topk" || operator === "bottomk") {
    const [count] = args;
    if (typeof count !== "number") throw new Undecided(`the query is not valid: ${operator} needs a number`);
    // Where nothing is left out, the values do not matter.
    if (!vector.partial && groupsOf(vector.samples).every(({ length }) => length <= count)) return vector;
    const rank = ({ value }: Sample): number => (operator === "topk" ? -value : value);
    const byRank = (left: Sample, right: Sample): number =>
      Number(Number.isNaN(left.value)) - Number(Number.isNaN(right.value)) || rank(left) - rank(right) || 0;
    return { samples: groupsOf(exact(vector)).flatMap((group) => group.sort(byRank).slice(0, Math.max(0, count))) };
  }

  const reduce = REDUCERS[operator] ?? unsupported(operator);
  const samples = groupsOf(operator === "group" ? vector.samples : exact(vector)).map((group) => ({
    labels: labelsOf(group[0] as Sample),
    value: reduce(group.map(({ value }) => value)),
  }));
  // `group` asks only whether a series exists. Where there can be but one group, one known series settles it.
  const isSettled = samples.length > 0 && !drops && names.every((name) => vector.fixed?.includes(name));
  return { samples, partial: isSettled ? undefined : vector.partial };
}
