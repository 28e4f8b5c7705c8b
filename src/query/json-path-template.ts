// `query --kind … --jsonpath …`: what `oc get -o jsonpath` takes, from `.metadata.name` to
// `{range .items[*]}{.metadata.name}{"\n"}{end}`. A path that starts at `.items` sees the list; any other, each object.
import type { Json } from "../base/json.ts";
import { didYouMean } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import type { Collected, Resource } from "../collect/facts.ts";
import { selectPlaces } from "../engine/evaluate/json-path.ts";
import { Place } from "../engine/evaluate/values.ts";
import { redactJson } from "../engine/redact/secrets.ts";
import { PathError, parseJsonPath } from "../lang/json-path.ts";
import { KINDS, parseKindName } from "../lang/kinds.ts";
import type { KindName } from "../lang/plan.ts";
import type { Answer } from "./answer.ts";

export type TemplatePart = { text: string } | { path: string; body: TemplatePart[] | null };

const SHORT_NAMES: Record<string, string> = {
  cm: "ConfigMap",
  co: "ClusterOperator",
  cpms: "ControlPlaneMachineSet",
  crd: "CustomResourceDefinition",
  csr: "CertificateSigningRequest",
  csv: "ClusterServiceVersion",
  deploy: "Deployment",
  ds: "DaemonSet",
  mc: "MachineConfig",
  mcp: "MachineConfigPool",
  no: "Node",
  ns: "Namespace",
  pdb: "PodDisruptionBudget",
  po: "Pod",
  pv: "PersistentVolume",
  pvc: "PersistentVolumeClaim",
  rs: "ReplicaSet",
  sc: "StorageClass",
  scc: "SecurityContextConstraints",
  sts: "StatefulSet",
  svc: "Service",
};

/** As rules or as `oc get` name it: `Node`, `nodes`, `co`, `machines.machine.openshift.io`, `group/Kind`. */
export function kindNamed(written: string): KindName {
  const lower = written.toLowerCase();
  const spellings = ([alias, { kind, plural, group }]: [string, KindName]): string[] => [
    ...(alias === kind ? [plural ?? ""] : []),
    ...[alias, `${plural}.${group}`, `${kind}.${group}`].map((name) => name.toLowerCase()),
  ];
  const short = Object.hasOwn(SHORT_NAMES, lower) ? KINDS.get(SHORT_NAMES[lower] ?? "") : undefined;
  const kind = short ?? [...KINDS].find((entry) => spellings(entry).includes(lower))?.[1] ?? parseKindName(written);
  if (kind) return kind;
  const hint = /^events?$/.test(lower)
    ? " For events, query the expression `events`."
    : didYouMean(written, KINDS.keys());
  throw new UserError(`--kind: there is no kind "${written}".${hint || ' Write another kind as "group/Kind".'}`);
}

const ACTION = /\{((?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^{}"'])*)\}/;
const MAX_TEMPLATE_LENGTH = 2000;

export function parseTemplate(written: string): TemplatePart[] {
  const fail = (problem: string): never => {
    throw new UserError(`--jsonpath is malformed: ${problem}`);
  };
  const checked = (path: string): string => {
    try {
      parseJsonPath(path);
      return path;
    } catch (error) {
      if (error instanceof PathError) fail(error.message);
      throw error;
    }
  };
  if (written.length > MAX_TEMPLATE_LENGTH) fail(`it is longer than ${MAX_TEMPLATE_LENGTH} characters`);
  const template = written.replace(/^jsonpath=/, "");
  if (!/[{}]/.test(template)) return [{ path: checked(template.trim()), body: null }];
  const root: TemplatePart[] = [];
  const open = [root];
  template.split(ACTION).forEach((piece, index) => {
    const parts = open.at(-1) ?? root;
    const action = piece.trim();
    if (index % 2 === 0) {
      if (/[{}]/.test(piece)) fail("a brace or a quote is not closed");
      if (piece) parts.push({ text: piece });
    } else if (/^(".*"|'.*')$/s.test(action)) {
      parts.push({
        text: action.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => ({ n: "\n", t: "\t" })[escaped] ?? escaped),
      });
    } else if (action === "end") {
      if (open.pop() === root) fail("{end} has no {range}");
    } else {
      const body = action.startsWith("range ") ? [] : null;
      parts.push({ path: checked(action.replace(/^range /, "").trim()), body });
      if (body) open.push(body);
    }
  });
  return open.length === 1 ? root : fail("{range} has no {end}");
}

function fill(parts: TemplatePart[], current: Json, selected: Json[]): string {
  const show = (data: Json): string => (typeof data === "string" ? data : JSON.stringify(data));
  const texts = parts.map((part) => {
    if ("text" in part) return part.text;
    const { path, body } = part;
    const found = /^[$@.]$/.test(path)
      ? [current]
      : selectPlaces(new Place(current, null), path).map((place) => place.data);
    if (body) return found.map((item) => fill(body, item, selected)).join("");
    for (const data of found) selected.push(data);
    return found.map(show).join(" ");
  });
  return texts.join("");
}

export function applyTemplate(parts: TemplatePart[], { items, gaps }: Collected<Resource>): Answer {
  const objects = items.map(({ data, kind }) => redactJson(data, kind));
  const ofList = parts.some((part) => "path" in part && /^\$?\.?(items\b|\[['"]items)/.test(part.path));
  const data: Json[] = [];
  const texts = (ofList ? [{ items: objects }] : objects).map((root) => fill(parts, root, data).replace(/\n$/, ""));
  return { data, text: texts.filter(Boolean).join("\n"), gaps };
}
