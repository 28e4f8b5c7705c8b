// What the YAML and JSON readers have in common: a file is a run of documents, and a list is read item by item, so
// that damage costs one item and a citation re-reads one item.
import { at, type FieldPath, isJsonObject, type Json } from "../../base/json.ts";
import type { SourceOrigin } from "./source-origin.ts";

/** Real objects stay under 100 levels; far deeper ones would overflow the stack of whatever walks them. */
export const MAX_DEPTH = 200;
export const TOO_DEEP: string = `it is nested more than ${MAX_DEPTH} levels deep`;

export interface ReadSettings {
  /** The file's end is known to be lost. */
  cut: boolean;
  /** The file holds Kubernetes objects: `managedFields` is left out, and a list must have its `kind`. */
  kubernetes: boolean;
}

export interface Located {
  data: Json;
  origin: SourceOrigin;
}

export interface Document extends Located {
  /** The whole entries of a top-level array or of a top-level `items`, where they were read one by one. */
  items: Located[] | null;
}

export interface Reading {
  documents: Document[];
  /** Each is a clause about the file, such as "it is cut off". */
  problems: string[];
}

export const CUT_OFF = "it is cut off";

/** Byte offsets; the end is not included. */
export interface Span {
  start: number;
  end: number;
}

/** Finds a field in the bytes of one value, or its nearest parent if it is absent. */
export type FindField = (path: FieldPath) => Span;

export type Parsed = { data: Json } | { error: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** They are often half of an object, and their keys repeat the names of real fields. */
export function dropManagedFields(object: Json): void {
  const metadata = at(object, "metadata");
  if (!isJsonObject(object) || !isJsonObject(metadata) || !("managedFields" in metadata)) return;
  const { managedFields: _, ...rest } = metadata;
  object.metadata = rest;
}
