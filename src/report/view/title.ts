// A rule's title speaks of one object. For a finding about several, it is put in the plural where that is safe.
import type { Finding } from "../../result/result.ts";
import { thousands } from "./words.ts";

const IRREGULAR = new Map(Object.entries({ is: "are", has: "have", was: "were", does: "do" }));
const SAME_IN_PLURAL = /^(cannot|can|could|would|will|may|[a-z]+ed)$/;
/** A second clause, or a pronoun that could mean another noun, is more than this can follow. */
const TOO_INVOLVED = /\b(it|itself|and|but)\b/;

/** "A node is not ready" becomes "50 nodes are not ready", if the noun names the kind of the subjects. */
export function titleOf({ title, subjects }: Pick<Finding, "title" | "subjects">): string {
  const kind = subjects[0]?.kind ?? "";
  const count = subjects.filter((subject) => subject.kind === kind).length;
  if (count < 2 || !/^An? /.test(title) || TOO_INVOLVED.test(title)) return title;
  const words = title.split(" ").slice(1);
  const place = words
    .slice(0, 3)
    .findIndex((word) => word.length > 2 && kind.toLowerCase().endsWith(word.toLowerCase()));
  const [noun = "", verb = "", ...rest] = words.slice(place);
  const before = words.slice(0, place);
  const plural = pluralVerb(verb);
  if (place < 0 || !plural || /[sy]$/.test(noun) || before.some((word) => /[^s]s$/.test(word))) return title;
  return [
    thousands(count),
    ...before,
    `${noun}s`,
    plural,
    ...rest.map((word) => (word === "its" ? "their" : word)),
  ].join(" ");
}

function pluralVerb(verb: string): string | null {
  if (SAME_IN_PLURAL.test(verb)) return verb;
  if (!/^[a-z]+s$/.test(verb)) return null;
  return IRREGULAR.get(verb) ?? verb.replace(/ies$/, "ys").replace(/(?<=ch|sh|ss|x|o)es$|s$/, "");
}
