// The expected values were read from the gathers' files with other programs.
import { describe, expect, it } from "vitest";
import { open, renderAnswer } from "../../src/index.ts";
import { TOPICS } from "../../src/result/glance.ts";
import { corpus, hasCorpus } from "../corpus.ts";

const graphData = `${corpus}cincinnati-graph-data.tar.gz`;
const rowsOf = ({ sections }, id) => sections.find((each) => each.id === id).rows;

describe.skipIf(!hasCorpus)("on real gathers", () => {
  it("GCP has eight risks on the way to 4.19.1, and its overview shows no secret", async () => {
    const input = await open(`${corpus}gcp-4.18.tar.gz`);
    const { risks, gate } = await input.upgradeCheck({ to: "4.19.1", graphData });
    expect(risks.map(({ outcome }) => outcome)).toEqual(["applies", ...Array(7).fill("clear")]);
    expect([risks[0].name, gate.exitCode]).toEqual(["InvalidArchitectureValueOfMachinesetsAnnotation", 1]);

    const page = await input.overview();
    expect(rowsOf(page, "etcd").map(([, role, , size]) => `${role} ${size}`)).toEqual([
      "follower 86.1",
      "follower 86.1",
      "leader 86.1",
    ]);
    expect(rowsOf(page, "capacity").map((row) => row.slice(0, 4))).toEqual([
      ["master", 3, 16.5, 40],
      ["worker", 3, 10.5, 16.1],
    ]);
    for (const topic of TOPICS) {
      expect(renderAnswer(await input.overview({ topic }), "json")).not.toMatch(/cGxhY2Vob2xkZXI6UExBQ0VI|\(unknown\)/);
    }
  });

  it("Azure may not go to 4.9.10, and the callers of its old Ingress API are named", async () => {
    const input = await open(`${corpus}azure-4.8.tar.gz`);
    const check = await input.upgradeCheck({ to: "4.9.10", graphData });
    expect([check.findings[0].rule, check.blockers.length]).toEqual(["update-withdrawn", 1]);
    expect(check.findings.find(({ rule }) => rule === "update-removes-used-api").message).toMatch(
      /ingresses\.v1beta1\.extensions.*33 requests.*system:kube-controller-manager \(cluster-policy-controller\)/,
    );
    expect(rowsOf(await input.overview(), "api").map(([, , requests]) => requests)).toEqual([15, 14, 2, 2]);
  });
});
