// What an input lacks of the data that most rules rest on, and the error for one that has none at all.
import { UserError } from "../../base/user-error.ts";
import { EVENT, labelOf } from "../../kubernetes/kind-names.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { Coverage, Note } from "../../result/result.ts";
import type { ResourceFacts } from "../assemble/resource-facts.ts";
import type { Facts } from "../facts.ts";
import type { Scan } from "../scan/scan.ts";
import { getCommand, isWhole, MUST_GATHER } from "./gaps.ts";

const OPENSHIFT_CORE = ["ClusterVersion", "ClusterOperator", "Node"].map(knownKind);
const KUBERNETES_CORE = ["Node", "Pod"].map(knownKind);
const MAIN_KINDS = [
  ...OPENSHIFT_CORE,
  ...["Infrastructure", "Machine", "MachineConfigPool", "Pod"].map(knownKind),
  EVENT,
];

const ARCHIVE_NAME = /\.(?:tar(?:\.\w+)?|t[gx]z|zip)$/i;

type Sources = Pick<Facts, "podLogs" | "alerts" | "etcdMembers" | "contradictions"> & ResourceFacts;

export function missingData(facts: Sources, hasJournals: boolean): Coverage["missing"] {
  const { plainKubernetes } = facts;
  const kinds = MAIN_KINDS.flatMap((kind) => {
    // A gather need not have Pods, but a list of them that it lost may have held the only fault.
    const core =
      (plainKubernetes ? KUBERNETES_CORE : OPENSHIFT_CORE).includes(kind) ||
      (kind.kind === "Pod" && facts.isLost(kind));
    const isShort = kind.kind === "Node" && facts.contradictions().items.some(({ type }) => type === "missing-masters");
    const found = facts.resources(kind);
    if (isWhole(found) && !(core && (found.items.length === 0 || facts.isDamaged(kind) || isShort))) return [];
    return { what: `${found.items.length > 0 ? "some " : ""}${labelOf(kind)}`, core, command: getCommand(kind) };
  });
  const others = Object.entries({
    "pod logs": facts.podLogs().items.length > 0,
    "node journals": plainKubernetes || hasJournals,
    alerts: plainKubernetes || isWhole(facts.alerts()),
    "etcd status": plainKubernetes || isWhole(facts.etcdMembers()),
  });
  const command = plainKubernetes ? "kubectl cluster-info dump -A --output-directory=dump" : MUST_GATHER;
  return [...kinds, ...others.flatMap(([what, present]) => (present ? [] : [{ what, core: false, command }]))];
}

function commandsFor(tables: Scan["tables"]): string[] {
  const commands = [...new Set(tables.flatMap((table) => table.commands))].sort();
  return commands.length > 0 ? commands : ["oc get <the same> -o yaml"];
}

export function tableNote(table: Scan["tables"][number]): Note {
  const message = `This is oc's output for people, which was not read. Ask for: ${commandsFor([table]).join("; ")}`;
  return { code: "pasted-table", file: table.file, message };
}

/** `notes` say what went wrong on the way, if anything did. */
export function noClusterData(names: string[], scan: Scan, notes: Note[]): UserError {
  const subject = names.length === 1 ? `${names[0]} holds` : "The inputs hold";
  if (scan.tables.length > 0) {
    const commands = new Set([
      ...commandsFor(scan.tables),
      ...OPENSHIFT_CORE.map((kind) => `oc get ${kind.plural?.replace(/versions$/, "version")} -o yaml`),
    ]);
    return new UserError(
      `${subject} only oc's tables, which leave out what the rules need. Ask for a must-gather, or for the output of:${[...commands].map((command) => `\n  ${command}`).join("")}`,
    );
  }
  if (scan.auditLogs.length > 0) {
    return new UserError(`${subject} only audit logs. Read them with \`overview <input> api\` or \`changes <input>\`.`);
  }
  const [first] = notes;
  if (first)
    return new UserError(
      `${subject} no cluster data that can be read. ${first.file ? `${first.file}: ` : ""}${first.message}`,
    );
  if (names.length === 1 && scan.hasBareFile && ARCHIVE_NAME.test(names[0] ?? "")) {
    return new UserError(
      `${subject} no cluster data: despite its name it is no archive. A failed download can leave an empty file or a login page; fetch it again.`,
    );
  }
  if (scan.sideFiles.some(({ name }) => name === "timestamp")) {
    return new UserError(`${subject} no cluster data: the gather ended before it had any. Run ${MUST_GATHER} again.`);
  }
  const [unused] = scan.hasBareFile ? scan.unused.filter(({ reason }) => !reason.includes("--log")) : [];
  if (unused) return new UserError(`${subject} no cluster data. ${unused.file} was not used: ${unused.reason}.`);
  return new UserError(
    `${subject} no cluster data. Give a must-gather, or the output of oc adm inspect or oc get -o yaml; give a bare log with --log <namespace/pod/container>=<file>.`,
  );
}
