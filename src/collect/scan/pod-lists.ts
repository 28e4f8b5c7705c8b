// Lists of Pods wait for the files of their Pods, which follow within the same namespace. The oldest stops waiting
// once they hold too much. It is then parsed if in doubt, which costs time and changes no fact.
import type { Resource } from "../facts.ts";
import type { ObjectsRole } from "../layouts/layout.ts";
import { readObjectFile } from "./object-file.ts";
import { addsNothing } from "./pod-copies.ts";
import type { Filed, ObjectFile } from "./scan.ts";

const MOST_WAITING_BYTES = 16 * 1024 * 1024;

const placeOf = ({ gather }: Filed, { namespace }: ObjectsRole): string => `${gather}${namespace}`;

export class PodLists {
  private readonly waiting: { filed: Filed; role: ObjectsRole; bytes: Buffer }[] = [];
  private waitingBytes = 0;
  private readonly singles = new Map<string, Resource[]>();
  private readonly settled: ObjectFile[] = [];

  constructor(private readonly mostBytes: number = MOST_WAITING_BYTES) {}

  noteSingle(file: ObjectFile): void {
    if (!file.role?.everyOne || file.problem !== null) return;
    const place = placeOf(file, file.role);
    const pods = this.singles.get(place) ?? [];
    this.singles.set(place, pods);
    for (const pod of file.resources) pods.push(pod);
  }

  add(filed: Filed, role: ObjectsRole, bytes: Buffer): void {
    while (this.waitingBytes > this.mostBytes) this.settleOldest();
    this.waiting.push({ filed, role, bytes });
    this.waitingBytes += bytes.length;
  }

  /** Call it at the end of the stream. */
  files(): ObjectFile[] {
    while (this.waiting.length > 0) this.settleOldest();
    this.singles.clear();
    return this.settled.splice(0);
  }

  private settleOldest(): void {
    const oldest = this.waiting.shift();
    if (!oldest) return;
    const { filed, role, bytes } = oldest;
    this.waitingBytes -= bytes.length;
    const content = addsNothing(bytes, this.singles.get(placeOf(filed, role)) ?? [])
      ? { resources: [], lists: [null], problem: null }
      : readObjectFile(filed.file, bytes, role, false);
    this.settled.push({ ...filed, role, ...content });
  }
}
