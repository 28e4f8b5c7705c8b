// Kinds that the plan does not ask for are parsed only when they are asked for.
import { expect, it } from "vitest";
import { collect } from "../../src/collect/collect.ts";
import { objects } from "../../src/collect/layouts/layout.ts";
import { UnreadBudget, UnreadFile } from "../../src/collect/scan/unread-files.ts";
import { gather, list, names, object, of, pack, reasons, stamps, under } from "./trees.ts";

const lazily = async (files) => collect([{ name: "in.tar", content: await pack(files) }], { kinds: [], logs: [] });
const goose = (name, status, metadata = {}) => ({
  apiVersion: "farm.example/v1",
  kind: "Goose",
  metadata: { name, namespace: "barn", ...metadata },
  status,
});
const GOOSE = { group: "farm.example", kind: "Goose", plural: null };
const GEESE = "namespaces/barn/farm.example/geese";
const definition = (name, status) => ({
  [`cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/${name}.yaml`]: object(
    "CustomResourceDefinition",
    name,
    { status: { conditions: [{ status, type: "Established" }] } },
  ),
});

it("lists and gives a kind that nobody knows, whatever its plural", async () => {
  const facts = await lazily(gather({ [`${GEESE}.yaml`]: list(goose("b"), goose("a")) }));
  expect(facts.kinds()).toContainEqual({ ...GOOSE, plural: "geese", namespaced: true });
  expect(facts.kinds()).toContainEqual({ group: "", kind: "Node", plural: "nodes", namespaced: false });
  expect([names(facts.resources(GOOSE, "barn")), reasons(facts.resources(GOOSE, "barn"))]).toEqual([["a", "b"], []]);
  expect(reasons(facts.resources(GOOSE, "field"))).toEqual(["no Gooses in field were collected"]);
  expect(facts.resource(GOOSE, "barn", "b")).toBe(facts.resources(GOOSE).items[1]);
  expect(facts.resource(GOOSE, "field", "b")).toBeNull();
});

it("finds the damage in a file when the file is asked for", async () => {
  const facts = await lazily(
    gather({ "namespaces/a/core/secrets.yaml": "apiVersion: v1\nitems:\n- apiVersion: v1\n" }),
  );
  expect(reasons(of(facts, "Secret", "a"))).toEqual([
    "Secrets in a could not be read whole from namespaces/a/core/secrets.yaml",
  ]);
});

it("does not bring back what a later snapshot no longer lists", async () => {
  const run = (hour, ...geese) => ({
    timestamp: stamps(`2031-03-04T${hour}:00:00Z`),
    [`${GEESE}.yaml`]: list(...geese.map((name) => goose(name))),
  });
  const facts = await lazily({ ...under("old", run("10", "gone", "stays")), ...under("new", run("11", "stays")) });
  expect(names(facts.resources(GOOSE))).toEqual(["stays"]);
});

it("takes the objects that report a state, in their newest copy", async () => {
  const facts = await lazily(
    gather({
      [`${GEESE}.yaml`]: list(
        goose("deep", { ceph: { health: "HEALTH_ERR" } }),
        goose("silent", { eggs: 3 }),
        goose("text", "Failed"),
        goose("cured", { lastError: "ill" }, { resourceVersion: "1" }),
      ),
      [`${GEESE}/cured.yaml`]: goose("cured", {}, { resourceVersion: "2" }),
      [`${GEESE}/json.json`]: goose("json", { phase: "Lost" }),
      ...definition("fine.farm.example", "True"),
      ...definition("broken.farm.example", "False"),
    }),
  );
  expect(names(facts.reportingObjects())).toEqual(["broken.farm.example", "deep", "json", "text"]);
});

it("lets the same files go in any order when they are over the budget", () => {
  const keptOf = (sizes) => {
    const budget = new UnreadBudget(1000);
    const files = sizes.map((size) => {
      const file = new UnreadFile({ file: `${size}`, gather: "", input: 0 }, objects("", "secrets", "a", null));
      budget.keep(file, Buffer.alloc(size), false);
      return file;
    });
    return files.flatMap(({ isKept, file }) => (isKept ? Number(file) : [])).sort((a, b) => a - b);
  };
  expect(keptOf([10, 600, 300, 700, 20])).toEqual([10, 20, 300]);
  expect(keptOf([700, 600, 20, 10, 300])).toEqual([10, 20, 300]);
});
