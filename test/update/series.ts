import { evaluateQuery } from "../../src/update/promql/evaluate.ts";
import { testOf } from "../../src/update/promql/selector.ts";

export const sample = (name, labels, value, more = {}) => ({ labels: { __name__: name, ...labels }, value, ...more });

/** Evaluates a query over a fixed list of samples. */
export function queryOver(samples, query, more = {}) {
  return evaluateQuery(query, ({ metric, matchers }) => ({
    samples: samples.filter(({ labels }) => labels.__name__ === metric && testOf(matchers)(labels)),
    ...more,
  }));
}
