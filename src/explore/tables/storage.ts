import { type JsonObject, stringAt } from "../../base/json.ts";
import {
  AGE,
  type Cell,
  type Column,
  field,
  isDeleted,
  listAt,
  NONE,
  type Printers,
  size,
  textAt,
  textsAt,
  valueAt,
  WIDE,
} from "./cells.ts";

const ACCESS_MODES = { ReadWriteOnce: "RWO", ReadOnlyMany: "ROX", ReadWriteMany: "RWX", ReadWriteOncePod: "RWOP" };

const accessModes =
  (path: string): Cell =>
  (object) =>
    Object.entries(ACCESS_MODES)
      .flatMap(([mode, short]) => (textsAt(object, path).includes(mode) ? short : []))
      .join(",");

const annotation = (object: JsonObject, key: string): string | null => stringAt(object, "metadata", "annotations", key);

const onceBound =
  (cell: Cell): Cell =>
  (claim, context) =>
    textAt(claim, "spec.volumeName") ? cell(claim, context) : "";

const STATUS: Column = ["STATUS", (object) => (isDeleted(object) ? "Terminating" : textAt(object, "status.phase"))];
const CLASSES: Column[] = [
  [
    "STORAGECLASS",
    (object) =>
      annotation(object, "volume.beta.kubernetes.io/storage-class") ?? textAt(object, "spec.storageClassName"),
  ],
  ["VOLUMEATTRIBUTESCLASS", field("spec.volumeAttributesClassName", "<unset>")],
];
const MODE: Column = ["VOLUMEMODE", field("spec.volumeMode", "<unset>"), WIDE];

function className(object: JsonObject): string {
  const isDefault = ["storageclass", "storageclass.beta"].some(
    (prefix) => annotation(object, `${prefix}.kubernetes.io/is-default-class`) === "true",
  );
  return textAt(object, "metadata.name") + (isDefault ? " (default)" : "");
}

export const STORAGE_PRINTERS: Printers = {
  "/PersistentVolume": [
    ["CAPACITY", field("spec.capacity.storage", "0")],
    ["ACCESS MODES", accessModes("spec.accessModes")],
    ["RECLAIM POLICY", field("spec.persistentVolumeReclaimPolicy")],
    STATUS,
    [
      "CLAIM",
      (volume) =>
        valueAt(volume, "spec.claimRef")
          ? `${textAt(volume, "spec.claimRef.namespace")}/${textAt(volume, "spec.claimRef.name")}`
          : "",
    ],
    ...CLASSES,
    ["REASON", field("status.reason")],
    AGE,
    MODE,
  ],
  "/PersistentVolumeClaim": [
    STATUS,
    ["VOLUME", field("spec.volumeName")],
    ["CAPACITY", onceBound(field("status.capacity.storage", "0"))],
    ["ACCESS MODES", onceBound(accessModes("status.accessModes"))],
    ...CLASSES,
    AGE,
    MODE,
  ],
  "storage.k8s.io/StorageClass": [
    ["NAME", className],
    ["PROVISIONER", field("provisioner")],
    ["RECLAIMPOLICY", field("reclaimPolicy", "Delete")],
    ["VOLUMEBINDINGMODE", field("volumeBindingMode", "Immediate")],
    ["ALLOWVOLUMEEXPANSION", field("allowVolumeExpansion", "false")],
    AGE,
  ],
  "storage.k8s.io/VolumeAttachment": [
    ["ATTACHER", field("spec.attacher")],
    ["PV", field("spec.source.persistentVolumeName")],
    ["NODE", field("spec.nodeName")],
    ["ATTACHED", field("status.attached", "false")],
    AGE,
  ],
  "storage.k8s.io/CSINode": [["DRIVERS", size("spec.drivers")], AGE],
  "storage.k8s.io/CSIDriver": [
    ["ATTACHREQUIRED", field("spec.attachRequired", "true")],
    ["PODINFOONMOUNT", field("spec.podInfoOnMount", "false")],
    ["STORAGECAPACITY", field("spec.storageCapacity", "false")],
    [
      "TOKENREQUESTS",
      (driver) =>
        listAt(driver, "spec.tokenRequests")
          .map((one) => textAt(one, "audience"))
          .join(",") || "<unset>",
    ],
    ["REQUIRESREPUBLISH", field("spec.requiresRepublish", "false")],
    ["MODES", (driver) => textsAt(driver, "spec.volumeLifecycleModes").join(",") || NONE],
    AGE,
  ],
};
