// `update` in a test: what `upgrade-check` was asked, and what the graph data says of it.
import { type Json, stringAt } from "../base/json.ts";
import type { Facts } from "../collect/facts.ts";
import { describeCluster } from "../engine/cluster.ts";
import type { PlannedUpdate } from "../engine/planned-update.ts";
import { RISK_OUTCOMES } from "../result/upgrade-check.ts";
import { listIn, mappingIn, textIn } from "./scenario.ts";

export function plannedUpdateIn(written: Json | undefined, facts: Facts): PlannedUpdate | undefined {
  if (written === undefined) return undefined;
  const { to, blocks, risks } = mappingIn(written, "update", ["to", "blocks", "risks"]);
  const published = {
    blocks: listIn(blocks, "blocks").map((block) => textIn(block, "a block")),
    risks: listIn(risks, "risks")
      .map((risk) => mappingIn(risk, "a risk", ["name", "outcome", "url", "message"]))
      .map((risk) => ({
        name: textIn(risk.name, "a risk's name"),
        outcome: RISK_OUTCOMES.find((outcome) => outcome === risk.outcome) ?? "unknown",
        url: stringAt(risk, "url"),
        message: stringAt(risk, "message") ?? "",
      })),
  };
  return {
    from: describeCluster(facts).summary.version,
    to: textIn(to, "the update's to"),
    published: blocks || risks ? published : null,
  };
}
