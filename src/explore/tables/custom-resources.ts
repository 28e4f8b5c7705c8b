// The tables of custom resources: from the printer columns of their definition, which a gather often lacks, so those
// of the common OpenShift kinds are built in.
import { ageAt } from "../../base/age.ts";
import { type Json, type JsonObject, numberAt, scalarTextAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import { PathError } from "../../lang/json-path.ts";
import { showValue, valuesAt } from "../query/json-path-template.ts";
import {
  AGE,
  type Cell,
  type Column,
  conditionOf,
  field,
  listAt,
  type Printers,
  textAt,
  textsAt,
  WIDE,
} from "./cells.ts";

const ageOf = (value: Json | undefined, now: number | null): string => (value ? ageAt(now, parseTime(value)) : "");

/** As in the API server, only the first value counts, and a path that leads nowhere gives an empty cell. */
function printerColumn(column: JsonObject): Column {
  const path = textAt(column, "jsonPath") || textAt(column, "JSONPath");
  const cell: Cell = (object, { now }) => {
    try {
      const [value] = valuesAt(object, path);
      return column.type === "date" ? ageOf(value, now) : value === undefined ? "" : showValue(value);
    } catch (error) {
      if (error instanceof PathError) return "";
      throw error;
    }
  };
  return [textAt(column, "name").toUpperCase(), cell, numberAt(column, "priority") ? WIDE : undefined];
}

export function columnsOfDefinition(definition: JsonObject, version: string): Column[] {
  const versions = listAt(definition, "spec.versions");
  const served = versions.find(({ name }) => name === version) ?? versions.find(({ storage }) => storage === true);
  const columns = [
    ...listAt(served, "additionalPrinterColumns"),
    ...listAt(definition, "spec.additionalPrinterColumns"),
  ];
  return columns.length > 0 ? columns.map(printerColumn) : [AGE];
}

const status = (type: string): Column => [type.toUpperCase(), (object) => textAt(conditionOf(object, type), "status")];
const sinceOf = (type: string): Column => [
  "SINCE",
  (object, { now }) => ageOf(conditionOf(object, type)?.lastTransitionTime, now),
];
const entry =
  (map: string, key: string): Cell =>
  (object) =>
    scalarTextAt(object, "metadata", map, key);
const versionWhere = (list: string, key: string, value: string): Column => [
  "VERSION",
  (object) =>
    textAt(
      listAt(object, list).find((one) => one[key] === value),
      "version",
    ),
];

/** OpenShift's API server adds this column: the message of the worst condition. */
function operatorMessage(operator: JsonObject): string {
  const bad = Object.entries({ Available: "True", Degraded: "False", Progressing: "False" })
    .map(([type, good]) => ({ condition: conditionOf(operator, type), good }))
    .find(({ condition, good }) => condition && condition.status !== good);
  return textAt(bad?.condition, "message");
}

const REPLICAS: Column[] = [
  ["DESIRED", field("spec.replicas")],
  ["CURRENT", field("status.replicas")],
  ["READY", field("status.readyReplicas")],
];

export const OPENSHIFT_PRINTERS: Printers = {
  "config.openshift.io/ClusterOperator": [
    versionWhere("status.versions", "name", "operator"),
    ...["Available", "Progressing", "Degraded"].map(status),
    sinceOf("Available"),
    ["MESSAGE", operatorMessage],
  ],
  "config.openshift.io/ClusterVersion": [
    versionWhere("status.history", "state", "Completed"),
    ...["Available", "Progressing"].map(status),
    sinceOf("Progressing"),
    ["STATUS", (object) => textAt(conditionOf(object, "Progressing"), "message")],
  ],
  "machine.openshift.io/Machine": [
    ["PHASE", field("status.phase")],
    ["TYPE", entry("labels", "machine.openshift.io/instance-type")],
    ["REGION", entry("labels", "machine.openshift.io/region")],
    ["ZONE", entry("labels", "machine.openshift.io/zone")],
    AGE,
    ["NODE", field("status.nodeRef.name"), WIDE],
    ["PROVIDERID", field("spec.providerID"), WIDE],
    ["STATE", entry("annotations", "machine.openshift.io/instance-state"), WIDE],
  ],
  "machine.openshift.io/MachineSet": [...REPLICAS, ["AVAILABLE", field("status.availableReplicas")], AGE],
  "machine.openshift.io/ControlPlaneMachineSet": [
    ...REPLICAS,
    ["UPDATED", field("status.updatedReplicas")],
    ["UNAVAILABLE", field("status.unavailableReplicas")],
    ["STATE", field("spec.state")],
    AGE,
  ],
  "machine.openshift.io/MachineHealthCheck": [
    ["MAXUNHEALTHY", field("spec.maxUnhealthy")],
    ["EXPECTEDMACHINES", field("status.expectedMachines")],
    ["CURRENTHEALTHY", field("status.currentHealthy")],
  ],
  "machineconfiguration.openshift.io/MachineConfigPool": [
    ["CONFIG", field("status.configuration.name")],
    ...["Updated", "Updating", "Degraded"].map(status),
    ...["machineCount", "readyMachineCount", "updatedMachineCount", "degradedMachineCount"].map(
      (name): Column => [name.toUpperCase(), field(`status.${name}`)],
    ),
    AGE,
  ],
  "machineconfiguration.openshift.io/MachineConfig": [
    [
      "GENERATEDBYCONTROLLER",
      entry("annotations", "machineconfiguration.openshift.io/generated-by-controller-version"),
    ],
    ["IGNITIONVERSION", field("spec.config.ignition.version")],
    AGE,
  ],
  "metal3.io/BareMetalHost": [
    ["STATUS", field("status.operationalStatus"), WIDE],
    ["STATE", field("status.provisioning.state")],
    ["CONSUMER", field("spec.consumerRef.name")],
    ["BMC", field("spec.bmc.address"), WIDE],
    ["ONLINE", field("spec.online")],
    ["ERROR", field("status.errorType")],
    AGE,
  ],
  "operators.coreos.com/ClusterServiceVersion": [
    ["DISPLAY", field("spec.displayName")],
    ["VERSION", field("spec.version")],
    ["REPLACES", field("spec.replaces")],
    ["PHASE", field("status.phase")],
  ],
  "operators.coreos.com/Subscription": [
    ["PACKAGE", field("spec.name")],
    ["SOURCE", field("spec.source")],
    ["CHANNEL", field("spec.channel")],
  ],
  "operators.coreos.com/InstallPlan": [
    ["CSV", (plan) => textsAt(plan, "spec.clusterServiceVersionNames")[0] ?? ""],
    ["APPROVAL", field("spec.approval")],
    ["APPROVED", field("spec.approved")],
  ],
  "operators.coreos.com/CatalogSource": [
    ["DISPLAY", field("spec.displayName")],
    ["TYPE", field("spec.sourceType")],
    ["PUBLISHER", field("spec.publisher")],
    AGE,
  ],
  "apiserver.openshift.io/APIRequestCount": [
    ["REMOVEDINRELEASE", field("status.removedInRelease")],
    ["REQUESTSINCURRENTHOUR", field("status.currentHour.requestCount")],
    ["REQUESTSINLAST24H", field("status.requestCount")],
  ],
};
