import { pluralOf } from "../../kubernetes/kind-names.ts";
import { KINDS } from "../../kubernetes/kinds.ts";

/** The words for kinds that `get` knows without looking at an input. */
export const KIND_WORDS: string[] = [
  ...new Set([...KINDS.values()].map(pluralOf)),
  "events",
  "all",
  "api-resources",
].sort();
