// Finds the objects whose status may report trouble, without parsing the files that have none. The rules decide what
// is bad, so this errs on the side of taking an object.

import { at, isJsonObject, type Json, objectsAt, scalarTextAt } from "../../base/json.ts";
import type { ObjectLook, Resource } from "../facts.ts";
import type { ObjectsRole } from "../layouts/layout.ts";

const WORDS = "condition|phase|state|status|health|error|fail|message|reason|ready|degraded|result|problem|warning";
const REPORTING_KEY = new RegExp(WORDS, "i");
const REPORTING_LINE = new RegExp(`(?:${WORDS})\\w*:`, "i");
const DEEPEST = 5;

/** They have no status, though the text that they hold may. */
const WITHOUT_STATUS = new Set(["configmaps", "secrets", "events"]);

/** Every definition has conditions, and its schema is large. It is taken only if they are not the usual ones. */
const DEFINITIONS = "customresourcedefinitions";
const USUAL_CONDITIONS = ["NamesAccepted", "Established", "KubernetesAPIApprovalPolicyConformant"];
const UNUSUAL_CONDITION = new RegExp(`status: (?!"True")|type: (?!${USUAL_CONDITIONS.join("|")})`);

const PLAIN_YAML = /^(?:---\n)?apiVersion: .*\n/;

/** The text under each `status` key that may be an object's own. */
function* statusBlocks(bytes: Buffer, isList: boolean): Generator<string> {
  if (!isList) {
    const start = bytes.lastIndexOf("\nstatus:");
    if (start >= 0) yield bytes.toString("latin1", start + "\nstatus:".length);
    return;
  }
  const text = bytes.toString("latin1");
  for (const { 0: key, 1: indent = "", index } of text.matchAll(/\n( {2,6})status:/g)) {
    const end = new RegExp(`\\n {0,${indent.length}}[^ \\n]`, "g");
    end.lastIndex = index + key.length;
    yield text.slice(end.lastIndex, end.exec(text)?.index);
  }
}

function fileMayReport({ group, plural, name }: ObjectsRole, read: () => Buffer): boolean {
  if (WITHOUT_STATUS.has(plural) && (group === "" || group === "events.k8s.io")) return false;
  const bytes = read();
  if (!PLAIN_YAML.test(bytes.toString("latin1", 0, 200))) return true;
  for (const block of statusBlocks(bytes, name === null)) {
    if (plural === DEFINITIONS ? UNUSUAL_CONDITION.test(block) : /^ (?!\{\})/.test(block) || REPORTING_LINE.test(block))
      return true;
  }
  return false;
}

function hasReportingField(value: Json, depth: number): boolean {
  if (depth > DEEPEST || typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some((item) => hasReportingField(item, depth + 1));
  return Object.keys(value).some((key) => REPORTING_KEY.test(key) || hasReportingField(value[key] ?? null, depth + 1));
}

function mayReport({ kind, data }: Resource): boolean {
  const status = at(data, "status");
  if (kind === "CustomResourceDefinition") {
    return objectsAt(status, "conditions").some(
      (condition) => condition.status !== "True" || !USUAL_CONDITIONS.includes(scalarTextAt(condition, "type")),
    );
  }
  return isJsonObject(status) ? hasReportingField(status, 1) : typeof status === "string" && status !== "";
}

export const REPORTING: ObjectLook = { file: fileMayReport, object: mayReport };
