// The kind that a word means to `oc get`: `Pod`, `pods`, `po`, `machines.machine.openshift.io`, `networks.operator`,
// `deployments.v1.apps`. The input's own kinds and the names in its CustomResourceDefinitions count too.
import { at, stringAt } from "../../base/json.ts";
import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import type { Facts, Resource } from "../../collect/facts.ts";
import { EVENT, type PluralKind, pluralOf } from "../../kubernetes/kind-names.ts";
import { KINDS, kindOfShortName, knownKind, parseKindName } from "../../kubernetes/kinds.ts";

export const DEFINITION: PluralKind = withPlural(knownKind("CustomResourceDefinition"));

/** A file of one of these names need not hold that kind, so they count only on the command line. */
const MORE_SHORT_NAMES = new Map(
  `bmh=BareMetalHost catsrc=CatalogSource cj=CronJob crds=CustomResourceDefinition csvs=ClusterServiceVersion ep=Endpoints
  hpa=HorizontalPodAutoscaler idms=ImageDigestMirrorSet ing=Ingress ip=InstallPlan itms=ImageTagMirrorSet limits=LimitRange
  mhc=MachineHealthCheck netpol=NetworkPolicy og=OperatorGroup quota=ResourceQuota rc=ReplicationController
  sa=ServiceAccount sub=Subscription subs=Subscription`
    .split(/\s+/)
    .map((pair) => pair.split("=") as [string, string]),
);

export class UnknownKind extends UserError {}

function withPlural(kind: { group: string; kind: string; plural: string | null }): PluralKind {
  return { group: kind.group, kind: kind.kind, plural: pluralOf(kind) };
}

/** Where groups share a name, the kind that rules call by that name comes first, as it does for `oc`. */
const WELL_KNOWN: PluralKind[] = [
  EVENT,
  ...[...KINDS]
    .sort(
      ([leftAlias, left], [rightAlias, right]) => Number(leftAlias !== left.kind) - Number(rightAlias !== right.kind),
    )
    .map(([, kind]) => withPlural(kind)),
];

/** `plural.group`, as a CustomResourceDefinition is named. */
export function fullName({ group, plural }: PluralKind): string {
  return group ? `${plural}.${group}` : plural;
}

function fitting(
  word: string,
  kinds: readonly PluralKind[],
  moreNames = (_: PluralKind): string[] => [],
): PluralKind[] {
  const [name = "", ...rest] = word.toLowerCase().split(".");
  const group = rest.join(".").replace(/^v\d+(?:(?:alpha|beta)\d+)?(?:\.|$)/, "");
  const short = name === "ev" ? EVENT : (kindOfShortName(name) ?? KINDS.get(MORE_SHORT_NAMES.get(name) ?? ""));
  return kinds.filter(
    (kind) =>
      ([kind.plural, kind.kind.toLowerCase(), ...moreNames(kind)].includes(name) ||
        (short?.kind === kind.kind && short.group === kind.group)) &&
      (group === "" ||
        `${kind.group || "core"}.`.startsWith(`${group}.`) ||
        (kind === EVENT && group === "events.k8s.io")),
  );
}

/** The kind, if it is known without looking at the input. */
export function wellKnownKind(word: string): PluralKind | null {
  const written = parseKindName(word) ?? KINDS.get(word);
  return written ? withPlural(written) : (fitting(word, WELL_KNOWN)[0] ?? null);
}

/** A glob of objects as it is written, and with a short or plural name of a kind spelled out: `co/dns`. */
export function spellingsOf(glob: string): string[] {
  const [word = "", ...rest] = glob.split("/");
  const kind = rest.length > 0 && wellKnownKind(word);
  return kind ? [glob, [kind.kind, ...rest].join("/")] : [glob];
}

function definedKinds(facts: Facts): Map<PluralKind, string[]> {
  const entry = ({ data }: Resource): [PluralKind, string[]] => {
    const text = (...path: string[]): string => stringAt(data, "spec", ...path) ?? "";
    const shortNames = at(data, "spec", "names", "shortNames");
    return [
      { group: text("group"), kind: text("names", "kind"), plural: text("names", "plural") },
      [text("names", "singular"), ...(Array.isArray(shortNames) ? shortNames.map(String) : [])],
    ];
  };
  return new Map(facts.resources(DEFINITION).items.map(entry));
}

/** The kind that a word means, and the other kinds in the input that go by the same word. */
export function lookUpKind(facts: Facts, word: string): { kind: PluralKind; rivals: PluralKind[] } {
  const present = facts.kinds().map(withPlural);
  const collected = fitting(word, present);
  const defined = wellKnownKind(word) || collected.length > 0 ? null : definedKinds(facts);
  const named = defined && fitting(word, [...defined.keys()], (one) => defined.get(one) ?? [])[0];
  const meant = wellKnownKind(word) ?? collected[0] ?? named;
  if (!meant) {
    const names = [...present, ...WELL_KNOWN].flatMap((kind) => [kind.plural, kind.kind.toLowerCase(), fullName(kind)]);
    throw new UnknownKind(
      `the input has no kind "${word}": it was not collected, or does not exist.${didYouMean(word, names)}`,
    );
  }
  const kind = present.find((one) => one.group === meant.group && one.kind === meant.kind) ?? meant;
  return { kind, rivals: collected.filter((other) => other.group !== kind.group) };
}
