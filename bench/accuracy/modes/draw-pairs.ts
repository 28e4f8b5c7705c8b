// Chooses pairs of incidents that have nothing to do with each other.
import { createHash } from "node:crypto";
import { at, type Json } from "../../../src/base/json.ts";
import { compareText } from "../../../src/base/order.ts";
import { MINUTE } from "../../../src/base/time.ts";
import { listIn } from "../../../src/rule-tests/scenario.ts";
import { onsetAgeOf, RECENT } from "../aging.ts";
import type { Base } from "../base.ts";
import { DoesNotFit, type Incident, withNames } from "../incident.ts";
import { ALERT_FILES, overlay } from "../overlay.ts";

/** By how much one incident of a pair is moved back. No incident that is drawn is older than this by itself. */
export const HEAD_START: number = 90 * MINUTE;

/** An update, another version or platform, or the loss of all logs would change what the other incident means. */
function changesEverything(incident: Incident): boolean {
  const { version, updatingSince, noLogs, resources } = incident;
  const describesCluster = (object: Json): boolean =>
    /^(Infrastructure|ClusterVersion)$/.test(String(at(object, "kind"))) &&
    Boolean(at(object, "spec") ?? at(object, "status"));
  return Boolean(version || updatingSince || noLogs) || listIn(resources, "resources").some(describesCluster);
}

function canBePaired(incident: Incident): boolean {
  const onset = onsetAgeOf(incident);
  const isActive = incident.cause !== null && !/past|exposed|info/.test(incident.grade ?? "");
  return isActive && !incident.unrelated && !changesEverything(incident) && onset >= RECENT && onset <= HEAD_START;
}

/** Its cause, the files that it changes, and the hosts that it or a changed object names. Null if it does not fit. */
function footprintOf(base: Base, written: Incident): string[] | null {
  try {
    const incident = withNames(written, base.names);
    const files = [...overlay(base, incident)].filter(([path]) => !ALERT_FILES.includes(path.slice(base.root.length)));
    const texts = [
      JSON.stringify(incident),
      ...files.map(([path, content]) => (path.endsWith(".yaml") ? `${path} ${content}` : path)),
    ];
    const hosts = [...base.names]
      .filter(([key, name]) => /\d$/.test(key) && texts.some((text) => text.includes(name)))
      .map(([key]) => key.replace(/Machine|Address/, ""));
    return [incident.cause ?? "", ...files.map(([path]) => path), ...hosts];
  } catch (error) {
    if (error instanceof DoesNotFit) return null;
    throw error;
  }
}

/** Each incident is in one pair at most, and the footprints of a pair do not meet. */
export function drawPairs(base: Base, incidents: Incident[], seed: number): [Incident, Incident][] {
  const lot = ({ name }: Incident): string => createHash("sha256").update(`${seed} ${name}`).digest("hex");
  const shuffled = incidents.filter(canBePaired).sort((left, right) => compareText(lot(left), lot(right)));
  const waiting = new Map<Incident, Set<string>>();
  const pairs: [Incident, Incident][] = [];
  for (const incident of shuffled) {
    const footprint = footprintOf(base, incident);
    if (!footprint) continue;
    const [partner] = [...waiting].find(([, other]) => !footprint.some((part) => other.has(part))) ?? [];
    if (partner) {
      waiting.delete(partner);
      pairs.push([partner, incident]);
    } else waiting.set(incident, new Set(footprint));
  }
  return pairs;
}
