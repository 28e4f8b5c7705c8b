// When an object last shows that something happened. Deadlines, such as `deletionTimestamp`, lie in the future.
import { at, type FieldPath, type Json, objectsAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import type { Resource } from "../facts.ts";

const FIELDS: FieldPath[] = [
  ["metadata", "creationTimestamp"],
  ["lastTimestamp"],
  ["eventTime"],
  ["series", "lastObservedTime"],
  ["spec", "renewTime"],
  ["status", "lastUpdated"],
];

const CONTAINER_FIELDS = ["state", "lastState"].flatMap((state) => [
  [state, "running", "startedAt"],
  [state, "terminated", "finishedAt"],
]);

const FIELDS_OF_STATUS_LISTS: [list: string, fields: FieldPath[]][] = [
  ["conditions", [["lastHeartbeatTime"], ["lastTransitionTime"], ["lastUpdateTime"], ["lastProbeTime"]]],
  ["history", [["startedTime"], ["completionTime"]]],
  ["containerStatuses", CONTAINER_FIELDS],
  ["initContainerStatuses", CONTAINER_FIELDS],
];

export function newest(times: Iterable<number | null>): number | null {
  let latest = 0;
  for (const time of times) latest = Math.max(latest, time ?? 0);
  return latest || null;
}

function newestField(data: Json, fields: FieldPath[]): number | null {
  return newest(fields.map((path) => parseTime(at(data, ...path))));
}

export function observedTime({ data }: Resource): number | null {
  const inLists = FIELDS_OF_STATUS_LISTS.flatMap(([list, fields]) =>
    objectsAt(data, "status", list).map((item) => newestField(item, fields)),
  );
  return newest([newestField(data, FIELDS), ...inLists]);
}
