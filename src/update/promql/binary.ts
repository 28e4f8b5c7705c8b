// Arithmetic, comparisons and the set operators, with Prometheus's matching of series.
import { labelNames, part, type Syntax, unsupported } from "./syntax.ts";
import {
  asVector,
  distinctSeries,
  exact,
  keyOf,
  type Labels,
  labelOf,
  NAME,
  type Operand,
  only,
  type Sample,
  Undecided,
  type Vector,
  without,
} from "./vector.ts";

type Pair<Answer> = (left: number, right: number) => Answer;

const ARITHMETIC: Partial<Record<string, Pair<number>>> = {
  Add: (left, right) => left + right,
  Sub: (left, right) => left - right,
  Mul: (left, right) => left * right,
  Div: (left, right) => left / right,
  Mod: (left, right) => left % right,
  Pow: (left, right) => (left === 1 ? 1 : left ** right),
};

const COMPARISONS: Partial<Record<string, Pair<boolean>>> = {
  Eql: (left, right) => left === right,
  Neq: (left, right) => left !== right,
  Gtr: (left, right) => left > right,
  Gte: (left, right) => left >= right,
  Lss: (left, right) => left < right,
  Lte: (left, right) => left <= right,
};

interface Operation {
  /** Null drops the series. `kept` is the value that a filter lets through. */
  apply(left: number, right: number, kept: number): number | null;
  isFilter: boolean;
}

function operationOf({ type, text }: Syntax, asNumber: boolean): Operation {
  const compare = COMPARISONS[type];
  if (!compare) return { apply: ARITHMETIC[type] ?? unsupported(text), isFilter: false };
  if (asNumber) return { apply: (left, right) => Number(compare(left, right)), isFilter: false };
  return { apply: (left, right, kept) => (compare(left, right) ? kept : null), isFilter: true };
}

export function binary(syntax: Syntax, left: Operand, right: Operand): Operand {
  const operator = syntax.parts[1] as Syntax;
  if (part(syntax, "FillModifier")) unsupported("fill");
  const matching = part(syntax, "MatchingModifierClause");
  if (["And", "Or", "Unless"].includes(operator.type)) {
    return combineSets(operator.type, asVector(left), asVector(right), matching);
  }
  const operation = operationOf(operator, part(syntax, "BoolModifier") !== undefined);
  if (typeof left === "number" && typeof right === "number") {
    if (operation.isFilter) throw new Undecided("the query is not valid: a comparison of two numbers needs bool");
    return operation.apply(left, right, left) as number;
  }
  if (typeof right === "number") {
    const staysTrue = operator.type === "Gtr" || operator.type === "Gte";
    return withNumber(asVector(left), operation, (value) => [value, right], staysTrue);
  }
  if (typeof left === "number") return withNumber(asVector(right), operation, (value) => [left, value], false);
  return matchSeries(exact(asVector(left)), exact(asVector(right)), operation, matching);
}

/** `staysTrue`: a test that holds for a value also holds for all higher ones. */
function withNumber(
  vector: Vector,
  { apply, isFilter }: Operation,
  operands: (value: number) => [number, number],
  staysTrue: boolean,
): Vector {
  if (!(isFilter && staysTrue)) exact({ samples: vector.samples });
  let { partial } = vector;
  const samples = vector.samples.flatMap((sample): Sample[] => {
    const value = apply(...operands(sample.value), sample.value);
    if (value !== null) return [isFilter ? sample : { labels: without(sample.labels, [NAME]), value }];
    partial ??= sample.atLeast;
    return [];
  });
  return distinctSeries({ ...vector, samples, partial });
}

/** The labels on which two series must agree. */
function signatureOf(matching: Syntax | undefined): (labels: Labels) => Labels {
  const names = labelNames(part(matching, "GroupingLabels"));
  return part(matching, "On") ? (labels) => only(labels, names) : (labels) => without(labels, [NAME, ...names]);
}

function combineSets(operator: string, left: Vector, right: Vector, matching: Syntax | undefined): Vector {
  const partial = left.partial ?? right.partial;
  if (partial) throw new Undecided(partial);
  const signature = signatureOf(matching);
  const isIn = ({ samples }: Vector): ((sample: Sample) => boolean) => {
    const keys = new Set(samples.map(({ labels }) => keyOf(signature(labels))));
    return ({ labels }) => keys.has(keyOf(signature(labels)));
  };
  const [inLeft, inRight] = [isIn(left), isIn(right)];
  if (operator === "Or") return { samples: [...left.samples, ...right.samples.filter((sample) => !inLeft(sample))] };
  return { samples: left.samples.filter((sample) => inRight(sample) === (operator === "And")) };
}

function matchSeries(left: Sample[], right: Sample[], operation: Operation, matching: Syntax | undefined): Vector {
  if (left.length === 0 || right.length === 0) return { samples: [] };
  const signature = signatureOf(matching);
  const side = part(matching, "GroupLeft", "GroupRight")?.type;
  const [listed, copied] = (matching?.parts ?? []).filter(({ type }) => type === "GroupingLabels").map(labelNames);
  const [many, one] = side === "GroupRight" ? [right, left] : [left, right];
  const partners = new Map(one.map((sample) => [keyOf(signature(sample.labels)), sample]));
  const tooMany = new Undecided("the query fails: a series matches more than one on the other side");
  if (partners.size < one.length) throw tooMany;

  const labelsOf = (own: Labels, other: Labels): Labels => {
    const labels = operation.isFilter ? own : without(own, [NAME]);
    if (!side) return part(matching, "On") ? signature(labels) : without(labels, listed ?? []);
    const taken = (copied ?? []).map((name) => [name, labelOf(other, name)]);
    return without({ ...labels, ...Object.fromEntries(taken) }, []);
  };
  const used = new Set<Sample>();
  const samples = many.flatMap((sample): Sample[] => {
    const partner = partners.get(keyOf(signature(sample.labels)));
    if (!partner) return [];
    const [first, second] = side === "GroupRight" ? [partner, sample] : [sample, partner];
    const value = operation.apply(first.value, second.value, first.value);
    if (value === null) return [];
    if (!side && used.has(partner)) throw tooMany;
    used.add(partner);
    return [{ labels: labelsOf(sample.labels, partner.labels), value }];
  });
  return distinctSeries({ samples });
}
