// An invented fleet in which a slow disk is common on Azure, and a stuck update on 4.17.
import { Tally } from "../../src/fleet/summary.ts";
import { finding, result, rule } from "../gate/results.ts";

const VERSIONS = ["4.9.12", "4.16.3", "4.17.1", "4.18.0", "4.16.20"];
const PLATFORMS = ["AWS", "Azure", "GCP"];

export function largeFleet(size) {
  const tally = new Tally();
  const reports = new Map();
  for (let n = 0; n < size; n++) {
    const cluster = { name: `shop${n}-x7k2p`, version: VERSIONS[n % 5], platform: PLATFORMS[n % 3] };
    const findings = [
      (cluster.platform === "Azure" ? n % 4 === 0 : n % 44 === 0) &&
        finding("etcd-slow-disk", { severity: "critical" }),
      cluster.version === "4.17.1" && n % 7 < 2 && finding("upgrade-stalled", { unexplained: true }),
      n % 13 === 0 && finding("internal-lb-missing", { status: "exposed" }),
      n % 17 === 0 && finding(`rare-${n % 11}`),
      n % 19 === 0 && finding("node-not-ready", { severity: "info", tooNew: true }),
    ].filter(Boolean);
    const rules = n % 23 === 0 ? [rule("a", "unknown"), rule("b", "unknown")] : [];
    const name = `job-${n}-must-gather-3fa9c01b77de`;
    if (n % 101 === 100) tally.addFailure(name, "<img src=x> is no archive");
    else {
      tally.add(name, result(findings, { cluster, rules, complete: n % 29 !== 28 }));
      reports.set(name, `${name}.html`);
    }
  }
  return { summary: tally.summary({ name: "must-analyze", version: "0.1.0" }, 0), reports };
}
