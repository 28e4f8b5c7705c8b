// `etcd_info/` holds the answers of four etcdctl commands. They are joined into one record a member.
import {
  at,
  type FieldPath,
  isJsonObject,
  type Json,
  numberAt,
  objectsAt,
  scalarTextAt,
  stringAt,
} from "../../base/json.ts";
import { compareText } from "../../base/order.ts";
import { parseDuration } from "../../base/time.ts";
import { gap, MUST_GATHER } from "../coverage/gaps.ts";
import type { Collected, EtcdMember, EtcdObjectCount, Quotable } from "../facts.ts";
import type { SideDocument } from "./side-documents.ts";

export type EtcdFiles = Record<"members" | "status" | "health" | "alarms", SideDocument | undefined>;

/** One item of a list in a file. */
interface Row {
  data: Json;
  quote(...path: FieldPath): Quotable;
}

const ALARMS: Record<string, string> = { 1: "NOSPACE", 2: "CORRUPT" };

function rows(document: SideDocument | undefined, ...list: FieldPath): Row[] {
  const items = at(document?.data, ...list);
  if (!document || !Array.isArray(items)) return [];
  return items.map((data, index) => ({
    data,
    quote(...path: FieldPath): Quotable {
      const value = at(data, ...path);
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return { origin: document.origin, quote: { path: [...list, index, ...path], text } };
    },
  }));
}

function idAt(data: Json | undefined, ...path: FieldPath): string | null {
  const id = scalarTextAt(data, ...path);
  return /^\d+$/.test(id) ? id : null;
}

function stringsAt(data: Json | undefined, ...path: FieldPath): string[] {
  const list = at(data, ...path);
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}

function toMember(member: Row, id: string, files: EtcdFiles): EtcdMember {
  const clientURLs = stringsAt(member.data, "clientURLs");
  const statuses = rows(files.status);
  const status = statuses.find(({ data }) => idAt(data, "Status", "header", "member_id") === id);
  const endpoints = [...clientURLs, stringAt(status?.data, "Endpoint")];
  const health = rows(files.health).find(({ data }) => endpoints.includes(stringAt(data, "endpoint") ?? ""));
  const alarms = rows(files.alarms, "alarms").filter(({ data }) => idAt(data, "memberID") === id);
  const statusErrors = stringsAt(status?.data, "Status", "errors");
  const healthError = stringAt(health?.data, "error");
  // etcdctl omits a zero, so a member that knows no leader has no such field.
  const leads = (row: Row): boolean => idAt(row.data, "Status", "leader") === id;
  return {
    ...member.quote(),
    id,
    hexId: BigInt(id).toString(16),
    name: stringAt(member.data, "name") || null,
    peerURLs: stringsAt(member.data, "peerURLs"),
    clientURLs,
    learner: at(member.data, "isLearner") === true,
    leader: statuses.length === 0 ? null : status ? leads(status) : statuses.some(leads),
    healthy: health ? at(health.data, "health") === true : null,
    error: healthError || statusErrors.join("; ") || null,
    took: parseDuration(stringAt(health?.data, "took") ?? ""),
    version: stringAt(status?.data, "Status", "version"),
    dbSize: numberAt(status?.data, "Status", "dbSize"),
    dbSizeInUse: numberAt(status?.data, "Status", "dbSizeInUse"),
    alarms: alarms.map(({ data }) => scalarTextAt(data, "alarm")).map((alarm) => ALARMS[alarm] ?? alarm),
    fieldQuotes: {
      leader: status?.quote("Status", "leader"),
      version: status?.quote("Status", "version"),
      dbSize: status?.quote("Status", "dbSize"),
      dbSizeInUse: status?.quote("Status", "dbSizeInUse"),
      healthy: health?.quote(),
      took: health?.quote("took"),
      error: healthError ? health?.quote("error") : status?.quote("Status", "errors"),
      alarms: alarms[0]?.quote(),
    },
  };
}

export function readEtcdMembers(files: EtcdFiles): Collected<EtcdMember> {
  const listed = Array.isArray(at(files.members?.data, "members"));
  // Without quorum the member list cannot be had, but single members still answer for themselves.
  const members = listed ? rows(files.members, "members") : rows(files.status);
  const items = members.flatMap((member) => {
    const id = idAt(member.data, "ID") ?? idAt(member.data, "Status", "header", "member_id");
    return id === null ? [] : [toMember(member, id, files)];
  });
  items.sort((left, right) => compareText(left.name ?? "", right.name ?? "") || compareText(left.id, right.id));
  if (!listed) return { items, gaps: [gap("etcd's member list was not collected", MUST_GATHER)] };
  const absent = Object.entries(files).flatMap(([name, file]) => (file ? [] : [name]));
  return { items, gaps: absent.map((name) => gap(`etcd's ${name} could not be read from etcd_info`, MUST_GATHER)) };
}

/** The resources that etcd keeps under another name. */
const RENAMED = new Map([
  ["minions", "nodes"],
  ["controllers", "replicationcontrollers"],
]);

/** Newer gathers write a whole key prefix, such as `/kubernetes.io/events`. */
function resourceOfPrefix(prefix: string): string {
  const name = prefix.slice(prefix.lastIndexOf("/") + 1) || prefix;
  return RENAMED.get(name) ?? name;
}

export function readEtcdObjects(document: SideDocument | undefined): Collected<EtcdObjectCount> {
  if (!document || !isJsonObject(document.data)) {
    return { items: [], gaps: [gap("etcd's object counts were not collected", MUST_GATHER)] };
  }
  const { data, origin } = document;
  const counts: [resource: Json, count: Json, path: FieldPath][] = Array.isArray(data.etcd_resources)
    ? objectsAt(data, "etcd_resources").map((row, index) => [
        at(row, "object_name"),
        at(row, "object_count"),
        ["etcd_resources", index],
      ])
    : Object.entries(data).map(([resource, count]) => [resource, count, [resource]]);
  const items = counts
    .filter(([resource, count]) => typeof resource === "string" && /^\d+$/.test(String(count)))
    .map(([resource, count, path]) => ({
      origin,
      quote: { path, text: `${resource}: ${count}` },
      resource: resourceOfPrefix(String(resource)),
      objects: Number(count),
    }));
  return { items: items.sort((left, right) => compareText(left.resource, right.resource)), gaps: [] };
}
