import { expect, test } from "vitest";
import { finding, node, result } from "../gate/results.ts";
import { workspace } from "./workspace.ts";

const at = (id, time) =>
  finding(id, { status: "past", firstSeen: time, lastSeen: time, subjects: [node(`${id}-node`)] });
const FINDINGS = [at("early", "2025-03-01T06:00:00Z"), at("late", "2025-03-01T11:00:00Z")];

test.each([
  ["--full", ["early", "late"]],
  ["--since 2h", ["late"]],
  ["--until 2025-03-01T07:00", ["early"]],
  ["--object late-*", ["late"]],
])("%s keeps %j", async (flags, expected) => {
  const { call } = workspace({ "saved.json": JSON.stringify(result(FINDINGS)) });
  const { stdout } = await call("timeline", "saved.json", "--format", "json", ...flags.split(" "));
  expect(JSON.parse(stdout).timeline.map((entry) => entry.finding)).toEqual(expected);
});

test.each([
  ["--since 1h --until 2h", {}, "later than"],
  ["--since 1h", { gatheredAt: null }, "add --now"],
])("%s is refused", async (flags, cluster, message) => {
  const { call } = workspace({ "saved.json": JSON.stringify(result(FINDINGS, { cluster })) });
  expect(await call("timeline", "saved.json", ...flags.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
