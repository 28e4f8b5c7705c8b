// Stand-ins for the names of a cluster and its hosts. What tells a reader something stays:
//
//   etcd-shop-x7k2p-master-0.ocp.acme.com   ->   etcd-cluster-a-master-0.cluster.example
//   rack4-worker-12.dc.acme.com             ->   host1-worker-12.domain1.example
import { isIP } from "node:net";
import type { Cluster } from "../result/result.ts";
import { isPublicDomain, privateLabels } from "./domains.ts";
import { anyOf, ESCAPE, numbering } from "./stand-ins.ts";

export interface KnownNames {
  /** More than one where results are compared. */
  clusters: Cluster[];
  nodes: string[];
  machines: string[];
}

const ROLE = "master|control-?plane|worker|compute|infra|bootstrap|storage";
// Names that identify nobody, and that would take ordinary words with them if they were replaced.
const COMMON = new RegExp(
  `^(?:(?:${ROLE}|node|host|localhost|etcd|cluster|openshift|kubernetes|kube|ocp|okd|test|prod|dev|lab|default|api|api-int|apps|www|registry|mirror|proxy|vcenter|console|oauth)[-_]?\\d*|\\d+)$`,
  "i",
);
const ADDRESS_NAME = /(?:^|-)(?:ip|ec2)(?:-\d{1,3}){4}(?:-|$)/;
const RANDOM_END = /-[a-z\d]{5}$/;
const NAME = new RegExp(String.raw`${ESCAPE}|([A-Za-z\d][\w.-]*)`, "g");

const CONTEXT = 30;
const BEFORE_HOST =
  /(?:\b(?:https?|ldaps?|s?ftp|ssh|smb|nfs|tcp|udp|tls|smtp|amqps?|rediss?|mysql|postgres(?:ql)?|sqlserver|mongodb|ipmi|redfish):\/\/(?:[^\s/@]*@)?|\b(?:dial (?:tcp|udp)[46]?|resolve host:|connect to(?: host| server)?|UnknownHostException:) |(?:ENOTFOUND|EAI_AGAIN) |(?:\b|_)(?:host(?:_?name)?|server|fqdn)\\?["']?(?:=|": ?)\\?["']?|\bhost ?name:? \\?["']|\b(?:core|root)@)$/i;
const NO_HOST = /^(?:https?|true|false|null|nil|none|the|an?|any|host|server|lookup|host\d+(?:-.*)?)$|^\d/i;

/** Whether a name without a domain stands where only a host can. */
function standsForHost(name: string, before: string, after: string): boolean {
  if (NO_HOST.test(name) || /^:\S*@|^@/.test(after)) return false;
  if (/lookup $/.test(before)) return /^(?: on \S+:53|: no such host)/.test(after);
  if (/connect to $/i.test(before)) return /^:\d| port \d/.test(after);
  const isNumbered = /\d/.test(name) && /(?:\bhost(?: ?name)?|\bserver):? \\?["']?$/i.test(before);
  return isNumbered || BEFORE_HOST.test(before);
}

/** The hosts in a text whose short names are safe to replace anywhere: with a digit, a name is no ordinary word. */
export function shortHostsIn(text: string): string[] {
  return [...text.matchAll(/(?<![\w.%\\-])(?=[a-z-]{0,60}\d)[a-z][a-z\d-]{2,62}(?:\.[a-z\d-]{1,63}){0,8}/gi)].flatMap(
    ({ index, 0: name }) => {
      const [short = "", ...domain] = name.split(".");
      const before = text.slice(Math.max(0, index - CONTEXT), index);
      const after = text.slice(index + name.length, index + name.length + 80);
      const isHost =
        domain.length > 0 ? privateLabels([short, ...domain], before, after) > 2 : standsForHost(name, before, after);
      // The name of a static pod, and of its Secrets, ends in that of its node.
      const isOfNode = new RegExp(`${ROLE}|openshift`).test(short) || isPod(short) || ADDRESS_NAME.test(short);
      return isHost && !isOfNode ? short : [];
    },
  );
}

const clusterStandIn = (index: number): string => `cluster-${String.fromCharCode("a".charCodeAt(0) + index)}`;

/** The API server's host name without `api.`, unless it is an address or a name that everybody has. */
export function clusterDomain(cluster: Cluster): string | null {
  const host = /^(?:\w+:\/\/)?(?:api(?:-int)?\.)?([\w-]+\.[\w.-]+)/.exec(cluster.apiUrl ?? "")?.[1]?.toLowerCase();
  return host && !isIP(host) && !host.endsWith(".svc") ? host : null;
}

export function createHostAnonymizer({ clusters, nodes, machines }: KnownNames): (text: string) => string {
  const [hostNumber, domainNumber] = [numbering(), numbering()];
  const ownDomains = [...new Set(clusters.flatMap((cluster) => clusterDomain(cluster) ?? []))];
  const hosts = [...nodes, ...machines].map((host) => host.toLowerCase()).filter((host) => host && !isIP(host));

  const hostStandIn = (label: string): string => {
    const role = new RegExp(ROLE).exec(label)?.[0];
    const index = role && new RegExp(`(?<=[-_]|${role})\\d{1,3}$`).exec(label)?.[0];
    return [`host${hostNumber(label)}`, role, index].filter(Boolean).join("-");
  };
  const domainStandIn = (domain: string): string => {
    const own = ownDomains.indexOf(domain);
    return own < 0 ? `domain${domainNumber(domain)}.example` : `${own === 0 ? "cluster" : clusterStandIn(own)}.example`;
  };

  const names = new Map<string, string>();
  const infrastructures = clusters.map((cluster) => cluster.name?.toLowerCase() ?? "");
  for (const [index, cluster] of clusters.entries()) {
    const infrastructure = infrastructures[index] ?? "";
    const standIn = clusterStandIn(infrastructures.indexOf(infrastructure));
    for (const name of [
      infrastructure,
      infrastructure.replace(RANDOM_END, ""),
      clusterDomain(cluster)?.split(".")[0],
    ]) {
      if (name && name.length > 2 && !COMMON.test(name) && !names.has(name)) names.set(name, standIn);
    }
  }
  const clusterNames = [...names.keys()].sort((left, right) => right.length - left.length);
  for (const short of hosts.map((host) => host.split(".")[0] ?? "").sort()) {
    const prefix = clusterNames.find((name) => short.startsWith(`${name}-`));
    const tellsOnlyRole = prefix && new RegExp(`^(?:${ROLE})`).test(short.slice(prefix.length + 1));
    if (!tellsOnlyRole && !COMMON.test(short) && !ADDRESS_NAME.test(short)) names.set(short, hostStandIn(short));
  }
  // Azure and AWS put the infrastructure name into longer words; a name with its random suffix is safe to find there.
  const unmistakable = infrastructures.filter((name) => RANDOM_END.test(name));
  const knownName = new RegExp(`(?<![a-z\\d])${anyOf(names.keys())}(?![a-z\\d])|${anyOf(unmistakable)}`, "gi");
  const replaceNames = (text: string): string =>
    text.replace(knownName, (name) => names.get(name.toLowerCase()) ?? name);

  const parents = [...ownDomains, ...hosts].map((host) => host.split(".").slice(1).join("."));
  const domains = [...ownDomains, ...parents.filter((domain) => domain.includes(".") && !isPublicDomain(domain))];
  // A domain of one label, such as `lan`, is known only after the name of a host.
  const oneLabel = hosts.filter((host) => /^[^.]+\.[^.]+$/.test(host)).map((host) => host.replace(".", "\\."));
  const afterHost = oneLabel
    .map((host) => host.replace(/^(.*\\\.)/, "(?<=$1)"))
    .filter((host) => /^[\w().<=?\\-]+$/.test(host));
  const knownDomain = new RegExp(
    `(?:${[`(?<![a-z\\d])${anyOf(new Set(domains))}`, ...afterHost].join("|")})(?![a-z\\d])`,
    "i",
  );

  /** A label before a private domain names a host, unless it is one that every cluster has. */
  const replaceLabel = (label: string): string => {
    const replaced = replaceNames(label);
    const isCommon = COMMON.test(
      label.replace(/^.*-(?=(?:master|worker|infra)-?\d*$)/, (pod) => (isPod(pod) ? "" : pod)),
    );
    const stays = label === "" || isCommon || ADDRESS_NAME.test(label) || /(?:^|-)openshift(?:-|$)/.test(label);
    return replaced !== label || stays ? replaced : hostStandIn(label.toLowerCase());
  };

  const replaceName = (name: string, before: string, after: string): string => {
    const known = knownDomain.exec(name);
    if (known) {
      const head = name.slice(0, known.index).split(".").map(replaceLabel).join(".");
      const tail = name.slice(known.index + known[0].length);
      return head + domainStandIn(known[0].toLowerCase()) + (tail.length < 500 ? replaceName(tail, "", after) : "…");
    }
    const labels = name.split(".");
    const count = labels.length > 1 ? privateLabels(labels, before, after) : 0;
    if (labels.length === 1 && standsForHost(name, before, after)) return replaceLabel(name);
    if (count === 0) return replaceNames(name);
    // The address in `10.0.0.1.nip.io` has its own stand-in.
    const hostLabels = isIP(labels.slice(0, 4).join(".")) ? 4 : Number(count > 2);
    const domain = domainStandIn(labels.slice(hostLabels, count).join(".").toLowerCase());
    return [...labels.slice(0, hostLabels).map(replaceLabel), domain, ...labels.slice(count).map(replaceNames)].join(
      ".",
    );
  };

  return (text) =>
    text.replace(NAME, (found, word: string | undefined, offset: number) => {
      if (!word) return found;
      let length = word.length;
      while (word[length - 1] === ".") length--;
      const before = text.slice(Math.max(0, offset - CONTEXT), offset);
      const after = text.slice(offset + length, offset + length + 80);
      return replaceName(word.slice(0, length), before, after) + word.slice(length);
    });
}

/** The start of a pod's name that ends in the name of its node. */
function isPod(prefix: string): boolean {
  return /^(?:etcd|kube|installer|revision-pruner|haproxy|keepalived|coredns)-/.test(prefix);
}
