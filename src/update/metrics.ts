// Prometheus's metrics, as rules/upgrade-check/metrics.rule derives them from the objects of a gather.
import type { Gap } from "../collect/facts.ts";
import { fieldOf, valueOfDefinition } from "../engine/definitions.ts";
import type { Evaluator } from "../engine/evaluate/evaluator.ts";
import { format } from "../engine/evaluate/format.ts";
import { OverBudget } from "../engine/evaluate/session.ts";
import { asList, Estimate, isUndecided, Place, Row, type Value } from "../engine/evaluate/values.ts";
import type { Definition } from "../lang/program.ts";
import { type Selector, testOf, valuesAllowed } from "./promql/selector.ts";
import { type Labels, NAME, type Sample, Undecided, type Vector, without } from "./promql/vector.ts";

const PREFIX = "rules/upgrade-check/metrics.rule#metric_";
/** The cluster's id, which only the fleet's telemetry adds. Queries ask for it to be empty. */
const FLEET_LABEL = "_id";

export interface DerivedSample extends Sample {
  /** That of the object which it was derived from. */
  file: string | null;
}

export interface DerivedVector extends Vector {
  samples: DerivedSample[];
}

interface Derived extends DerivedVector {
  labelNames: string[];
}

const reasonOf = (gaps: readonly Gap[]): string | undefined => gaps.find((gap) => !gap.minor)?.reason;

export class Metrics {
  private readonly derived = new Map<string, Derived>();

  constructor(private readonly evaluator: Evaluator) {}

  /** Throws Undecided. */
  select({ metric, matchers }: Selector): DerivedVector {
    const definition = this.evaluator.program.defs[PREFIX + metric];
    if (!definition) throw new Undecided(`the metric ${metric} cannot be derived from a gather`);
    const [scope] = definition.params;
    const values = scope === undefined ? null : valuesAllowed(matchers, scope);
    const parts = (values ?? [null]).map((value) => this.derive(metric, definition, value));
    const labelNames = parts.flatMap((each) => each.labelNames);
    const stray = matchers.find(({ label }) => label !== FLEET_LABEL && !labelNames.includes(label));
    if (stray && labelNames.length > 0) {
      throw new Undecided(`the label ${stray.label} of ${metric} cannot be derived from a gather`);
    }
    const fits = testOf(matchers);
    const unlisted = scope !== undefined && values === null;
    return {
      samples: parts.flatMap(({ samples }) => samples.filter(({ labels }) => fits(labels))),
      partial:
        parts.find(({ partial }) => partial)?.partial ??
        (unlisted ? `a gather does not show ${metric} for every ${scope}` : undefined),
      fixed: [FLEET_LABEL, ...matchers.filter(({ operator }) => operator === "=").map(({ label }) => label)],
    };
  }

  private derive(metric: string, definition: Definition, scope: string | null): Derived {
    const key = JSON.stringify([metric, scope]);
    let derived = this.derived.get(key);
    if (derived) return derived;
    try {
      const list = asList(valueOfDefinition(this.evaluator, definition, definition.params.length > 0 ? [scope] : []));
      const rows = list.items.filter((item) => item instanceof Row);
      derived = {
        samples: rows.map((row) => this.sampleOf(metric, row)),
        partial: reasonOf([...list.gaps, ...list.items.filter(isUndecided).flatMap(({ gaps }) => gaps)]),
        labelNames: rows[0]?.fields ?? [],
      };
    } catch (error) {
      throw error instanceof OverBudget ? new Undecided(`the cluster is too large to derive ${metric}`) : error;
    }
    this.derived.set(key, derived);
    return derived;
  }

  private sampleOf(metric: string, row: Row): DerivedSample {
    const textOf = (value: Value): string => {
      if (isUndecided(value)) throw new Undecided(reasonOf(value.gaps));
      return value === null ? "" : format(this.evaluator.session, value);
    };
    const names = row.fields.filter((field) => field !== "value" && field !== "object");
    const labels: Labels = Object.fromEntries(names.map((name) => [name, textOf(fieldOf(row, name))]));
    const [value, object] = [fieldOf(row, "value"), fieldOf(row, "object")];
    const known = typeof value === "number" || typeof value === "boolean";
    const gaps = isUndecided(value) ? value.gaps : [];
    return {
      labels: without({ [NAME]: metric, ...labels }, []),
      value: known ? Number(value) : value instanceof Estimate ? value.low : 0,
      atLeast: known
        ? undefined
        : (reasonOf(gaps) ?? `a gather does not show the value of ${seriesName(metric, labels)}`),
      file: (object instanceof Place && object.owner?.origin?.file) || null,
    };
  }
}

export function seriesName(metric: string, labels: Labels): string {
  const pairs = Object.entries(without(labels, [NAME])).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return pairs.length > 0 ? `${metric}{${pairs.join(",")}}` : metric;
}
