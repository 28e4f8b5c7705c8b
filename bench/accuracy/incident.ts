// An incident is a scenario, as in rule tests, that changes a real gather instead of starting from nothing.
// `$master0`, `$workerMachine1`, `$masterAddress2`, `$infra` and `$domain` stand for that gather's own names, and the
// name of an object or a log can be a glob.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Json, JsonObject } from "../../src/base/json.ts";
import type { Scenario } from "../../src/rule-tests/scenario.ts";

export interface Incident extends Pick<Scenario, "resources" | "events" | "logs" | "journals" | "alerts" | "etcd"> {
  name: string;
  /** The rule that should be findings[0]; null for a healthy look-alike, which should be quiet. */
  cause: string | null;
  /**
   * For a fault: the words of the cluster's own that best show the cause, and after each `|` others that say the same.
   * Of a list, every item is needed. Null where the cluster wrote none, as when the cause is that something is absent.
   */
  fact?: string | string[] | null;
  /** Rules that find a second fault in it, which has nothing to do with the cause. */
  unrelated?: string[];
  /** The severity and status that findings[0] should have, as in `warning past`. The default is any. */
  grade?: string;
  /** The platforms of the gathers that it can be laid over. The default is all. */
  on?: string[];
  version?: string;
  /** When an update, still unfinished, began. */
  updatingSince?: string;
  /** Objects, each with `kind`, `name` and perhaps `namespace`, whose files go. */
  remove?: Json;
  /** Every pod log is empty. */
  noLogs?: boolean;
  /** Set for one of a pair: it began this many milliseconds earlier than it says. */
  earlierBy?: number;
}

/** The gather lacks something that the incident changes. */
export class DoesNotFit extends Error {}

export function readIncidents(folder = "bench/accuracy/incidents"): Incident[] {
  // One document, so that every file can use the aliases of the first.
  const texts = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
  const entries: (Incident | { shared: JsonObject })[] = parse(texts.join("\n"), { merge: true, maxAliasCount: -1 });
  return entries.filter((entry) => "cause" in entry);
}

export function withNames(incident: Incident, names: Map<string, string>): Incident {
  const filled = JSON.stringify(incident).replace(/\$([a-z][A-Za-z]*\d?)/g, (_, name: string) => {
    const value = names.get(name);
    if (!value) throw new DoesNotFit(`no $${name}`);
    return value;
  });
  return JSON.parse(filled);
}
