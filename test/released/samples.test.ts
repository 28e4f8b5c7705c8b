// What users stored with a release still opens whole. The folder of a version holds what that version wrote, or
// accepted. Never edit or regenerate those files; add a folder for each new release.
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { workspace } from "../cli/workspace.ts";
import { expectValid } from "../gate/valid-result.ts";

function stored(version) {
  const space = workspace();
  cpSync(fileURLToPath(new URL(version, import.meta.url)), space.root, { recursive: true });
  const answer = async (...args) => {
    const { status, stdout, stderr } = await space.call(...args, "--format", "json");
    expect(stdout, stderr).not.toBe("");
    return { status, ...JSON.parse(stdout) };
  };
  return { ...space, answer };
}

describe("from version 0.1.0", () => {
  it("a result fits the schema, and loses no field", async () => {
    const { json, answer } = stored("0.1.0");
    expectValid(json("result.json"));
    expect(await answer("render", "result.json")).toMatchObject({ status: 0, ...json("result.json") });
  });

  it.each(["text", "markdown", "html", "jira", "junit", "brief"])("a result renders as %s", async (format) => {
    const { status, stdout } = await stored("0.1.0").call("render", "result.json", "--format", format);
    expect(status).toBe(0);
    expect(stdout).toContain("Control plane Machines are missing from the internal load balancer");
    expect(stdout).not.toMatch(/\bundefined\b|\[object Object\]/);
  });

  it("a baseline still excuses the same cluster", async () => {
    const gated = ["demo.tar.gz", "--fail-on", "warning"];
    const { call, answer } = stored("0.1.0");
    const { status, findings } = await answer(...gated, "--baseline", "result.json");
    const news = findings.filter(({ known, severity, status }) => !known && severity !== "info" && status === "active");
    expect(news.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([]);
    expect([status, (await call(...gated)).status]).toEqual([0, 1]);
  });

  it("a batch folder gives its summary again", async () => {
    const { json, answer } = stored("0.1.0");
    expect(await answer("summarize", "batch")).toMatchObject({ status: 0, ...json("batch/summary.json") });
  });

  it("a pack passes its tests", async () => {
    const { status, stdout } = await stored("0.1.0").call("rules", "test", "pack", "--strict");
    expect(stdout).toContain("6 passed, 0 failed");
    expect(status).toBe(0);
  });

  it("a config brings in its pack, with the pack's links, and its waivers", async () => {
    const args = ["demo.tar.gz", "--config", "config.yaml", "--as-of"];
    const { call, answer } = stored("0.1.0");
    const { status, findings, rules } = await answer(...args, "2022-08-16");
    const of = (id) => findings.find(({ rule }) => rule === id);
    expect(of("team/shop-offline").causedBy).toEqual([of("node-not-ready").id]);
    expect(of("console-unavailable").causedBy).toContain(of("team/shop-offline").id);
    expect(of("pod-unschedulable").severity).toBe("info");
    expect(rules.find(({ id }) => id === "etcd-slow-disk").outcome).toBe("skipped");
    expect(of("internal-lb-missing").waived.reason).toContain("by hand");
    expect([status, (await call(...args, "2022-10-01")).status]).toEqual([0, 1]);
  });
});
