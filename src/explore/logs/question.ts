// Which logs and which lines a question means. It is checked before the input is read.
import { matchesGlob } from "../../base/glob.ts";
import { UserError } from "../../base/user-error.ts";
import type { LogEntry } from "../../collect/scan/scan.ts";
import { type Search, searchFor } from "../search.ts";
import type { TimeQuestion } from "../time-window.ts";
import { nameFits, type View } from "../view.ts";
import { BLOCK_LINES } from "./kept-log.ts";
import type { LogWish } from "./shelf.ts";

export interface LogQuestion extends TimeQuestion {
  /** Globs of `namespace/pod/container`, `namespace/pod` or `pod`. With `namespace` also `deployment/name` and the like. */
  pods?: string | string[];
  namespace?: string;
  container?: string;
  /** Globs of the units of node journals, such as `kubelet`. */
  journal?: string | string[];
  /** A glob: only the journals of these nodes, and the pods on them. */
  node?: string;
  /** A finding's id, its number in the report or its rule: the logs of its objects, around its onset. */
  around?: string;
  /** Of a container: its current log with the rotated ones, that of its previous run, or all. */
  runs?: "current" | "previous" | "all";
  /** An RE2 pattern. */
  grep?: string;
  ignoreCase?: boolean;
  /** With `grep`: this many lines before and after each match. */
  context?: number;
  /** Only the last lines of the merged logs. */
  tail?: number;
}

export interface LogFilter {
  /** Each has three parts. */
  containers: string[][];
  units: string[];
  node?: string;
  runs: "current" | "previous" | "all";
  search: Search | null;
  context: number;
}

const WORKLOAD = /^(?:deploy|deployments?|ds|daemonsets?|sts|statefulsets?|rs|replicasets?|jobs?)(?:\.\w+)?$/;

function containerGlob(written: string, { namespace, container = "*" }: LogQuestion): string[] {
  const parts = written.split("/");
  const [first = "", second = ""] = parts;
  if (parts.length > 3 || parts.includes("")) {
    throw new UserError(`write "${written}" as namespace/pod/container, such as 'openshift-etcd/etcd-*/etcd'`);
  }
  if (parts.length === 3) return parts;
  if (parts.length === 1) return [namespace ?? "*", first, container];
  if (/^(?:po|pods?)$/.test(first)) return [namespace ?? "*", second, container];
  if (namespace === undefined || first === namespace) return [first, second, container];
  return WORKLOAD.test(first) ? [namespace, `${second}-*`, container] : [namespace, first, second];
}

export function filterOf(question: LogQuestion): LogFilter {
  const { pods = [], journal = [], around, grep, context = 0 } = question;
  const units = [journal].flat().map((unit) => unit.replace(/\.service$/, ""));
  const written = [pods].flat();
  if (written.length === 0 && (question.namespace ?? question.container) !== undefined) written.push("*");
  if (written.length + units.length === 0 && around === undefined) {
    throw new UserError(
      "name the logs: a glob such as 'openshift-etcd/*/etcd', --journal kubelet, or --around <finding>",
    );
  }
  if (context > 0 && grep === undefined) throw new UserError("-C shows the lines around a match, so it needs --grep");
  return {
    containers: written.map((glob) => containerGlob(glob, question)),
    units,
    node: question.node,
    runs: question.runs ?? (around === undefined ? "current" : "all"),
    search: grep === undefined ? null : searchFor(grep, question.ignoreCase),
    context,
  };
}

type Masking = Pick<View, "mask">;

export function globFits(view: Masking, glob: string | undefined, name: string): boolean {
  return glob === undefined || glob === "*" || nameFits(view, name, (one) => matchesGlob(glob, one));
}

/** Whatever its run. */
export function namesLog(view: Masking, { containers, units }: LogFilter, role: LogEntry["role"]): boolean {
  if (role.type === "journal") return units.some((glob) => role.unit === null || matchesGlob(glob, role.unit));
  return containers.some(
    ([namespace, pod, container]) =>
      globFits(view, namespace, role.namespace) &&
      globFits(view, container, role.container) &&
      globFits(view, pod, role.pod),
  );
}

export function isPrevious(role: LogEntry["role"]): boolean {
  return role.type === "pod-log" && role.part.startsWith("previous");
}

export function isOfRun({ runs }: LogFilter, role: LogEntry["role"]): boolean {
  return role.type === "journal" || runs === "all" || isPrevious(role) === (runs === "previous");
}

export function wishOf(view: Masking, filter: LogFilter): LogWish {
  const { search, context } = filter;
  return {
    wants: (role) => namesLog(view, filter, role) && isOfRun(filter, role),
    matters: search && context <= BLOCK_LINES ? search.sieve(view) : undefined,
  };
}
