import { join } from "node:path";
import { ADMISSION } from "./admission.ts";
import { CONTROL_PLANE } from "./control-plane.ts";
import type { Fault } from "./fault.ts";
import { MIXTURES } from "./mixtures.ts";
import { NODES } from "./nodes.ts";
import { SCHEDULING } from "./scheduling.ts";
import { STORAGE } from "./storage.ts";
import { WORKLOADS } from "./workloads.ts";

export const FAULTS: Fault[] = [WORKLOADS, SCHEDULING, STORAGE, ADMISSION, MIXTURES, NODES, CONTROL_PLANE].flat();

export type Stage = "injected" | "repaired";

export function captureOf(folder: string, { name }: Fault, stage: Stage): string {
  return join(folder, `${name}${stage === "repaired" ? ".repaired" : ""}.tar.gz`);
}
