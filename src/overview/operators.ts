import { at, numberAt, objectsAt, stringAt } from "../base/json.ts";
import type { Resource } from "../collect/facts.ts";
import type { OperatorRow, PoolRow } from "../result/overview.ts";
import { condition, stamp, worstFirst } from "./fields.ts";

export function operatorRows(operators: readonly Resource[]): OperatorRow[] {
  return worstFirst(operators.map(operatorRow), (row) => [
    row.available === false,
    row.degraded === true,
    row.available === null,
    row.progressing === true,
  ]);
}

function operatorRow(operator: Resource): OperatorRow {
  const available = condition(operator, "Available");
  const degraded = condition(operator, "Degraded");
  const progressing = condition(operator, "Progressing");
  const worst = available?.holds === false ? available : [degraded, progressing].find((state) => state?.holds);
  const lastChange = Math.max(available?.time ?? 0, degraded?.time ?? 0, progressing?.time ?? 0) || null;
  const versions = objectsAt(operator.data, "status", "versions");
  return {
    name: operator.name,
    version: stringAt(
      versions.find((version) => version.name === "operator"),
      "version",
    ),
    available: available?.holds ?? null,
    degraded: degraded?.holds ?? null,
    progressing: progressing?.holds ?? null,
    since: stamp(worst ? worst.time : lastChange),
    message: worst?.message ?? null,
  };
}

export function poolRows(pools: readonly Resource[]): PoolRow[] {
  return worstFirst(pools.map(poolRow), (row) => [row.degraded === true, row.paused, row.updating === true]);
}

function poolRow(pool: Resource): PoolRow {
  const telling = ["NodeDegraded", "RenderDegraded", "Degraded", "Updating"].map((type) => condition(pool, type));
  return {
    name: pool.name,
    machines: numberAt(pool.data, "status", "machineCount"),
    ready: numberAt(pool.data, "status", "readyMachineCount"),
    updated: numberAt(pool.data, "status", "updatedMachineCount"),
    degraded: condition(pool, "Degraded")?.holds ?? null,
    updating: condition(pool, "Updating")?.holds ?? null,
    paused: at(pool.data, "spec", "paused") === true,
    message: telling.find((state) => state?.holds && state.message)?.message ?? null,
  };
}
