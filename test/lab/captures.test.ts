// What a real control plane wrote, as `npm run lab -- --fixtures` keeps it.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { grade } from "../../bench/lab/grade.ts";

const folder = fileURLToPath(new URL("captures/", import.meta.url));

describe("captures of the fault lab", () => {
  it.each([
    ["taint-not-tolerated", { "pod-lacks-toleration": /dedicated=batch:NoSchedule/ }, ["pod-unschedulable"]],
    ["cordoned-node-would-not-fit-either", { "pod-larger-than-nodes": /6 of cpu/ }, ["pod-unschedulable"]],
    ["only-fitting-node-cordoned", { "node-left-cordoned": /worker-1/ }, ["pod-unschedulable"]],
    ["volume-too-small", { "claim-fits-no-volume": /disk has 5Gi/ }, ["pvc-unbound", "pod-unschedulable"]],
    ["limit-range-default-below-request", { "limit-range-refuses-pods": /sizes.*500m/ }, ["pod-create-refused"]],
    ["silent-worker-takes-webhook", { "node-not-ready": /worker-2/ }, ["webhook-unreachable"]],
    ["quota-used-up.repaired", {}, []],
  ])("%s has its true cause first", async (name, causes, symptoms) => {
    const { result, mistakes } = await grade(`${folder}${name}.tar.gz`, causes);
    expect(mistakes).toEqual([]);
    const explained = result.findings.filter(({ causedBy }) => causedBy.length > 0).map(({ rule }) => rule);
    expect(explained).toEqual(expect.arrayContaining(symptoms));
  });

  it.each(readdirSync(folder))("%s holds no key or token", (file) => {
    expect(gunzipSync(readFileSync(folder + file)).toString()).not.toMatch(
      /-----BEGIN|eyJhbGci|LS0tLS1CRUdJTi.{0,20}(?:UFJJVkFU|BSSVZBVE|QUklWQVRF)/,
    );
  });
});
