// The pieces that the schemas of hand-written YAML files are made of.
export type Schema = Record<string, unknown>;

export const text = (description?: string): Schema => ({ type: "string", description });
export const number = (description?: string): Schema => ({ type: "number", description });
export const flag = (description?: string): Schema => ({ type: "boolean", description });
export const choice = (values: readonly unknown[], description?: string): Schema => ({ enum: values, description });
export const either = (options: Schema[], description?: string): Schema => ({ anyOf: options, description });
export const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
export const NOTHING: Schema = { type: "null" };

/** A mapping that has no other keys. */
export function record(properties: Record<string, Schema>, required: string[] = [], description?: string): Schema {
  return { type: "object", description, properties, required, additionalProperties: false };
}

/** A mapping whose keys the user chooses. A key with nothing after it counts as an empty one. */
export function mapOf(value: Schema, description?: string): Schema {
  return { type: ["object", "null"], description, additionalProperties: value };
}

export function oneOrMore(item: Schema, description?: string): Schema {
  return either([item, { type: ["array", "null"], items: item }], description);
}

export function document(title: string, body: Schema, definitions: Record<string, Schema>): Schema {
  return { $schema: "http://json-schema.org/draft-07/schema#", title: `must-analyze ${title}`, ...body, definitions };
}
