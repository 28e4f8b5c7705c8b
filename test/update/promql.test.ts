import { describe, expect, it } from "vitest";
import { queryOver, sample } from "./series.ts";

const SAMPLES = [
  sample("pods", { node: "a", zone: "east" }, 3),
  sample("pods", { node: "b", zone: "east" }, 5),
  sample("pods", { node: "c", zone: "west" }, 10),
  sample("zones", { zone: "east", cloud: "x" }, 2),
];
const valuesOf = (query, samples = SAMPLES, more = {}) => queryOver(samples, query, more).map(({ value }) => value);

it.each([
  ['pods{node=~"a|c"}', [3, 10]],
  ['pods{zone=~"eas"}', []],
  ['pods{_id="",node!="a"}', [5, 10]],
  ["avg by (zone) (pods)", [4, 10]],
  ["pods * on (zone) group_left (cloud) zones", [6, 10]],
  ['group(pods{node="z"}) or 0 * group(pods)', [0]],
  ["pods unless on (zone) zones", [10]],
  ["1 - max(max_over_time(pods[1h]) > bool 4)", [0]],
  ["bottomk(1, pods) # the least", [3]],
  ["vector(scalar(zones) ^ 3)", [8]],
])("%s gives %j", (query, values) => expect(valuesOf(query)).toEqual(values));

it.each([
  ["group(pods", /not valid PromQL/],
  ["rate(pods[5m])", /uses rate/],
  ["pods offset 1h", /cannot be evaluated/],
  ["pods * on (zone) zones", /more than one/],
  ['pods{node=~"("}', /pattern \( is not valid/],
  ["1", /needs a vector/],
  [`${"(".repeat(3000)}pods${")".repeat(3000)}`, /nested too deeply|not valid PromQL/],
])("query %# is undecided", (query, reason) => expect(() => valuesOf(query)).toThrow(reason));

describe("where series may be missing", () => {
  const partial = { partial: "some were not collected", fixed: ["zone"] };

  it("one that is there proves that some exist", () => {
    expect(valuesOf('group by (zone) (pods{zone="east"} > 4) or vector(0) > 1', SAMPLES, partial)).toEqual([1]);
  });

  it.each(['group(pods{node="z"}) or vector(0)', "count(pods)", "group by (node) (pods)", "vector(1) unless pods"])(
    "%s is undecided",
    (query) => expect(() => valuesOf(query, SAMPLES, partial)).toThrow("some were not collected"),
  );
});

describe("a lower bound", () => {
  const bounded = [sample("pods", {}, 3, { atLeast: "only some were counted" })];

  it("passes a test that any higher value passes", () => expect(valuesOf("group(pods > 2)", bounded)).toEqual([1]));

  it.each(["group(pods > 3) or vector(0)", "group(pods < 9)", "max(pods)", "pods"])("leaves %s undecided", (query) =>
    expect(() => valuesOf(query, bounded)).toThrow("only some were counted"),
  );
});
