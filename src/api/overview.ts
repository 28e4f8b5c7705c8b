// The cluster at a glance.
import { didYouMean } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import type { Facts } from "../collect/facts.ts";
import { describeCluster } from "../engine/cluster.ts";
import { createEvaluator } from "../engine/diagnose.ts";
import { AuditRates } from "../overview/glance/audit-rates.ts";
import { glanceAt, glancePage, glancePlan } from "../overview/glance/glance.ts";
import type { Draft } from "../overview/glance/sections.ts";
import { redactedCopy } from "../redact/secrets.ts";
import { type Glance, TOPICS, type Topic } from "../result/glance.ts";
import { SCHEMA_VERSION } from "../result/result.ts";
import { TOOL } from "../result/tool.ts";
import type { Reader } from "./reader.ts";

export interface OverviewQuestion {
  /** Without one, a page with a little of each. */
  topic?: Topic;
}

function topicOf(written: string): Topic {
  const plain = (text: string): string => text.toLowerCase().replace(/\W/g, "");
  const topic = TOPICS.find((each) => plain(each) === plain(written));
  if (topic) return topic;
  throw new UserError(
    `there is no topic "${written}".${didYouMean(written, TOPICS)} The topics are ${TOPICS.join(", ")}.`,
  );
}

export async function overview(reader: Reader, question: OverviewQuestion): Promise<Glance> {
  const topic = question.topic === undefined ? undefined : topicOf(question.topic);
  const { program } = await reader.rules();
  const facts = await reader.facts(glancePlan(program, topic));
  const evaluator = createEvaluator(program, facts);
  const audit = topic === "api" ? await auditSections(reader, facts) : [];
  const { inputs, notes } = facts;
  const answer = await reader.publish({
    ...redactedCopy({ inputs, cluster: describeCluster(facts).summary, notes }),
    sections: topic ? glanceAt(evaluator, topic, audit) : glancePage(evaluator),
  });
  return { kind: "overview", schemaVersion: SCHEMA_VERSION, tool: TOOL, topic: topic ?? null, ...answer };
}

async function auditSections(reader: Reader, facts: Facts): Promise<Draft[]> {
  const rates = new AuditRates();
  return rates.sections(await reader.auditLogs(facts, rates.add));
}
