import { expect, it } from "vitest";
import { classify } from "../../src/collect/layouts/classify.ts";
import { readObjectFile } from "../../src/collect/scan/object-file.ts";
import { PodLists } from "../../src/collect/scan/pod-lists.ts";

const POD = 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\n  resourceVersion: "7"';
const LIST = `apiVersion: v1\nitems:\n- ${POD.replaceAll("\n", "\n  ")}\nkind: PodList\nmetadata:\n  resourceVersion: "9"\n`;

/** The namespaces whose list was parsed, after these files have come. */
function parsedAfter(mostBytes, paths) {
  const lists = new PodLists(mostBytes);
  for (const path of paths) {
    const file = `gather/namespaces/${path}`;
    const { role, gather } = classify(file);
    const filed = { file, gather, input: 0 };
    if (path.endsWith("core/pods.yaml")) lists.add(filed, role, Buffer.from(LIST));
    else lists.noteSingle({ ...filed, role, ...readObjectFile(file, Buffer.from(`${POD}\n`), role, false) });
  }
  return lists.files().flatMap(({ resources }) => resources.map(({ namespace }) => namespace));
}

const [LIST_A, POD_A, LIST_B] = ["a/core/pods.yaml", "a/pods/web/web.yaml", "b/core/pods.yaml"];

it("a list of Pods is parsed only if their own files lack something", () => {
  expect(parsedAfter(1e6, [LIST_A, LIST_B, POD_A])).toEqual(["b"]);
});

it("a list that cannot wait for ever still waits until the next one comes", () => {
  expect(parsedAfter(1, [LIST_A, POD_A, LIST_B])).toEqual(["b"]);
});

it("a list that stops waiting before its Pods have come is parsed", () => {
  expect(parsedAfter(1, [LIST_A, LIST_B, POD_A])).toEqual(["a", "b"]);
});
