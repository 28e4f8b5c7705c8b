// The files that a question about objects needs. All others are listed and not read.
import type { ObjectsRole } from "../../collect/layouts/layout.ts";
import type { Focus } from "../../collect/scan/focus.ts";
import { builtInColumns } from "../tables/printer.ts";
import { DEFINITION, fullName, wellKnownKind } from "./kind-lookup.ts";
import { type ObjectQuestion, targetsOf } from "./select.ts";

/** They are most of a cluster's objects, and no other word means them. */
const BULKY = /^(?:pods|events)$/;

export function focusOn(question: ObjectQuestion): Focus {
  const tests = [...targetsOf(question)].map(([word, names]): ((role: ObjectsRole) => boolean) => {
    const kind = wellKnownKind(word);
    // Only the input can tell what this word means.
    if (!kind) return ({ group, plural }) => group !== "" || !BULKY.test(plural);
    // A name that is not found is looked for in the other namespaces, for a hint.
    const only = names.length === 0 ? question.namespace : undefined;
    const definition = builtInColumns(kind) ? null : fullName(kind);
    return ({ plural, namespace, name }) =>
      (plural === kind.plural && (only === undefined || (namespace ?? only) === only)) ||
      (definition !== null && plural === DEFINITION.plural && (name ?? definition) === definition);
  });
  return { readsObjects: (role) => tests.some((test) => test(role)) };
}
