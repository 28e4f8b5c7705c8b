// Who calls the API, and which of the called APIs are to be removed, from APIRequestCounts.
import { at, numberAt, objectsAt, stringAt } from "../../base/json.ts";
import { compareText } from "../../base/order.ts";
import { thousands } from "../../base/plural.ts";
import type { Facts, Resource } from "../../collect/facts.ts";
import { definitionNamed, valueOfDefinition } from "../../engine/definitions.ts";
import type { Evaluator } from "../../engine/evaluate/evaluator.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { type Cell, type Draft, percent } from "./sections.ts";

interface Call {
  user: string;
  agent: string;
  count: number;
}

const KIND = knownKind("APIRequestCount");
const HEAVIEST = 15;

const requestsOf = ({ data }: Resource): number => numberAt(data, "status", "requestCount") ?? 0;
const removalOf = ({ data }: Resource): string | null => stringAt(data, "status", "removedInRelease");

/** The current hour is among the last 24. */
function callsOf({ data }: Resource): Call[] {
  const hours = at(data, "status", "last24h")
    ? objectsAt(data, "status", "last24h")
    : [at(data, "status", "currentHour")];
  return hours
    .flatMap((hour) => objectsAt(hour, "byNode"))
    .flatMap((node) => objectsAt(node, "byUser"))
    .map((call) => ({
      user: stringAt(call, "username") ?? "",
      agent: stringAt(call, "userAgent") ?? "",
      count: numberAt(call, "requestCount") ?? 0,
    }));
}

/** The most first. */
export function ranked(counts: Iterable<[string, number]>): [string, number][] {
  const sums = new Map<string, number>();
  for (const [key, count] of counts) sums.set(key, (sums.get(key) ?? 0) + count);
  return [...sums].sort(([leftKey, left], [rightKey, right]) => right - left || compareText(leftKey, rightKey));
}

export function apiSections(evaluator: Evaluator, inDepth: boolean): Draft[] {
  const { facts } = evaluator.session.sources;
  const known = (name: string, ...args: string[]): unknown =>
    valueOfDefinition(evaluator, definitionNamed(evaluator.program, "rules/overview/api.rule", name), args);
  // The counts of a busy cluster take tens of megabytes, so the page parses only those of APIs that are to be removed.
  const removed = facts.search({
    file: ({ plural }, bytes) => plural === KIND.plural && bytes().includes("removedInRelease"),
    object: (resource) => resource.kind === KIND.kind && Boolean(removalOf(resource)) && requestsOf(resource) > 0,
  });
  const goneIn = (api: Resource): unknown => known("release_without", removalOf(api) ?? "");
  const callerRows = (api: Resource): Cell[][] => {
    const mark = ({ user, agent }: Call): string => (known("is_indiscriminate", user, agent) === true ? " *" : "");
    const callers = ranked(
      callsOf(api).map((call) => [`${call.user} (${call.agent.split("/")[0]})${mark(call)}`, call.count]),
    );
    const release = `${goneIn(api)} (${removalOf(api)})`;
    return (callers.length > 0 ? callers : [["not recorded", requestsOf(api)] as const]).map(([caller, count]) => [
      api.name,
      release,
      count,
      caller,
    ]);
  };
  const rows = removed.filter(goneIn).flatMap(callerRows);
  const isCollected = facts.kinds().some(({ kind }) => kind === KIND.kind);
  const gaps = isCollected && !inDepth && facts.complete ? [] : facts.resources(KIND).gaps;
  const none =
    isCollected && gaps.length === 0 ? "No API that is to be removed was called in the last 24 hours." : undefined;
  const removals: Draft = {
    id: "api",
    heading: "API",
    text: rows.length > 0 ? "These APIs are to be removed, and were called in the last 24 hours." : none,
    columns: ["API", "Gone in", "Requests", "Caller"],
    rows,
    note: rows.some((row) => String(row[3]).endsWith("*"))
      ? "* It calls every API that is served, and needs no change."
      : undefined,
    gaps,
  };
  return inDepth ? [removals, ...heaviest(facts)] : [removals];
}

function heaviest(facts: Facts): Draft[] {
  const apis = facts.resources(KIND).items;
  if (apis.length === 0) return [];
  const all = apis.reduce((sum, api) => sum + requestsOf(api), 0);
  const rowsOf = (counts: [string, number][]): Cell[][] =>
    ranked(counts)
      .slice(0, HEAVIEST)
      .map(([name, count]) => [count, percent(count, all), name]);
  return [
    {
      id: "api-resources",
      heading: "Heaviest resources",
      text: `${thousands(all)} requests were counted in up to 24 hours.`,
      columns: ["Requests", "%", "Resource"],
      rows: rowsOf(apis.map((api) => [api.name, requestsOf(api)])),
    },
    {
      id: "api-users",
      heading: "Heaviest users",
      columns: ["Requests", "%", "User"],
      rows: rowsOf(apis.flatMap(callsOf).map(({ user, count }) => [user, count])),
      note: "The API server records only the heaviest users of each resource and hour, so these are lower bounds.",
    },
  ];
}
