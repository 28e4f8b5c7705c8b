import { ageAt } from "../../base/age.ts";
import type { Json, JsonObject } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import {
  AGE,
  type Cell,
  type Column,
  type Context,
  conditionOf,
  count,
  field,
  formatLabels,
  formatSelector,
  isDeleted,
  listAt,
  NONE,
  type Printers,
  since,
  size,
  textAt,
  valueAt,
  WIDE,
} from "./cells.ts";
import { POD_COLUMNS } from "./pods.ts";

function templateColumns(spec = "spec", selector: (selector: Json) => string = formatSelector): Column[] {
  const each =
    (key: string): Cell =>
    (object) =>
      listAt(object, `${spec}.template.spec.containers`)
        .map((container) => textAt(container, key))
        .join(",");
  return [
    ["CONTAINERS", each("name"), WIDE],
    ["IMAGES", each("image"), WIDE],
    ["SELECTOR", (object) => selector(valueAt(object, `${spec}.selector`)), WIDE],
  ];
}

const READY: Column = [
  "READY",
  (object) => `${textAt(object, "status.readyReplicas") || 0}/${textAt(object, "spec.replicas") || 1}`,
];

const REPLICAS: Column[] = [
  ["DESIRED", count("spec.replicas")],
  ["CURRENT", count("status.replicas")],
  ["READY", count("status.readyReplicas")],
  AGE,
];

function jobStatus(job: JsonObject): string {
  const holds = (type: string): boolean => conditionOf(job, type)?.status === "True";
  return (
    ["Complete", "Failed"].find(holds) ??
    (isDeleted(job) ? "Terminating" : (["Suspended", "FailureTarget", "SuccessCriteriaMet"].find(holds) ?? "Running"))
  );
}

function completions(job: JsonObject): string {
  const [wanted, parallel] = [textAt(job, "spec.completions"), Number(textAt(job, "spec.parallelism"))];
  return `${textAt(job, "status.succeeded") || 0}/${wanted || (parallel > 1 ? `1 of ${parallel}` : 1)}`;
}

function jobDuration(job: JsonObject, { now }: Context): string {
  const start = parseTime(valueAt(job, "status.startTime"));
  return start === null ? "" : ageAt(parseTime(valueAt(job, "status.completionTime")) ?? now, start);
}

function scalingTargets(autoscaler: JsonObject): string {
  const current = listAt(autoscaler, "status.currentMetrics");
  const targets = listAt(autoscaler, "spec.metrics").map((metric, index) => {
    const type = textAt(metric, "type").replace(/^./, (first) => first.toLowerCase());
    const measure = ["averageValue", "averageUtilization", "value"].find((key) =>
      textAt(metric, `${type}.target.${key}`),
    );
    const unit = measure === "averageUtilization" ? "%" : "";
    const [now, target] = [
      textAt(current[index], `${type}.current.${measure}`),
      textAt(metric, `${type}.target.${measure}`),
    ];
    const name = /resource$/i.test(type) ? `${textAt(metric, `${type}.name`)}: ` : "";
    const average = measure === "averageValue" && /^(object|external)$/.test(type) ? " (avg)" : "";
    return `${name}${now ? now + unit : "<unknown>"}/${target}${unit}${average}`;
  });
  return targets.slice(0, 2).join(", ") + (targets.length > 2 ? ` + ${targets.length - 2} more...` : "") || NONE;
}

export const WORKLOAD_PRINTERS: Printers = {
  "/Pod": POD_COLUMNS,
  "/ReplicationController": [...REPLICAS, ...templateColumns("spec", formatLabels)],
  "apps/ReplicaSet": [...REPLICAS, ...templateColumns()],
  "apps/Deployment": [
    READY,
    ["UP-TO-DATE", count("status.updatedReplicas")],
    ["AVAILABLE", count("status.availableReplicas")],
    AGE,
    ...templateColumns(),
  ],
  "apps/StatefulSet": [READY, AGE, ...templateColumns().slice(0, 2)],
  "apps/DaemonSet": [
    ["DESIRED", count("status.desiredNumberScheduled")],
    ["CURRENT", count("status.currentNumberScheduled")],
    ["READY", count("status.numberReady")],
    ["UP-TO-DATE", count("status.updatedNumberScheduled")],
    ["AVAILABLE", count("status.numberAvailable")],
    ["NODE SELECTOR", (object) => formatLabels(valueAt(object, "spec.template.spec.nodeSelector"))],
    AGE,
    ...templateColumns(),
  ],
  "batch/Job": [
    ["STATUS", jobStatus],
    ["COMPLETIONS", completions],
    ["DURATION", jobDuration],
    AGE,
    ...templateColumns(),
  ],
  "batch/CronJob": [
    ["SCHEDULE", field("spec.schedule")],
    ["TIMEZONE", field("spec.timeZone", NONE)],
    ["SUSPEND", (object) => (valueAt(object, "spec.suspend") === true ? "True" : "False")],
    ["ACTIVE", size("status.active")],
    [
      "LAST SCHEDULE",
      (object, context) =>
        textAt(object, "status.lastScheduleTime") ? since("status.lastScheduleTime")(object, context) : NONE,
    ],
    AGE,
    ...templateColumns("spec.jobTemplate.spec"),
  ],
  "policy/PodDisruptionBudget": [
    ["MIN AVAILABLE", field("spec.minAvailable", "N/A")],
    ["MAX UNAVAILABLE", field("spec.maxUnavailable", "N/A")],
    ["ALLOWED DISRUPTIONS", count("status.disruptionsAllowed")],
    AGE,
  ],
  "autoscaling/HorizontalPodAutoscaler": [
    [
      "REFERENCE",
      (object) => `${textAt(object, "spec.scaleTargetRef.kind")}/${textAt(object, "spec.scaleTargetRef.name")}`,
    ],
    ["TARGETS", scalingTargets],
    ["MINPODS", field("spec.minReplicas", "<unset>")],
    ["MAXPODS", count("spec.maxReplicas")],
    ["REPLICAS", count("status.currentReplicas")],
    AGE,
  ],
};
