// The columns that `oc get` shows for a kind.
import { type JsonObject, stringAt } from "../../base/json.ts";
import type { Facts } from "../../collect/facts.ts";
import type { PluralKind } from "../../kubernetes/kind-names.ts";
import { DEFINITION, fullName } from "../objects/kind-lookup.ts";
import { AGE, type Column, field, type Printers, WIDE } from "./cells.ts";
import { CLUSTER_PRINTERS } from "./cluster.ts";
import { columnsOfDefinition, OPENSHIFT_PRINTERS } from "./custom-resources.ts";
import { NETWORK_PRINTERS } from "./network.ts";
import { STORAGE_PRINTERS } from "./storage.ts";
import { WORKLOAD_PRINTERS } from "./workloads.ts";

const BUILT_IN: Printers = {
  ...CLUSTER_PRINTERS,
  ...WORKLOAD_PRINTERS,
  ...NETWORK_PRINTERS,
  ...STORAGE_PRINTERS,
  ...OPENSHIFT_PRINTERS,
};

export interface Printer {
  headings: string[];
  cells(object: JsonObject): string[];
  /** The input chose the columns, so they may point at a secret. */
  readsAnyField: boolean;
}

export function builtInColumns({ group, kind }: { group: string; kind: string }): Column[] | undefined {
  return BUILT_IN[`${group}/${kind}`];
}

function definedColumns(facts: Facts, kind: PluralKind): Column[] {
  const definition = facts.resource(DEFINITION, null, fullName(kind));
  const apiVersion = stringAt(facts.resources(kind).items[0]?.data, "apiVersion") ?? "";
  return definition ? columnsOfDefinition(definition.data, apiVersion.replace(/^.*\//, "")) : [AGE];
}

export function printerFor(facts: Facts, kind: PluralKind, wide: boolean): Printer {
  const builtIn = builtInColumns(kind);
  const named = builtIn?.some(([heading]) => heading === "NAME");
  const all: Column[] = [
    ...(named ? [] : [["NAME", field("metadata.name")] as Column]),
    ...(builtIn ?? definedColumns(facts, kind)),
  ];
  const columns = all.filter(([, , only]) => wide || only !== WIDE);
  return {
    headings: columns.map(([heading]) => heading),
    // `oc` shows only the first line of a cell.
    cells: (object) => columns.map(([, cell]) => cell(object, { now: facts.now }).replace(/[\n\r\f].*/s, "...")),
    readsAnyField: !builtIn,
  };
}
