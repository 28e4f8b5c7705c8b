// Reading a field. Every way into an object's data passes here, so this is where inherited properties
// stay out of reach and where a secret is hidden before a rule can take it apart.
import type { Json, JsonObject } from "../../base/json.ts";
import { isSecretField, mayBeSecretKey } from "../../redact/secrets.ts";
import { MARK } from "../../redact/spans.ts";
import type { Session } from "./session.ts";
import { List, mergeGaps, Place, type Proof, Row, Unknown, type Value } from "./values.ts";

export function isSecret(place: Place): boolean {
  const { data, parent, owner, step } = place;
  if (typeof data !== "string" || data === "" || parent === null) return false;
  if (owner?.kind !== "Secret" && !mayBeSecretKey(step)) return false;
  return isSecretField(owner?.kind ?? "", place.path, parent.data as JsonObject | Json[]);
}

export function childOf(parent: Place, step: string | number): Place {
  const { data } = parent;
  let child: Json | undefined;
  if (Array.isArray(data)) child = typeof step === "number" ? data[step] : undefined;
  else if (typeof data === "object" && data !== null) child = data[step];
  // All that an object inherits is a function, but for `__proto__`.
  if (typeof child === "function" || (step === "__proto__" && !Object.hasOwn(Object(data), step))) child = null;
  return new Place(child ?? null, parent.owner, parent, step);
}

export function valueAt(session: Session, place: Place): Value {
  const { data } = place;
  if (typeof data !== "object" || data === null) return isSecret(place) ? MARK : data;
  if (!Array.isArray(data)) return place;
  session.spend(data.length);
  const values: Value[] = [];
  const places: Place[] = [];
  for (let index = 0; index < data.length; index++) {
    const item = new Place(data[index] ?? null, place.owner, place, index);
    places.push(item);
    values.push(valueAt(session, item));
  }
  return new List(values, places);
}

/** On a list it reads the field of each item, joins lists and leaves out nulls. */
export function readField(session: Session, target: Value, field: string): Value {
  if (target instanceof Place) {
    const place = childOf(target, field);
    const value = valueAt(session, place);
    if (value === null || typeof value !== "object") session.read(place);
    return value;
  }
  if (target instanceof Row) return target.get(field, session.read);
  if (target instanceof List) return readEach(session, target, field);
  return target instanceof Unknown ? target : null;
}

function readEach(session: Session, list: List, field: string): List {
  const items: Value[] = [];
  const proofs: Proof[] = [];
  let { gaps } = list;
  session.spend(list.items.length);
  list.items.forEach((item, index) => {
    const mark = session.mark;
    session.read(list.proofs[index]);
    const value = readField(session, item, field);
    const proof = session.take(mark);
    if (value instanceof Unknown || value instanceof List) gaps = mergeGaps(gaps, value.gaps);
    if (value instanceof List) {
      session.spend(value.items.length);
      value.items.forEach((inner, position) => {
        items.push(inner);
        proofs.push([proof, value.proofs[position]]);
      });
    } else if (value !== null && !(value instanceof Unknown)) {
      items.push(value);
      proofs.push(proof);
    }
  });
  return new List(items, proofs, gaps);
}

/** A negative index counts from the end. */
export function readItem(session: Session, list: List, index: number): Value {
  const position = index < 0 ? list.items.length + index : index;
  if (list.items[position] === undefined) return list.doubts.length > 0 ? new Unknown(list.doubts) : null;
  session.read(list.proofs[position]);
  return list.items[position] ?? null;
}
