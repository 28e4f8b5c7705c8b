// Which objects a `get` or a `describe` means.
import { at, isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import { compareText } from "../../base/order.ts";
import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import { gap } from "../../collect/coverage/gaps.ts";
import type { Resource } from "../../collect/facts.ts";
import { labelOf, type PluralKind } from "../../kubernetes/kind-names.ts";
import { knownKind, parseKindName } from "../../kubernetes/kinds.ts";
import { selects } from "../../kubernetes/selector.ts";
import type { Gap } from "../../result/answers.ts";
import { checkedPath, valuesAt } from "../query/json-path-template.ts";
import { nameFits, remark, shownObject, shownText, type View } from "../view.ts";
import { fullName, lookUpKind } from "./kind-lookup.ts";
import { parseFieldSelector, parseLabelSelector } from "./selectors.ts";

export interface ObjectQuestion {
  /** As `oc get` takes it: `pods`, `co`, `machines.machine.openshift.io`, `deploy,ds`, `all` or `pod/name`. */
  kind: string;
  name?: string | string[];
  /** Without one, all namespaces. */
  namespace?: string;
  /** A label selector, such as `app=etcd`. */
  selector?: string;
  /** Such as `status.phase!=Running`. */
  fieldSelector?: string;
  /** A JSONPath, such as `.metadata.creationTimestamp`. */
  sortBy?: string;
}

export interface Selection {
  kinds: { kind: PluralKind; resources: Resource[] }[];
  /** Exactly one name was given. */
  named: boolean;
  gaps: Gap[];
}

const ALL =
  "pods replicationcontrollers services daemonsets deployments replicasets statefulsets horizontalpodautoscalers cronjobs jobs routes";

/** The names that are asked for, by the word for their kind. No names means all. */
export function targetsOf({ kind, name = [] }: ObjectQuestion): Map<string, string[]> {
  const names = [name].flat();
  if (!kind.includes("/") || parseKindName(kind)) {
    const words = kind.split(",").flatMap((word) => (word === "all" ? ALL.split(" ") : word));
    return new Map(words.map((word) => [word, names]));
  }
  const targets = new Map<string, string[]>();
  for (const pair of [kind, ...names]) {
    const [, word, one] = /^([^/]+)\/([^/]+)$/.exec(pair) ?? [];
    if (!word || !one) throw new UserError(`write "${pair}" as kind/name, and give its namespace with -n`);
    targets.set(word, [...(targets.get(word) ?? []), one]);
  }
  return targets;
}

/** Throws for what is malformed, so that a mistake is reported before a long read. */
export function checkQuestion(question: ObjectQuestion): void {
  targetsOf(question);
  parseLabelSelector(question.selector ?? "");
  parseFieldSelector(question.fieldSelector ?? "");
  if (question.sortBy !== undefined) checkedPath(question.sortBy, "--sort-by");
}

/** The namespace that a name or its stand-in means. */
export function realNamespace(view: View, written: string | undefined): string | undefined {
  if (written === undefined || !view.mask) return written;
  const { items } = view.facts.resources(knownKind("Namespace"));
  return items.find(({ name }) => nameFits(view, name, (one) => one === written))?.name ?? written;
}

/** A suggestion, where a namespace is none of the input's and looks like one of them. */
export function mistypedNamespace(view: View, written: string | undefined): Gap[] {
  if (written === undefined) return [];
  const names = view.facts.resources(knownKind("Namespace")).items.map(({ name }) => shownText(view, name));
  const hint = names.includes(written) ? "" : didYouMean(written, names);
  return hint ? [remark(`the input has no namespace "${written}".${hint}`)] : [];
}

function inScope(
  view: View,
  kind: PluralKind,
  written: string | undefined,
): { items: readonly Resource[]; gaps: readonly Gap[] } {
  const { facts } = view;
  const clusterScoped = facts
    .kinds()
    .some((one) => one.group === kind.group && one.kind === kind.kind && !one.namespaced);
  return facts.resources(kind, clusterScoped ? undefined : realNamespace(view, written));
}

function byName(view: View, kind: PluralKind, question: ObjectQuestion, name: string): Resource[] {
  const { items, gaps } = inScope(view, kind, question.namespace);
  const isIt = (one: Resource): boolean => nameFits(view, one.name, (its) => its === name);
  const found = items.filter(isIt);
  if (found.length > 0) return found;
  const elsewhere = view.facts.resources(kind).items.find(isIt)?.namespace;
  const names = items.map((one) => shownText(view, one.name));
  const starting = names.find((one) => one.startsWith(name));
  const hint = elsewhere
    ? ` There is one in ${shownText(view, elsewhere)}.`
    : starting
      ? ` Did you mean "${starting}"?`
      : didYouMean(name, names);
  const doubt = gaps.find((gap) => !gap.minor);
  const fate = doubt ? `is not in the input: ${shownText(view, doubt.reason)}` : "was not found";
  throw new UserError(`${kind.kind} "${name}" ${fate}.${hint}`);
}

function sorted(view: View, resources: Resource[], path: string): Resource[] {
  const keys = new Map(
    resources.map((one): [Resource, Json] => [one, valuesAt(shownObject(view, one), path)[0] ?? null]),
  );
  return resources.toSorted((left, right) => {
    const [first, second] = [keys.get(left) ?? "", keys.get(right) ?? ""];
    if (typeof first === "number" && typeof second === "number") return first - second;
    return compareText(String(first), String(second));
  });
}

/** The fields on these paths and the plain values beside them, which is all that their redaction depends on. */
function pruned(data: JsonObject, paths: string[][]): JsonObject {
  if (paths.some((path) => path.length === 0)) return data;
  const entries = Object.entries(data).flatMap(([key, value]): [string, Json][] => {
    const below = paths.flatMap(([first, ...rest]) => (first === key ? [rest] : []));
    if (below.length === 0) return typeof value === "object" ? [] : [[key, value]];
    return [[key, isJsonObject(value) ? pruned(value, below) : value]];
  });
  return Object.fromEntries(entries);
}

/** Where the input has no list of a kind, rules may conclude that there are none. A person is told that it is a guess. */
function absence({ facts }: View, kind: PluralKind): Gap[] {
  const present = facts.kinds();
  if (present.some((one) => one.group === kind.group && one.kind === kind.kind)) return [];
  const isOpenShift = ({ group }: PluralKind): boolean => group.endsWith(".openshift.io");
  const absent = `no ${labelOf(kind)} were collected`;
  return isOpenShift(kind) && !present.some(isOpenShift)
    ? [gap(`${absent}, and no other kind of OpenShift`, null)]
    : [remark(`${absent}; to judge by the rest of the input, the cluster had none`)];
}

export function selectObjects(view: View, question: ObjectQuestion): Selection {
  const labels = parseLabelSelector(question.selector ?? "");
  const fields = parseFieldSelector(question.fieldSelector ?? "");
  const paths = [["metadata", "labels"], ...fields.map(({ path }) => path)];
  const gaps: Gap[] = [];
  const targets = targetsOf(question);
  const kinds = [...targets].map(([word, names]) => {
    const { kind, rivals } = lookUpKind(view.facts, word);
    const scope = inScope(view, kind, question.namespace);
    let resources = names.length > 0 ? names.flatMap((name) => byName(view, kind, question, name)) : [...scope.items];
    if (names.length === 0)
      gaps.push(...(scope.gaps.length > 0 || question.kind === "all" ? scope.gaps : absence(view, kind)));
    if (rivals.length > 0 && (kind.group !== "" || resources.length === 0)) {
      gaps.push(remark(`these are ${fullName(kind)}; the input also has ${rivals.map(fullName).join(", ")}`));
    }
    if (question.selector || fields.length > 0) {
      const shown = resources.map((one) => shownObject(view, { ...one, data: pruned(one.data, paths) }));
      for (const { field, isSet } of shown.length > 0 ? fields : []) {
        if (!shown.some(isSet)) gaps.push(remark(`none of the ${labelOf(kind)} has the field ${field}`));
      }
      const passing = shown.map(
        (one) => selects(labels, at(one, "metadata", "labels")) && fields.every(({ holds }) => holds(one)),
      );
      resources = resources.filter((_, index) => passing[index]);
    }
    return {
      kind,
      resources: question.sortBy ? sorted(view, resources, checkedPath(question.sortBy, "--sort-by")) : resources,
    };
  });
  if (question.kind === "all" && gaps.filter(({ minor }) => !minor).length > 2) {
    const lacking = kinds
      .filter(({ kind }) => inScope(view, kind, question.namespace).gaps.length > 0)
      .map(({ kind }) => kind.plural);
    gaps.splice(0, Infinity, gap(`these kinds were not collected, or only in part: ${lacking.join(", ")}`, null));
  }
  if (kinds.every(({ resources }) => resources.length === 0)) gaps.push(...mistypedNamespace(view, question.namespace));
  return { kinds, named: [...targets.values()].flat().length === 1, gaps };
}
