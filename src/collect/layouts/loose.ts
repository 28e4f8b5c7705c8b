// Files that no layout claims are known by their first bytes: what `oc get -o yaml` wrote can have any name.
import { decodeText } from "../../base/text-file.ts";

export type Content = "objects" | "alerts" | "table" | "other";

const YAML_KEY = /^(?:- +| *)["']?(?:apiVersion|kind|items)["']? *:(?: |$)/m;
const JSON_KEY = /^\s*[[{][\s\S]*"(?:apiVersion|kind|items)"\s*:/;
const PROMETHEUS_RULES = /^\s*\{\s*"status"\s*:\s*"success"\s*,\s*"data"\s*:\s*\{\s*"(?:groups|alerts)"/;
const TABLE_HEADER = /^[ \t]*(?:NAMESPACE[ \t]+)?(?:NAME|LAST SEEN)(?:[ \t]+[A-Z][A-Z()/-]*)+[ \t]*$/gm;
const DESCRIPTION = /^Name: {2,}\S+\n(?:Namespace|Roles|Labels): /m;

/** A code fence, Jira's markup for one, a comment, or a shell prompt with or without its command. */
const WRAPPING =
  /^(?:```.*|~~~.*|\{(?:code|noformat)\b.*|(?:#|\/\/).*|(?:[[\w][^\n:]{0,80}(?::\S*)?)?[$#%>](?: +(?:oc|kubectl|omc) .*| *))$/gm;

/** Objects as they were before someone pasted them into a bug report. The lines keep their numbers. */
export function unwrapPaste(bytes: Buffer): string {
  const text = decodeText(bytes).replaceAll("\u00a0", " ");
  const bare = text.replace(WRAPPING, "");
  // Two commands' YAML needs a separator where the second prompt was.
  return /^\s*[[{]/.test(bare) ? bare : text.replace(WRAPPING, (line) => (/^#(?! +oc )/.test(line) ? line : "---"));
}

export function sniff(head: Buffer): Content {
  const text = unwrapPaste(head);
  if (PROMETHEUS_RULES.test(text)) return "alerts";
  if (text.search(TABLE_HEADER) >= 0 || DESCRIPTION.test(text)) return "table";
  if (/"apiVersion": ?"audit\.k8s\.io/.test(text)) return "other";
  return YAML_KEY.test(text) || JSON_KEY.test(text) ? "objects" : "other";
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
