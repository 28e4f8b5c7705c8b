import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import { KINDS, kindOfShortName, parseKindName } from "../../kubernetes/kinds.ts";

/** As rules or as `oc get` name it: `Node`, `nodes`, `co`, `machines.machine.openshift.io`, `group/Kind`. */
export function kindNamed(written: string): KindName {
  const lower = written.toLowerCase();
  const spellings = ([alias, { kind, plural, group }]: [string, KindName]): string[] => [
    ...(alias === kind ? [plural ?? ""] : []),
    ...[alias, `${plural}.${group}`, `${kind}.${group}`].map((name) => name.toLowerCase()),
  ];
  const kind =
    kindOfShortName(lower) ??
    [...KINDS].find((entry) => spellings(entry).includes(lower))?.[1] ??
    parseKindName(written);
  if (kind) return kind;
  const hint = /^events?$/.test(lower)
    ? " For events, query the expression `events`."
    : didYouMean(written, KINDS.keys());
  throw new UserError(`--kind: there is no kind "${written}".${hint || ' Write another kind as "group/Kind".'}`);
}
