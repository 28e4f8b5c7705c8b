// The facts that come from side files, and not from objects or logs.
import type { Note } from "../../result/result.ts";
import type { Gather } from "../assemble/gathers.ts";
import { once } from "../assemble/memoize.ts";
import { gap } from "../coverage/gaps.ts";
import type { Facts } from "../facts.ts";
import type { SideFileName } from "../layouts/layout.ts";
import { readAlerts } from "./alerts.ts";
import { readBootstrapServices } from "./bootstrap-services.ts";
import { readEtcdMembers, readEtcdObjects } from "./etcd-info.ts";
import { readPrometheusRules, readScrapeTargets } from "./prometheus.ts";
import { type SideDocument, sideDocuments } from "./side-documents.ts";

type SideFacts = Pick<
  Facts,
  "alerts" | "etcdMembers" | "etcdObjects" | "bootstrapServices" | "scrapeTargets" | "prometheusRules"
>;

/** `gathers` are newest first. Files that cannot be read are added to `notes`. */
export function sideFacts(gathers: Gather[], notes: Note[]): SideFacts {
  const read = (name: SideFileName): SideDocument[] => sideDocuments(gathers, name, notes);
  const alertDocuments = read("alerts");
  const metrics = gathers.flatMap(({ sideFiles }) => sideFiles.filter(({ name }) => name === "metrics"));
  const alerts = readAlerts(alertDocuments, metrics);
  const members = readEtcdMembers({
    members: read("member_list")[0],
    status: read("endpoint_status")[0],
    health: read("endpoint_health")[0],
    alarms: read("alarm_list")[0],
  });
  const objects = readEtcdObjects(read("object_count")[0]);
  const items = readBootstrapServices(read("bootstrap-service"));
  const absent = gap("no bootstrap log bundle was given", "openshift-install gather bootstrap");
  const services = { items, gaps: items.length > 0 ? [] : [absent] };
  const scraped = gathers.find(({ sideFiles }) => sideFiles.some(({ name }) => name === "targets"));
  return {
    alerts: () => alerts,
    etcdMembers: () => members,
    etcdObjects: () => objects,
    bootstrapServices: () => services,
    // These are large, so they are parsed only when asked for. A damaged one shows as a gap, and gets no note.
    scrapeTargets: once(() => readScrapeTargets(sideDocuments(scraped ? [scraped] : [], "targets", []))),
    prometheusRules: once(() => readPrometheusRules(alertDocuments)),
  };
}
