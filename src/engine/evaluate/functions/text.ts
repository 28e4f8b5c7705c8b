// Functions over text. Those that take a string apart redact it first: a piece of a secret no longer looks like one.
import { matchesGlob } from "../../../base/glob.ts";
import { readDocument } from "../../../collect/documents/read-objects.ts";
import { readCertificates } from "../../../kubernetes/certificates.ts";
import { gist } from "../../../kubernetes/error-gist.ts";
import { inCidr } from "../../../kubernetes/network.ts";
import { structuredKeys } from "../../../kubernetes/structured-keys.ts";
import type { Captures } from "../../../lang/pattern.ts";
import { redact } from "../../../redact/secrets.ts";
import { valueAt } from "../fields.ts";
import { cut, format } from "../format.ts";
import { patternOf } from "../operators.ts";
import { rowOf, timeOrNull } from "../rows.ts";
import type { Session } from "../session.ts";
import { asList, EMPTY_LIST, List, Place, Regex, type Value, WrittenRow } from "../values.ts";
import { LIST_FUNCTIONS } from "./lists.ts";

function safeText(session: Session, value: Value): string | null {
  if (typeof value !== "string") return null;
  session.spendOnText(value, 8);
  return redact(value);
}

const rowOfMap = (fields: Captures): WrittenRow => new WrittenRow([...fields.keys()], [...fields.values()]);

function captures(session: Session, value: Value, regex: Value, limit: number): WrittenRow[] {
  if (typeof value !== "string" || !(regex instanceof Regex) || !session.search(regex.pattern, value)) return [];
  const found = regex.pattern.captures(safeText(session, value) ?? "", limit);
  session.spend(regex.pattern.cost(value) * (1 + found.length / 4));
  return found.map(rowOfMap);
}

function pieces(session: Session, value: Value, separator: Value): List {
  const text = safeText(session, value);
  if (text === null || typeof separator !== "string" || separator === "") return EMPTY_LIST;
  session.spendOnText(text, 2);
  return new List(text.split(separator));
}

const MAX_CAPTURES = 1000;
const AROUND_LENGTH = 300;

export const TEXT_FUNCTIONS = {
  like(session: Session, text: Value, globs: Value): boolean {
    const fits = (glob: Value): boolean => {
      if (typeof glob !== "string" || typeof text !== "string") return false;
      session.spend(1 + (text.length * glob.length) / 512);
      return matchesGlob(glob, text);
    };
    return globs instanceof List ? globs.items.some(fits) : fits(globs);
  },

  capture: (session: Session, text: Value, regex: Value): Value => captures(session, text, regex, 1)[0] ?? null,
  captures: (session: Session, text: Value, regex: Value): List =>
    new List(captures(session, text, regex, MAX_CAPTURES)),

  /** The line of a long message that holds the words, cut to stay near them. */
  around(session: Session, value: Value, words: Value): Value {
    const text = safeText(session, value);
    const pattern = patternOf(session, words);
    if (text === null) return null;
    const at = pattern && session.search(pattern, text) ? pattern.indexIn(text) : 0;
    const start = text.lastIndexOf("\n", at - 1) + 1;
    const end = text.indexOf("\n", Math.max(at, start));
    return cut(text.slice(start, end < 0 ? undefined : end), AROUND_LENGTH, at - start).trim();
  },

  gist(session: Session, value: Value): Value {
    const text = safeText(session, value);
    return text === null ? null : gist(text);
  },

  lines: (session: Session, text: Value): List => pieces(session, text, "\n"),
  split: pieces,

  join(session: Session, value: Value, separator: Value): Value {
    if (typeof separator !== "string") return null;
    const list = asList(value);
    session.spend(list.items.length * (1 + separator.length / 8));
    session.read(list.proofs);
    return list.items.flatMap((item) => (item === null ? [] : format(session, item))).join(separator);
  },

  lower: (session: Session, text: Value): Value => safeText(session, text)?.toLowerCase() ?? null,

  /** "1 node", "3 nodes". */
  plural(session: Session, value: Value, one: Value, many: Value = null): Value {
    const count = format(session, value instanceof List ? LIST_FUNCTIONS.count(session, value) : value);
    return `${count} ${count === "1" ? format(session, one) : format(session, many ?? `${format(session, one)}s`)}`;
  },

  keys(session: Session, value: Value): Value {
    const text = safeText(session, value);
    return text === null ? null : new Place(Object.fromEntries(structuredKeys(text)), null);
  },

  parse(session: Session, value: Value): Value {
    const text = safeText(session, value);
    if (text === null) return null;
    session.spend(100 + text.length * 4);
    const document = readDocument("", Buffer.from(text));
    return "data" in document ? valueAt(session, new Place(document.data, null)) : null;
  },

  certificates(session: Session, text: Value): List {
    if (typeof text !== "string") return EMPTY_LIST;
    session.spendOnText(text, 1);
    const rows = readCertificates(text).map(({ organizations, names, notBefore, notAfter, ...rest }) =>
      rowOf({
        ...rest,
        organizations: new List(organizations),
        names: new List(names),
        notBefore: timeOrNull(notBefore),
        notAfter: timeOrNull(notAfter),
      }),
    );
    return new List(rows);
  },

  in_cidr(session: Session, address: Value, cidr: Value): Value {
    session.spend(20);
    return typeof address === "string" && typeof cidr === "string" ? inCidr(address, cidr) : null;
  },
};
