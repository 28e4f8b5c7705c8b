// Changes that are more than a write: cluster updates, new operators, reboots and renewed certificates.

import { at, objectsAt, stringAt } from "../base/json.ts";
import { formatTime, MINUTE, parseTime } from "../base/time.ts";
import type { Facts } from "../collect/facts.ts";
import { readCertificates } from "../kubernetes/certificates.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import { type Change, CREATION, changeOf, createdAt, labelOf } from "./change.ts";
import { isPartOfRevision, type Lister } from "./revisions.ts";

function updates(list: Lister): Change[] {
  return list(knownKind("ClusterVersion")).flatMap((version) =>
    objectsAt(version.data, "status", "history").flatMap((entry, index, history) => {
      const [to, from] = [entry, history[index + 1]].map((one) => stringAt(one, "version") || stringAt(one, "image"));
      const time = parseTime(entry.startedTime);
      if (time === null || !to || !from) return [];
      const summary = `The cluster began to update from ${from} to ${to}`;
      return changeOf(version, ["status", "history", index, "startedTime"], { time, type: "update", summary });
    }),
  );
}

function operators(list: Lister): Change[] {
  return list(knownKind("ClusterServiceVersion")).flatMap((operator) => {
    const time = createdAt(operator);
    if (time === null || at(operator.data, "status", "reason") === "Copied") return [];
    // `spec.replaces` comes from the catalog, and is there after a fresh install too.
    const summary = `Operator ${operator.name} was installed in ${operator.namespace}`;
    return changeOf(operator, CREATION, { time, type: "operator", summary });
  });
}

function reboots(facts: Facts): Change[] {
  return facts
    .events()
    .items.flatMap(({ reason, object: { kind, name }, firstTime, time, origin, quote }): Change[] => {
      if (reason !== "Rebooted" || kind !== "Node" || !name) return [];
      const object = { group: "", kind, namespace: null, name };
      const record = { origin, path: quote.path, object };
      const summary = `Node ${name} came back from a reboot`;
      // The kubelet repeats the event of one boot.
      const first = firstTime ?? time;
      return first === null
        ? []
        : [{ time: first, type: "reboot", actor: null, object, summary, fields: [], differences: () => [], record }];
    });
}

/** A certificate that is younger than its Secret has replaced another. */
function certificates(list: Lister): Change[] {
  return list(knownKind("Secret")).flatMap((secret) => {
    const [leaf] = isPartOfRevision(secret) ? [] : readCertificates(stringAt(secret.data, "data", "tls.crt") ?? "");
    if (!leaf?.notBefore || leaf.notBefore < (createdAt(secret) ?? Infinity) + MINUTE) return [];
    const summary = `${labelOf(secret)} got a new certificate from ${leaf.issuer}, valid until ${formatTime(leaf.notAfter ?? 0)}`;
    return changeOf(secret, ["data", "tls.crt"], { time: leaf.notBefore, type: "certificate", summary });
  });
}

export function milestonesIn(facts: Facts, list: Lister): Change[] {
  return [...updates(list), ...operators(list), ...reboots(facts), ...certificates(list)];
}
