// Secrets that are known by their place in an object, whatever they look like.
import { at, type FieldPath, isJsonObject, type Json, type JsonObject, stringAt } from "../base/json.ts";
import { isSecretValue, secrecyOf } from "./names.ts";
import { MARK } from "./spans.ts";
import { redact } from "./text.ts";

const PUBLIC_KEY_OF_SECRET = /\.crt$/;
const COPY_OF_SECRET = /last-applied-configuration$|token-secret\.value$/;
const PLACES = new Set(["value", "key", "source", "inline", "internalRegistryPullSecret", "kubeconfig"]);

/** A quick test of a path's last step. Outside Secrets, `isSecretField` is false wherever this is. */
export function mayBeSecretKey(key: string | number): boolean {
  return typeof key === "number" || PLACES.has(key) || secrecyOf(key) !== null;
}

/** Whether the string at `path`, which `parent` holds, is secret. */
export function isSecretField(kind: string, path: FieldPath, parent: JsonObject | Json[]): boolean {
  const key = path.at(-1) ?? "";
  const above = path.at(-2);
  const value = stringAt(parent, key);
  if (value === "") return false;
  if (kind === "Secret") {
    if (above === "data" || above === "stringData") return !PUBLIC_KEY_OF_SECRET.test(String(key));
    if (COPY_OF_SECRET.test(String(key))) return true;
  }
  const secretUnder = (name: string): boolean => isSecretValue(secrecyOf(name), value ?? "?");
  if (typeof key === "number") {
    const flag = stringAt(parent, key - 1) ?? "";
    return /^--?[\w.-]+$/.test(flag) && !value?.startsWith("--") && secretUnder(flag);
  }
  switch (key) {
    case "value":
      return secretUnder(stringAt(parent, "name") ?? "");
    case "key":
      return above === "tls" || secretUnder(key);
    case "source":
    case "inline":
      return above === "contents" || path.at(-3) === "append";
    case "internalRegistryPullSecret":
      return true;
    case "kubeconfig":
      return isSecretValue("either", value ?? "?");
    default:
      // A label cannot be private, and rules select by them.
      return !/^(?:labels|matchLabels|selector|nodeSelector)$/.test(String(above)) && secretUnder(key);
  }
}

/** A deep copy without secrets. `path` is where the value lies in its object. */
export function redactJson(value: Json, kind: string, path: FieldPath = []): Json {
  if (typeof value === "string") {
    const key = path.at(-1);
    return typeof key === "string" && isSecretField(kind, path, { [key]: value }) ? MARK : redact(value);
  }
  if (typeof value !== "object" || value === null) return value;
  // Lists and Templates hold objects of other kinds.
  const ownKind = isJsonObject(value) && at(value, "kind") === "Secret" ? "Secret" : kind;
  const copy = (item: Json, key: string | number): Json => {
    if (typeof item !== "string") return redactJson(item, ownKind, [...path, key]);
    return isSecretField(ownKind, [...path, key], value) ? MARK : redact(item);
  };
  if (Array.isArray(value)) return value.map(copy);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), copy(item, key)]));
}
