import type { Json } from "../../base/json.ts";
import { redactJson } from "../../redact/secrets.ts";
import { format } from "./format.ts";
import type { Session } from "./session.ts";
import { Estimate, List, Place, Row, Unknown, type Value } from "./values.ts";

/** A value as plain, redacted data. */
export function toJson(session: Session, value: Value): Json {
  session.spend(1);
  if (value === null || value instanceof Unknown) return null;
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (value instanceof Estimate) return toJson(session, value.seen);
  if (value instanceof List) return value.items.map((item) => toJson(session, item));
  if (value instanceof Place) return redactJson(value.data, value.owner?.kind ?? "", value.path);
  if (!(value instanceof Row)) return format(session, value);
  return Object.fromEntries(
    value.fields.map((field) => [
      field,
      toJson(
        session,
        value.get(field, () => {}),
      ),
    ]),
  );
}
