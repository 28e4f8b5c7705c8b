// What the causal model needs beyond what rules do.
import { readField } from "../fields.ts";
import type { Session } from "../session.ts";
import { asList, EMPTY_LIST, List, type Value } from "../values.ts";

const WORD = /\[[\da-f:]+\]|[a-z\d][a-z\d./-]*[a-z\d]/g;
const LONGEST_NAME = 300;

/** `ns/a.b.svc` can name `ns/a.b.svc`, `a.b.svc` or `a.b`; and `etcd-master-0` can name `master-0`. */
function* namesIn(word: string): Generator<string> {
  const parts = word.replace(/[[\]]/g, "").split("/");
  for (const [index, part] of parts.entries()) {
    if (part.length > LONGEST_NAME) continue;
    if (index > 0) yield `${parts[index - 1]}/${part}`;
    yield part;
    if (/^[\d.]+$/.test(part)) continue;
    for (const { index: at, 0: mark } of part.matchAll(/[.-]/g))
      yield mark === "." ? part.slice(0, at) : part.slice(at + 1);
  }
}

const indexes = new WeakMap<List, Map<string, Value[]>>();

function indexOf(session: Session, table: List): Map<string, Value[]> {
  let index = indexes.get(table);
  if (index) return index;
  index = new Map();
  const mark = session.mark;
  for (const entry of table.items) {
    const object = readField(session, entry, "object");
    for (const name of asList(readField(session, entry, "names")).items) {
      session.spend(1);
      if (typeof name !== "string") continue;
      const key = name.toLowerCase();
      if (!index.get(key)?.push(object)) index.set(key, [object]);
    }
  }
  session.forget(mark);
  indexes.set(table, index);
  return index;
}

export const MODEL_FUNCTIONS = {
  troubled_objects({ troubled }: Session): List {
    if (!troubled)
      throw new Error("troubled_objects is known only after all rules have run, so only a need can use it");
    return new List(troubled);
  },

  /** The `object` of each record in the table of which the text holds one of the `names`. */
  mentioned(session: Session, text: Value, table: Value): List {
    if (typeof text !== "string" || !(table instanceof List)) return EMPTY_LIST;
    const index = indexOf(session, table);
    session.spendOnText(text, 4);
    const words = new Set(text.toLowerCase().match(WORD));
    const found = [...words].flatMap((word) => [...namesIn(word)].flatMap((name) => index.get(name) ?? []));
    return new List([...new Set(found)]);
  },
};
