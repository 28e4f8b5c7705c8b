// Reads results and failures one at a time into a summary. A file that is damaged, and an input that a manifest
// promises but no file answers for, both keep a gate from passing.
import { basename } from "node:path";
import { name as toolName, version } from "../../../package.json";
import { at, isJsonObject, type Json, numberAt, stringAt } from "../../base/json.ts";
import { UserError } from "../../base/user-error.ts";
import { Tally } from "../../fleet/summary.ts";
import { gate } from "../../gate/gate.ts";
import type { Summary } from "../../result/fleet.ts";
import { checkResult, readJson } from "../../result/read-result.ts";
import type { Result } from "../../result/result.ts";
import { judges, type Policy } from "../options/policy.ts";
import { sayLine } from "../output/terminal.ts";
import { anonymousName, BATCH_FILE, digest, withoutSlug } from "./plan.ts";

export interface Summarized {
  summary: Summary;
  /** Where a batch would have put the report of each input, by its name in the summary. */
  reports: Map<string, string>;
}

/** With a policy that judges, each result is judged afresh; otherwise its saved verdict stands. */
export function summarizeRecords(records: string[], manifests: string[], policy: Policy | null): Summarized {
  const tally = new Tally();
  const names = new Set<string>();
  const reports = new Map<string, string>();
  const anonymize = policy?.anonymize === true;
  const seen = new Set<string>();
  for (const path of records) {
    const record = readRecord(path);
    if (record === null) continue;
    const batchName = BATCH_FILE.exec(basename(path))?.[1];
    const name = batchName ?? path;
    // A shard that was run twice leaves the same record in two folders.
    const identity = batchName ? digest(name, record) : path;
    if (seen.has(identity)) continue;
    seen.add(identity);
    names.add(name);
    const shown = !anonymize ? name : batchName ? withoutSlug(batchName) : anonymousName(path);
    if (typeof record === "string") {
      tally.addFailure(
        shown,
        anonymize ? "it could not be analyzed; the summary without --anonymize says why" : record,
      );
      continue;
    }
    const judged = policy && judges(policy) ? gate(record, policy.gate) : record;
    // Of all that a summary takes from a result, only this tells whose cluster it is.
    tally.add(
      shown,
      anonymize || record.anonymized ? { ...judged, cluster: { ...judged.cluster, name: null } } : judged,
    );
    if (batchName && (!anonymize || record.anonymized)) reports.set(shown, path.replace(/json$/, "html"));
  }
  return { summary: tally.summary({ name: toolName, version }, countMissing(manifests, names)), reports };
}

/** A result; or why there is none; or null for JSON that never was one. */
function readRecord(path: string): Result | string | null {
  try {
    const document = readJson(path);
    const kind = stringAt(document, "kind");
    if (kind === "failure") return stringAt(document, "error") ?? "it could not be analyzed";
    const isOurs = at(document, "schemaVersion") !== null || at(document, "findings") !== null;
    if (BATCH_FILE.test(basename(path)) || (isOurs && kind === null)) return checkResult(document, path);
    if (!isOurs) sayLine(`Skipping ${path}: it is not a result.`);
    return null;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

function countMissing(manifests: string[], names: Set<string>): number {
  const batches = new Map<Json, { total: number; present: Set<string> }>();
  for (const path of manifests) {
    const manifest = readJson(path);
    const [batch, total, inputs] = [at(manifest, "batch"), numberAt(manifest, "total"), at(manifest, "inputs")];
    if (total === null || !isJsonObject(inputs)) throw new UserError(`${path} is damaged; run its batch again`);
    const present = batches.get(batch)?.present ?? new Set();
    for (const name of Object.keys(inputs)) if (names.has(name)) present.add(name);
    batches.set(batch, { total, present });
  }
  return [...batches.values()].reduce((sum, { total, present }) => sum + total - present.size, 0);
}
