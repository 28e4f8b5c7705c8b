// The `oc` commands that show what a finding is about. `omc` takes the same arguments and reads the gather instead.
import type { Finding, Subject } from "../../result/result.ts";

const MAX_COMMANDS = 3;

/** A command is meant to be pasted, so a name that a shell or `oc` could misread gets none. */
export const PLAIN_NAME: RegExp = /^[a-z0-9][\w.:-]{0,252}$/i;
const POD_LOG = /namespaces\/([^/]+)\/pods\/([^/]+)\/([^/]+)\/[^/]+\/logs\/(previous)?/;

/** Kinds that no other group is likely to claim. */
const UNAMBIGUOUS = /^(ClusterOperator|ClusterVersion|MachineConfig\w*|ControlPlaneMachineSet|PodDisruptionBudget)$/;

export function commandsFor(finding: Finding): string[] {
  const gets = finding.subjects.slice(0, MAX_COMMANDS - 1).flatMap(getCommand);
  const logs = finding.evidence.flatMap(({ file }) => logsCommand(file));
  return [...new Set([...gets, ...logs])].slice(0, MAX_COMMANDS);
}

/** An object as a command line names it: `pod etcd-0 -n openshift-etcd`. */
export function addressOf({ group, kind, namespace, name }: Subject): string | null {
  const type = (group === "" || group === "apps" || UNAMBIGUOUS.test(kind) ? kind : `${kind}.${group}`).toLowerCase();
  if (!/^[A-Z]/.test(kind) || ![type, name, namespace ?? "none"].every((word) => PLAIN_NAME.test(word))) return null;
  return `${type} ${name}${namespace ? ` -n ${namespace}` : ""}`;
}

function getCommand(subject: Subject): string[] {
  const address = addressOf(subject);
  return address ? [`oc get ${address} -o yaml`] : [];
}

function logsCommand(file: string): string[] {
  const [, namespace = "", pod = "", container = "", previous] = POD_LOG.exec(file) ?? [];
  if (![namespace, pod, container].every((word) => PLAIN_NAME.test(word))) return [];
  return [`oc logs ${pod} -n ${namespace} -c ${container}${previous ? " --previous" : ""}`];
}
