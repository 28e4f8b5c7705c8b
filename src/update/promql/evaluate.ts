// Evaluates PromQL at one instant. What needs a history, such as `rate`, is undecided.
import { aggregate } from "./aggregate.ts";
import { binary } from "./binary.ts";
import { type Selector, selectorOf } from "./selector.ts";
import { compileRegex, parseQuery, part, type Syntax, stringOf, unsupported } from "./syntax.ts";
import {
  asVector,
  distinctSeries,
  exact,
  labelOf,
  NAME,
  type Operand,
  type Sample,
  Undecided,
  type Vector,
  without,
} from "./vector.ts";

export type Select = (selector: Selector) => Vector;

/** A gather has one value of each series, which stands for the recent ones. */
const OVER_TIME = ["max_over_time", "min_over_time", "avg_over_time", "last_over_time"];

/** Throws Undecided. */
export function evaluateQuery(query: string, select: Select): Sample[] {
  return exact(asVector(evaluate(parseQuery(query), select)));
}

function evaluate(syntax: Syntax, select: Select): Operand {
  const inner = (each: Syntax | undefined): Operand => evaluate(each as Syntax, select);
  const { type, text, parts } = syntax;
  const args = part(syntax, "FunctionCallBody")?.parts ?? [];
  switch (type) {
    case "NumberDurationLiteral":
      return Number.isNaN(Number(text)) ? unsupported(`the number ${text}`) : Number(text);
    case "StringLiteral":
      return stringOf(syntax);
    case "ParenExpr":
      return inner(parts[0]);
    case "VectorSelector":
      return select(selectorOf(syntax));
    case "UnaryExpr":
      return text.startsWith("-") ? negated(inner(parts[1])) : inner(parts[1]);
    case "BinaryExpr":
      return binary(syntax, inner(parts[0]), inner(parts.at(-1)));
    case "AggregateExpr":
      return aggregate(syntax, args.map(inner));
    case "FunctionCall": {
      const name = parts[0]?.text ?? "";
      if (!OVER_TIME.includes(name)) return call(name, () => args.map(inner));
      const selector = args[0]?.type === "MatrixSelector" ? part(args[0], "VectorSelector") : undefined;
      const vector = asVector(inner(selector ?? unsupported(text)));
      return name === "last_over_time" ? vector : unnamed(vector);
    }
    default:
      return unsupported(text);
  }
}

function unnamed(vector: Vector): Vector {
  const samples = vector.samples.map((sample) => ({ ...sample, labels: without(sample.labels, [NAME]) }));
  return distinctSeries({ ...vector, samples });
}

function negated(operand: Operand): Operand {
  if (typeof operand === "number") return -operand;
  return unnamed({ samples: exact(asVector(operand)).map(({ labels, value }) => ({ labels, value: -value })) });
}

function call(name: string, evaluateArgs: () => Operand[]): Operand {
  if (!["label_replace", "vector", "scalar"].includes(name)) unsupported(name);
  const [first, ...rest] = evaluateArgs();
  if (name === "scalar") {
    const [sample, another] = exact(asVector(first));
    return sample && !another ? sample.value : Number.NaN;
  }
  if (name === "vector" && typeof first === "number") return { samples: [{ labels: {}, value: first }] };
  const words = rest.filter((arg) => typeof arg === "string");
  if (words.length !== 4) throw new Undecided(`the query is not valid: ${name} has the wrong arguments`);
  return replaceLabel(asVector(first), words);
}

function replaceLabel(vector: Vector, [target = "", replacement = "", source = "", pattern = ""]: string[]): Vector {
  const regex = compileRegex(pattern);
  if (/\$(?!\d+\b|\{\d+\})/.test(replacement)) unsupported(`the replacement ${replacement}`);
  const samples = vector.samples.map((sample) => {
    const matcher = regex.matcher(labelOf(sample.labels, source));
    if (!matcher.matches()) return sample;
    const value = replacement.replace(/\$(?:(\d+)|\{(\d+)\})/g, (_, bare?: string, braced?: string) => {
      const group = Number(bare ?? braced);
      return (group <= regex.groupCount() && matcher.group(group)) || "";
    });
    return { ...sample, labels: without({ ...sample.labels, [target]: value }, []) };
  });
  return distinctSeries({ ...vector, samples, fixed: vector.fixed?.filter((label) => label !== target) });
}
