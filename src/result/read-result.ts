// Opens a saved result. It may be cut off, edited or written by a later release, so it is checked against the schema
// that ships with the package before any report or gate relies on its shape.
import { Ajv, type ValidateFunction } from "ajv";
import schema from "../../schema/result.schema.json";
import { at, type Json, numberAt, stringAt } from "../base/json.ts";
import { readTextFile } from "../base/read-file.ts";
import { UserError } from "../base/user-error.ts";
import { type Result, SCHEMA_VERSION } from "./result.ts";

const HOW_TO_SAVE = "Save one with: must-analyze <input> -o result.json";

let isResult: ValidateFunction<Result> | undefined;

export function readResult(path: string): Result {
  return checkResult(readJson(path), path);
}

export function readJson(path: string): Json {
  const text = readTextFile(path);
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the file, which may be anything, secrets included.
    const fault = text.trimStart().startsWith("{") ? "its JSON is cut off or damaged" : "it is not JSON";
    throw new UserError(`${path} is not a saved result: ${text.trim() ? fault : "it is empty"}. ${HOW_TO_SAVE}`);
  }
}

export function checkResult(document: Json, name: string): Result {
  const version = numberAt(document, "schemaVersion");
  if (version === null || at(document, "tool") === null) {
    throw new UserError(
      `${name} is not a saved result: it needs a "tool" and a numeric "schemaVersion". ${HOW_TO_SAVE}`,
    );
  }
  if (version > SCHEMA_VERSION) {
    throw new UserError(
      `${name} has schema version ${version}, and this release reads version ${SCHEMA_VERSION}. Upgrade must-analyze.`,
    );
  }
  const kind = stringAt(document, "kind");
  if (kind !== null) throw new UserError(`${name} is a ${kind}, not the result of one analysis. ${HOW_TO_SAVE}`);
  isResult ??= new Ajv({ strict: false, validateSchema: false, meta: false }).compile<Result>(schema);
  if (isResult(document)) return document;
  const [error] = isResult.errors ?? [];
  const field =
    error?.instancePath
      .slice(1)
      .replace(/\/(\d+)/g, "[$1]")
      .replaceAll("/", ".") || "it";
  throw new UserError(`${name} is not a valid result: ${field} ${error?.message}. Analyze its input again.`);
}
