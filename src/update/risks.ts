// Decides a published risk as the Cluster Version Operator does: by its first rule that gives an answer, where a query
// must give one series with the value 0 or 1.
import type { Risk, RiskFact } from "../result/upgrade-check.ts";
import type { BlockedEdge } from "./graph-data.ts";
import { type Metrics, seriesName } from "./metrics.ts";
import { evaluateQuery } from "./promql/evaluate.ts";
import { type Matcher, type Selector, selectorText } from "./promql/selector.ts";
import { Undecided, type Vector } from "./promql/vector.ts";

type Decision = Pick<Risk, "outcome" | "query" | "reason" | "facts">;

const SHOWN_SERIES = 3;

export function riskOf({ file, name, url, message, fixedIn, matchingRules }: BlockedEdge, metrics: Metrics): Risk {
  const decisions = (matchingRules ?? []).map(({ type, query }): Decision => {
    if (type === "PromQL" && query !== null) return decideWithRepair(query, metrics);
    return type === "Always"
      ? {
          outcome: "applies",
          query: null,
          reason: "the data has no query for it, so it counts for every cluster. Read whether it concerns yours",
          facts: [],
        }
      : { outcome: "unknown", query: null, reason: `its rule of type "${type}" cannot be evaluated`, facts: [] };
  });
  const { outcome, ...grounds } = decisions.find((each) => each.outcome !== "unknown") ?? (decisions[0] as Decision);
  return { name: name ?? file, outcome, url, message, fixedIn, ...grounds };
}

/** `type="AWS|GCP"` equals no real value. Its author meant `=~`. */
const isMistyped = ({ operator, value }: Matcher): boolean => operator === "=" && /^[\w.-]+(\|[\w.-]+)+$/.test(value);

/** A slip in a published query hides the risk from the cluster, but does not remove it. */
function decideWithRepair(query: string, metrics: Metrics): Decision {
  const slips: Matcher[] = [];
  const meant = decide(query, metrics, (matcher) => {
    if (!isMistyped(matcher)) return matcher;
    slips.push(matcher);
    return { ...matcher, operator: "=~" };
  });
  const [slip] = slips;
  if (!slip) return meant;
  const written = decide(query, metrics, (matcher) => matcher);
  if (written.outcome !== "clear" || meant.outcome !== "applies") return meant.outcome === "clear" ? written : meant;
  const reason = `the published query has ${slip.label}="${slip.value}", which matches nothing, so the cluster itself will not show this risk. Here it was read as =~`;
  return { ...meant, reason };
}

function decide(query: string, metrics: Metrics, read: (matcher: Matcher) => Matcher): Decision {
  const facts = new Map<string, RiskFact>();
  const select = ({ metric, matchers: written }: Selector): Vector => {
    const matchers = written.map(read);
    const vector = metrics.select({ metric, matchers });
    const selector = selectorText({ metric, matchers: matchers.filter(({ label }) => label !== "_id") });
    const series = vector.samples.slice(0, SHOWN_SERIES).map(({ labels, value, atLeast, file }) => ({
      text:
        seriesName(metric, labels) +
        (atLeast ? "" : ` is ${value}`) +
        (atLeast && value > 0 ? ` is at least ${value}` : ""),
      file,
    }));
    // That nothing was found is a fact only where everything was collected.
    if (series.length > 0 || !vector.partial) facts.set(selector, { selector, series, total: vector.samples.length });
    return vector;
  };
  try {
    const [first, ...more] = evaluateQuery(query, select);
    if (!first) throw new Undecided("the query gives no answer for this cluster");
    if (more.length > 0 || ![0, 1].includes(first.value)) {
      throw new Undecided("the query gives neither 0 nor 1 for this cluster");
    }
    return { outcome: first.value === 1 ? "applies" : "clear", query, reason: null, facts: [...facts.values()] };
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return { outcome: "unknown", query, reason: error.message, facts: [...facts.values()] };
  }
}
