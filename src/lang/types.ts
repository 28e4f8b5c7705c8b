// What the checker knows of a value. The fields of Kubernetes objects are "any": there is no schema for them.

export type Scalar = "any" | "null" | "boolean" | "number" | "text" | "time" | "duration" | "version";
export interface ListType {
  list: Type;
}
export interface RecordType {
  /** As in "a log line has no field…". */
  record: string;
  fields: Record<string, Type>;
}
export interface PatternType {
  groups: string[];
}
export type Type = Scalar | ListType | RecordType | PatternType;

export const listOf = (item: Type): ListType => ({ list: item });
export const isList = (type: Type): type is ListType => typeof type === "object" && "list" in type;
export const isRecord = (type: Type): type is RecordType => typeof type === "object" && "record" in type;
export const isPattern = (type: Type): type is PatternType => typeof type === "object" && "groups" in type;
export const isOpen = (type: Type): boolean => type === "any" || type === "null";
export const itemOf = (type: Type | undefined): Type => (type && isList(type) ? type.list : "any");

export function fieldOf(type: RecordType, name: string): Type | undefined {
  return Object.hasOwn(type.fields, name) ? type.fields[name] : undefined;
}

export function describe(type: Type): string {
  if (isList(type)) return "a list";
  if (isRecord(type)) return type.record;
  if (isPattern(type)) return "a pattern";
  const names: Partial<Record<Scalar, string>> = {
    any: "a value",
    null: "null",
    boolean: "true or false",
    text: "a string",
  };
  return names[type] ?? `a ${type}`;
}

/** A type that covers both. Records of different shapes offer the fields of either. */
export function either(left: Type, right: Type, depth = 3): Type {
  if (left === right || right === "null") return left;
  if (left === "null") return right;
  if (depth === 0) return "any";
  if (isList(left) && isList(right)) return listOf(either(left.list, right.list, depth - 1));
  if (!isRecord(left) || !isRecord(right)) return "any";
  const names = Object.keys({ ...left.fields, ...right.fields });
  const merged = (name: string): Type =>
    either(fieldOf(left, name) ?? "null", fieldOf(right, name) ?? "null", depth - 1);
  const record = left.record === right.record ? left.record : "this record";
  return { record, fields: Object.fromEntries(names.map((name) => [name, merged(name)])) };
}
