// What `oc get -o` takes besides a table. Each works on objects that are redacted already.
import type { Json, JsonObject } from "../../base/json.ts";
import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import { qualifiedName } from "../../explore/objects/get.ts";
import {
  checkedPath,
  fillTemplate,
  parseTemplate,
  showValue,
  valuesAt,
} from "../../explore/query/json-path-template.ts";
import { alignColumns } from "../../report/answers/columns.ts";
import { renderJson } from "../../report/json.ts";
import type { ObjectList } from "../../result/answers.ts";

export interface ObjectStyle {
  noHeaders?: boolean;
  /** In YAML, a comment with the file and line of each object. */
  showSource?: boolean;
}

export type ObjectWriter = (list: ObjectList, style?: ObjectStyle) => Promise<string>;

export function listOf(items: Json[]): JsonObject {
  return { apiVersion: "v1", items, kind: "List", metadata: { resourceVersion: "" } };
}

function rootOf({ objects, single }: ObjectList): Json {
  const items = objects.map(({ object }) => object);
  return single ? (items[0] ?? null) : listOf(items);
}

export async function toYaml(data: Json): Promise<string> {
  const { stringify } = await import("yaml");
  // Kubernetes reads YAML 1.1, where `yes` and dates need quotes.
  return stringify(data, {
    version: "1.1",
    indentSeq: false,
    lineWidth: 0,
    sortMapEntries: true,
    aliasDuplicateObjects: false,
  });
}

function customColumns(spec: string): ObjectWriter {
  const columns = spec.split(/,(?![^[]*\])/).map((column) => {
    const [, heading, path] = /^([^:]*):(.+)$/s.exec(column) ?? [];
    if (path === undefined) throw new UserError(`write a custom column as HEADING:.path, not "${column}"`);
    return { heading: heading ?? "", path: checkedPath(path, "custom-columns") };
  });
  return async ({ objects }, style) => {
    const rows = objects.map(({ object }) =>
      columns.map(({ path }) => valuesAt(object, path).map(showValue).join(",") || "<none>"),
    );
    return alignColumns(style?.noHeaders ? rows : [columns.map(({ heading }) => heading), ...rows]);
  };
}

const PLAIN: Record<string, ObjectWriter> = {
  json: async (list) => renderJson(rootOf(list), 4),
  async yaml(list, style) {
    const comments = style?.showSource
      ? list.objects.map(({ name, source }) => `# ${JSON.stringify(`${name}: ${source.file}:${source.line}`)}\n`)
      : [];
    return comments.join("") + (await toYaml(rootOf(list)));
  },
  name: async ({ objects }) => objects.map((one) => `${qualifiedName(one, one.name)}\n`).join(""),
};

/** Takes `json`, `yaml`, `name`, `jsonpath=...` or `custom-columns=...`, and throws if it is malformed. */
export function objectWriter(output: string): ObjectWriter {
  const [, name = output, argument] = /^([a-z-]+)=(.*)$/s.exec(output) ?? [];
  if (name === "custom-columns" && argument) return customColumns(argument);
  if (name === "jsonpath" && argument) {
    const template = parseTemplate(argument, "jsonpath");
    return async (list) => fillTemplate(template, rootOf(list));
  }
  const plain = Object.hasOwn(PLAIN, output) ? PLAIN[output] : undefined;
  if (plain) return plain;
  const hint = didYouMean(output, [...Object.keys(PLAIN), "wide"]);
  throw new UserError(
    `there is no output "${output}": use wide, yaml, json, name, jsonpath=<template> or custom-columns=<spec>.${hint}`,
  );
}
