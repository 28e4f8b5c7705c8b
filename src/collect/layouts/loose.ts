// Files that no layout claims are known by their first bytes: what `oc get -o yaml` wrote can have any name.
import { decodeText, NOT_TEXT } from "../../base/text-file.ts";
import { unwrapPaste } from "./pasted-text.ts";

export type Content = "objects" | "alerts" | "table" | "dump" | "journal" | "other";

const YAML_KEY = /^(?:- +| *)["']?(?:apiVersion|kind|items)["']? *:(?: |$)/m;
const JSON_KEY = /^\s*[[{][\s\S]*"(?:apiVersion|kind|items)"\s*:/;
const PROMETHEUS_RULES = /^\s*\{\s*"status"\s*:\s*"success"\s*,\s*"data"\s*:\s*\{\s*"(?:groups|alerts)"/;
const TABLE_HEADER = /^[ \t]*(?:NAMESPACE[ \t]+)?(?:NAME|LAST SEEN)(?:[ \t]+[A-Z][A-Z()/-]*)+[ \t]*$/gm;
const DESCRIPTION = /^Name: {2,}\S+\n(?:Namespace|Roles|Labels): /m;

const JOURNAL_LINE = /^(?:[A-Z][a-z]{2} [ \d]\d |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d\S* [\w.-]+ [\w@.-]+\[\d+\]: /;
const JOURNAL_MARK = /^(?:-- .* --\n)*/;
// Without --output-directory, `cluster-info dump` prints its lists and logs as one stream.
const JOINED_DUMP = /^\s*\{\s+"kind": "NodeList"/;

export function sniff(head: Buffer): Content {
  const [asWritten, text] = [decodeText(head), unwrapPaste(head)];
  if (JOINED_DUMP.test(text)) return "dump";
  if (JOURNAL_LINE.test(asWritten.replace(JOURNAL_MARK, ""))) return "journal";
  if (PROMETHEUS_RULES.test(text)) return "alerts";
  if (asWritten.search(TABLE_HEADER) >= 0 || DESCRIPTION.test(asWritten)) return "table";
  if (/"apiVersion": ?"audit\.k8s\.io/.test(text)) return "other";
  return YAML_KEY.test(text) || JSON_KEY.test(text) ? "objects" : "other";
}

/** Why a file that starts like this is of no use. */
export function whyUnused(head: Buffer): string {
  const text = decodeText(head);
  if (text.trim() === "") return "it is empty";
  if (text.includes("\0")) return NOT_TEXT;
  if (/^(?:error|Error from server|Unable to connect|The connection to the server)\b/.test(text))
    return "it holds the client's error in place of its output";
  if (/^No resources found/.test(text)) return "it does not say which kind has no objects. Collect it with -o yaml";
  return "it holds no Kubernetes objects. If it is a container's log, give it with --log <namespace/pod/container>=<file>";
}

/** What a table lists, by columns that only it has. */
const TABLES: [columns: RegExp, resource: string][] = [
  [/AVAILABLE PROGRESSING DEGRADED/, "clusteroperators"],
  [/AVAILABLE PROGRESSING SINCE/, "clusterversion"],
  [/STATUS ROLES/, "nodes"],
  [/UPDATED UPDATING DEGRADED/, "machineconfigpools"],
  [/PHASE TYPE REGION/, "machines.machine.openshift.io -n openshift-machine-api"],
  [/DESIRED CURRENT READY AVAILABLE/, "machinesets.machine.openshift.io -n openshift-machine-api"],
  [/READY UPDATED UNAVAILABLE STATE/, "controlplanemachinesets -n openshift-machine-api"],
  [/READY STATUS RESTARTS/, "pods -A"],
  [/LAST SEEN/, "events -A"],
  [/REQUESTOR/, "csr"],
  [/ALLOWED DISRUPTIONS/, "poddisruptionbudgets -A"],
  [/READY UP-TO-DATE AVAILABLE AGE/, "deployments -A"],
  [/STATUS VOLUME CAPACITY/, "persistentvolumeclaims -A"],
];

/** The commands that give as objects what pasted tables only summarise. */
export function commandsForTables(bytes: Buffer): string[] {
  const headers = (decodeText(bytes).match(TABLE_HEADER) ?? []).map((header) => header.replace(/\s+/g, " "));
  return TABLES.filter(([columns]) => headers.some((header) => columns.test(header))).map(
    ([, resource]) => `oc get ${resource} -o yaml`,
  );
}
