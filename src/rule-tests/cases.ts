// Reads a rule's `.test.yaml`: a list of cases, or `shared` pieces for YAML aliases followed by `cases`.
import { parse } from "yaml";
import { at, type Json, type JsonObject } from "../base/json.ts";
import { parseSettings } from "../base/settings-file.ts";
import { UserError } from "../base/user-error.ts";
import { SCENARIO_KEYS } from "./scenario.ts";

const CASE_KEYS = [
  "name",
  "rule",
  ...SCENARIO_KEYS,
  "update",
  "empty",
  "missing",
  "expect",
  "findings",
  "tooNew",
  "causes",
  "causedBy",
  "unrelated",
] as const;
const MAX_ALIASES = 10_000;

export interface TestCase {
  name: string;
  /** As `file:line`. */
  where: string;
  fields: Partial<Record<(typeof CASE_KEYS)[number], Json>>;
}

export function readCases(text: string, file: string): TestCase[] {
  const root = parseSettings(text, file);
  const list = root.isMapping ? root.fields(["shared", "cases"]).cases : root;
  let data: Json;
  try {
    data = parse(text, { merge: true, maxAliasCount: MAX_ALIASES, logLevel: "error" });
    // An alias inside its own anchor parses, but has no end.
    JSON.stringify(data);
  } catch (error) {
    throw new UserError(`${file}: ${(error as Error).message.split("\n")[0]}`);
  }
  if (!list?.isList) return root.fail("expected a list of cases, each starting with `- name:`");
  const cases = (root.isMapping ? at(data, "cases") : data) as JsonObject[];
  return list.items().map((item, index) => {
    const name = item.fields([...CASE_KEYS, "<<"]).name?.text() ?? item.fail("this case has no name");
    return { name, where: item.where, fields: cases[index] ?? {} };
  });
}
