import { at, isJsonObject, type Json, type JsonObject, objectsAt, stringAt } from "../base/json.ts";

/**
 * Whether a label selector, or a plain label map as Services have, selects these labels.
 * As in Kubernetes, null selects nothing and `{}` everything.
 */
export function selects(selector: Json, labels: Json): boolean {
  if (!isJsonObject(selector)) return false;
  const structured = ["matchLabels", "matchExpressions"].some((key) => typeof selector[key] === "object");
  const wanted = structured ? (selector.matchLabels ?? {}) : selector;
  return (
    isJsonObject(wanted) &&
    Object.entries(wanted).every(([key, value]) => at(labels, key) === value) &&
    objectsAt(selector, "matchExpressions").every((expression) => holds(expression, labels))
  );
}

function holds(expression: JsonObject, labels: Json): boolean {
  const value = at(labels, stringAt(expression, "key") ?? "");
  const values = Array.isArray(expression.values) ? expression.values : [];
  switch (expression.operator) {
    case "In":
      return value !== null && values.includes(value);
    case "NotIn":
      return value === null || !values.includes(value);
    case "Exists":
      return value !== null;
    case "DoesNotExist":
      return value === null;
    // Only node selectors have these two.
    case "Gt":
      return value !== null && Number(value) > Number(values[0]);
    case "Lt":
      return value !== null && Number(value) < Number(values[0]);
    default:
      return false;
  }
}
