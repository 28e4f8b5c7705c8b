// `--anonymize`: the same result, with stand-ins for all that tells whose cluster it is. One value has one stand-in
// throughout, so a report still reads coherently.
import { isJsonObject } from "../base/json.ts";
import type { Result } from "../result/result.ts";
import { createAddressAnonymizer } from "./addresses.ts";
import { createDirectoryAnonymizer } from "./directory-names.ts";
import { clusterDomain, createHostAnonymizer, type KnownNames, shortHostsIn } from "./hosts.ts";
import { anyOf, ESCAPE, numbering } from "./stand-ins.ts";

type Replace = (text: string) => string;

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const EMAIL = new RegExp(
  String.raw`${ESCAPE}|(?<![a-z\d])([a-z\d][\w.+-]{0,63})(@|%40)((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24})(?![\w-])`,
  "gi",
);
const SYSTEMD_UNIT = /\.(?:service|socket|slice|scope|mount|timer|target|device)$/;
const CLOUD_ACCOUNT =
  /(?<=\barn:aws[\w-]{0,10}:[\w-]{1,30}:[\w-]{0,30}:)\d{12}|(?<=(?:gce:\/\/|\/projects\/))[a-z][\w-]{4,}(?=\/(?:zones|regions|global|[a-z]+-[a-z]+\d))/g;
// A must-gather's folder is named after its image, with dashes for the dots of the registry.
const IMAGE_FOLDER = /(?<![\w.-])(?!quay-io-|registry-redhat-io-)[\w-]{1,200}(?=-sha256-[\da-f]{20})/g;

/** For text that is not part of a result. Stand-ins are consistent between the calls of one anonymizer. */
export function createAnonymizer(known: KnownNames): (text: string) => string {
  const [idNumber, userNumber, accountNumber] = [numbering(), numbering(), numbering()];
  const ownId = anyOf(known.clusters.flatMap((cluster) => cluster.id || []));
  const id = new RegExp(
    String.raw`${ownId}|(?=[\da-f]{8}-)(?<=(?:cluster[-_ ]?id|subscriptions|tenant[-_]?id)\W{1,6})${UUID}`,
    "gi",
  );
  const clusterNames = known.clusters.flatMap((cluster) => [cluster.name, clusterDomain(cluster)]);
  const knownText = [...clusterNames, ...known.nodes, ...known.machines].join(" ");
  const steps: Replace[] = [
    (text) => dropCutNames(text, knownText.toLowerCase()),
    (text) =>
      text.replace(id, (found) => `00000000-0000-4000-8000-${String(idNumber(found.toLowerCase())).padStart(12, "0")}`),
    (text) => text.replace(CLOUD_ACCOUNT, (found) => `account${accountNumber(found)}`),
    (text) => (text.includes("-sha256-") ? text.replace(IMAGE_FOLDER, "image") : text),
    (text) =>
      text.replace(EMAIL, (found, user: string | undefined, sign: string, domain: string) =>
        !user || domain === "mail.example" || SYSTEMD_UNIT.test(domain)
          ? found
          : `user${userNumber(`${user}@${domain}`.toLowerCase())}${sign}mail.example`,
      ),
    createDirectoryAnonymizer(),
    createHostAnonymizer(known),
    createAddressAnonymizer(known.clusters.at(-1)?.version ?? null),
  ];
  return (text) => steps.reduce((current, step) => step(current), text);
}

/** Half a name or address cannot be recognised, so what touches a cut goes, unless it is a plain word. */
function dropCutNames(text: string, knownText: string): string {
  if (!text.includes("…")) return text;
  return text.replace(/[\w.:@%-]+/g, (word, offset: number) => {
    if (text[offset - 1] !== "…" && text[offset + word.length] !== "…") return word;
    return /^[a-z]+$/i.test(word) && (word.length < 3 || !knownText.includes(word.toLowerCase())) ? word : "";
  });
}

// Values that programs and links rely on, and that come from us or from a rule and not from the cluster.
const FIXED_KEYS = new Set(
  `tool rule fingerprint causedBy failing severity status outcome code kind lane happening verdict level options
   version updatingFrom kubeletVersion platform topology phase gatheredAtSource roles role etcd`.split(/\s+/),
);

export function anonymize(result: Result): Result {
  return anonymizerFor([result])(result);
}

/** Gives a value the same stand-in in all of these results, so that they can still be compared. */
export function anonymizerFor(all: Result[]): (result: Result) => Result {
  return standInsFor(all).inResult;
}

export interface StandIns {
  inResult(result: Result): Result;
  inText(text: string): string;
}

/** `moreHosts` are hosts that other answers can name, and these results do not. */
export function standInsFor(all: Result[], moreHosts: string[] = []): StandIns {
  const results = all.filter((result) => !result.anonymized);
  const clusters = results.map(({ cluster }) => cluster);
  const hide = createAnonymizer({ clusters, nodes: hostsIn(results), machines: moreHosts });
  const hideInputs = createInputAnonymizer(results.flatMap(({ inputs }) => inputs.map((input) => input.name)));
  const ownDomains = clusters.flatMap((cluster) => clusterDomain(cluster)?.replace(/^[^.]+\.(?=.*\.)/, "") ?? []);

  const copy = (value: unknown, key: string, parentKey: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => copy(item, key, parentKey));
    if (key === "tool") return value;
    if (isJsonObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copy(item, name, key)]));
    }
    if (typeof value !== "string" || FIXED_KEYS.has(key) || (key === "id" && parentKey !== "cluster")) return value;
    if ((key === "references" || key === "group") && !ownDomains.some((own) => value.includes(own))) return value;
    return hide(hideInputs(value, key === "file" || (key === "name" && parentKey === "inputs")));
  };
  return {
    inResult: (result) => (result.anonymized ? result : { ...(copy(result, "", "") as Result), anonymized: true }),
    inText: (text) => hide(hideInputs(text, false)),
  };
}

/** The overview's tables are bounded, so hosts are gathered from wherever a result names one. */
function hostsIn(results: Result[]): string[] {
  const hosts = new Set<string>();
  const visit = (value: unknown, key: string): void => {
    if (typeof value === "string") {
      if (key === "node" || key === "machine") hosts.add(value);
      if (!FIXED_KEYS.has(key) && key !== "references") for (const host of shortHostsIn(value)) hosts.add(host);
      for (const [, name = ""] of value.matchAll(MENTIONED_HOST)) hosts.add(name.replace(/\.(?:yaml|json)$/, ""));
    } else if (Array.isArray(value)) for (const item of value) visit(item, key);
    else if (isJsonObject(value)) {
      const isHost = /^(?:nodes?|machines?)$/.test(key) || /^(?:Node|Machine|BareMetalHost)$/.test(String(value.kind));
      if (isHost && typeof value.name === "string") hosts.add(value.name);
      for (const [name, item] of Object.entries(value)) visit(item, name);
    }
  };
  visit(results, "");
  return [...hosts];
}

// With a digit in it, so that `nodes/proxy` is none.
const MENTIONED_HOST =
  /\b(?:[Nn]odes?(?:\/| \\?")|nodeName: )(?=[a-z.-]{0,60}\d)([a-z][a-z\d.-]{1,250}[a-z\d])(?![\w…-]|\.[\w…])/g;

/** People name archives after the customer. A name such as `must-gather` is replaced only where it is a path. */
function createInputAnonymizer(names: string[]): (text: string, isPath: boolean) => string {
  const standIns = new Map<string, string>();
  for (const [index, name] of names.entries()) {
    const [type = ""] = /(?:\.(?:tar|tgz|gz|xz|bz2|zst|zip|yaml|json))+$/.exec(name) ?? [];
    const file = name.replace(/\/$/, "").replace(/^.*[/\\]/, "");
    standIns.set(file.slice(0, file.length - type.length), `input-${index + 1}`);
    for (const form of [file, name]) standIns.set(form, `input-${index + 1}${type}`);
  }
  standIns.delete("");
  const telling = [...standIns.keys()].filter((name) => name.length > 5 && /[\d./]/.test(name));
  const anywhere = String.raw`(?<![\w.-])${anyOf(telling)}(?![\w-])`;
  const inText = new RegExp(anywhere, "g");
  const inPath = new RegExp(`^${anyOf(standIns.keys())}(?=$|[/!:])|${anywhere}`, "g");
  return (text, isPath) => text.replace(isPath ? inPath : inText, (name) => standIns.get(name) ?? name);
}
