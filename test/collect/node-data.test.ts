import { describe, expect, test } from "vitest";
import { rule, run } from "../engine/scenario.ts";

const said = (unit) =>
  `journal hits in "${unit}" contains "trouble"\n${rule(`for l in hits report warning l: "{l.node}|{l.text}|{if l.time == null then "no time" else age(l.time)}"`)}`;
const dmesg = (...lines) => JSON.stringify({ files: { "nodes/w1/dmesg": `${lines.join("\n")}\n` } });

describe("dmesg", () => {
  // The gather is taken at 1749988800.
  test.each([
    ["the clock", "[    2.000000] rtc_cmos 00:00: setting system clock to 2025-06-15T10:00:02 UTC (1749981602)", "1h"],
    [
      "an old kernel's clock",
      "[    2.000000] rtc_cmos 00:00: setting system clock to 2025-06-15 10:00:02 UTC (1749981602)",
      "1h",
    ],
    ["an audit line", "[ 1800.000000] audit: type=1400 audit(1749985200.000:7): avc: denied", "30m"],
    ["the collector's pod", "[ 4200.000000] device 059bd266ecfd99a entered promiscuous mode", "10m"],
    ["the collector's pod on a new kernel", "[ 4200.000000] 059bd266ecfd99a: entered promiscuous mode", "10m"],
    ["nothing", "[ 4200.000000] something else", "no time"],
  ])("takes its times from %s", async (_, line, age) => {
    const { messages } = await run(said("dmesg"), dmesg("[ 3600.000000] trouble: on sda", line));
    expect(messages).toEqual([`w1|trouble: on sda|${age}`]);
  });

  test("is the kernel's part of a journal of all units", async () => {
    const files = {
      "nodes/w1/journal": "Jun 15 11:00:00.000000 w1 kernel: trouble\nJun 15 11:00:00.000000 w1 crio[1]: trouble too\n",
    };
    expect((await run(said("dmesg"), JSON.stringify({ files }))).messages).toEqual(["w1|trouble|1h"]);
    expect((await run(said("kube-apiserver-termination"), JSON.stringify({ files }))).outcome).toBe("unknown");
  });
});

test.each([
  ["dmesg", "trouble: here"],
  ["rpm-ostreed", "trouble: here"],
  ["machine-config-daemon-shutdown", "trouble: here"],
  ["kube-apiserver-termination", "I0615 11:40:00.000000       1 main.go:1] trouble: here"],
])("a rule's test can write the journal %s", async (unit, text) => {
  const scenario = `journals: { ${unit}: [{ text: "trouble: here", at: now-20m, node: m2 }] }`;
  expect((await run(said(unit), scenario)).messages.map((one) => one.replace(/ +/g, " "))).toEqual([
    `m2|${text.replace(/ +/g, " ")}|20m`,
  ]);
  expect((await run(said(unit), `journals: { ${unit}: [] }`)).outcome).toBe("clear");
  expect((await run(said(unit), "")).outcome).toBe("unknown");
});

describe("Prometheus", () => {
  const failing = rule(
    `for t in scrape_targets where t.error != null report warning t: "{t.health} on {t.node} from {count(t.failedFrom)}: {t.error}"`,
  );

  test("a target is down only if no replica reached it", async () => {
    const { findings } = await run(
      failing,
      `targets:
        - { job: a, namespace: shop, pod: a-1, node: w1, error: refused }
        - { job: b, namespace: shop, pod: b-1, node: w2, error: timeout, failedFrom: [prometheus-k8s-1] }
        - { job: c, namespace: shop, pod: c-1, node: w3 }`,
    );
    expect(
      findings.map(({ message, subjects, evidence }) => [message, subjects[0].name, evidence[0].file]).sort(),
    ).toEqual([
      ["down on w1 from 2: refused", "a-1", "monitoring/prometheus/prometheus-k8s-0/active-targets.json"],
      ["up on w2 from 1: timeout", "b-1", "monitoring/prometheus/prometheus-k8s-1/active-targets.json"],
    ]);
  });

  test("a failed query is no list of targets", async () => {
    const files = { "monitoring/prometheus/prometheus-k8s-0/active-targets.json": '{"status":"error"}' };
    expect((await run(failing, JSON.stringify({ files }))).outcome).toBe("unknown");
  });

  test("a rule that failed is cited by its error", async () => {
    const { findings } = await run(
      rule(`for r in prometheus_rules where r.health == "err" report warning r: "{r.name} in {r.group}"`),
      "prometheusRules: [{ name: good }, { name: bad, group: shop, error: many-to-many matching not allowed }]",
    );
    expect(findings).toMatchObject([
      { message: "bad in shop", evidence: [{ text: "many-to-many matching not allowed" }] },
    ]);
  });
});
