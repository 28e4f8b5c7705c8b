// Functions over Kubernetes objects.
import { at, isJsonObject, type Json } from "../../../base/json.ts";
import { KINDS, parseKindName } from "../../../kubernetes/kinds.ts";
import { selects } from "../../../kubernetes/selector.ts";
import { redact } from "../../../redact/secrets.ts";
import { childOf, valueAt } from "../fields.ts";
import { selectPlaces } from "../json-path.ts";
import type { Session } from "../session.ts";
import { toJson } from "../to-json.ts";
import { EMPTY_LIST, List, Place, type Value, WrittenRow } from "../values.ts";

const sizes = new WeakMap<object, number>();

function sizeOf(data: Json): number {
  if (data === null || typeof data !== "object") return 1;
  const size = sizes.get(data) ?? Object.values(data).reduce<number>((total, child) => total + sizeOf(child), 1);
  sizes.set(data, size);
  return size;
}

export const OBJECT_FUNCTIONS = {
  condition(session: Session, object: Value, type: Value): Value {
    if (!(object instanceof Place)) return null;
    const conditions = childOf(childOf(object, "status"), "conditions");
    if (!Array.isArray(conditions.data)) return null;
    session.spend(conditions.data.length / 8);
    const index = conditions.data.findIndex((condition) => isJsonObject(condition) && condition.type === type);
    return index < 0 ? null : childOf(conditions, index);
  },

  entries(session: Session, object: Value): List {
    if (!(object instanceof Place) || !isJsonObject(object.data)) return EMPTY_LIST;
    const places = Object.keys(object.data).map((key) => childOf(object, key));
    session.spend(places.length);
    const entry = (place: Place): WrittenRow =>
      new WrittenRow(["key", "value"], [redact(String(place.step)), valueAt(session, place)], [undefined, place]);
    return new List(places.map(entry));
  },

  selects(session: Session, selector: Value, object: Value): boolean {
    if (!(object instanceof Place)) return false;
    const data = selector instanceof Place ? selector.data : toJson(session, selector);
    session.spend(sizeOf(data));
    return selects(data, at(object.data, "metadata", "labels"));
  },

  path(session: Session, object: Value, path: Value): List {
    if (!(object instanceof Place) || typeof path !== "string") return EMPTY_LIST;
    // Each `..` goes through the whole object, once for every level above.
    session.spend(sizeOf(object.data) * 8 ** (path.split("..").length - 1));
    const places = selectPlaces(object, path);
    return new List(
      places.map((place) => valueAt(session, place)),
      places,
    );
  },

  subject(session: Session, kindName: Value, name: Value, namespace: Value = null): Value {
    if (typeof kindName !== "string" || typeof name !== "string" || name === "") return null;
    const { group, kind } = KINDS.get(kindName) ?? parseKindName(kindName) ?? { group: "", kind: kindName };
    session.spendOnText(name);
    return session.sources.object({
      group,
      kind,
      name,
      namespace: typeof namespace === "string" && namespace ? namespace : null,
    });
  },
};
