import type { Evidence, Result } from "../../result/result.ts";
import { clip } from "./words.ts";

export interface EvidenceView {
  /** `file:line`, less the prefix that all share. */
  place: string;
  fullPlace: string;
  path: string | null;
  /** The object that it belongs to, where the file's name does not say. */
  owner: string | null;
  text: string;
  absent: boolean;

  source: Evidence;
}

/** From here on, a path in a gather tells the reader something. */
const TELLING_FOLDER =
  /(?<=^|\/)(namespaces|cluster-scoped-resources|cluster-resources|host_service_logs|etcd_info|monitoring|nodes|config)\//;
const SHORTEST_PREFIX = 24;
const LONGEST_PREFIX = 400;

/** The long run of wrapper folders that all cited files share, with its last slash; or nothing. */
export function sharedPrefix(result: Result): string {
  const files = result.findings
    .flatMap((finding) => [finding, ...(finding.leads ?? [])])
    .flatMap(({ evidence }) => evidence.map(({ file }) => file));
  let prefix = files[0]?.slice(0, LONGEST_PREFIX) ?? "";
  prefix = prefix.slice(0, TELLING_FOLDER.exec(prefix)?.index ?? prefix.lastIndexOf("/") + 1);
  for (const file of files) {
    while (!file.startsWith(prefix)) prefix = prefix.slice(0, prefix.slice(0, -1).lastIndexOf("/") + 1);
  }
  return prefix.length >= SHORTEST_PREFIX ? prefix : "";
}

/** The first `most`, in order, passing over those that only repeat another's words while there are others. */
export function mostTelling(all: readonly Evidence[], most: number): Evidence[] {
  const said = new Set<string>();
  const fresh = all.filter(({ text }) => said.size < said.add(text).size);
  const kept = new Set([...new Set([...fresh, ...all])].slice(0, most));
  return all.filter((evidence) => kept.has(evidence));
}

export function evidenceView(evidence: Evidence, prefix: string, longest: number): EvidenceView {
  const { file, line, endLine, path, text, absent, subject } = evidence;
  const range = endLine !== null && endLine !== line ? `-${endLine}` : "";
  const fullPlace = line === null ? file : `${file}:${line}${range}`;
  return {
    place: clip(fullPlace.slice(prefix.length), longest),
    fullPlace: clip(fullPlace, longest),
    path: path ? clip(path, longest) : null,
    owner: subject && !file.includes(subject.name) ? clip(`${subject.kind} ${subject.name}`.trim(), longest) : null,
    text: clip(text, longest),
    absent: absent === true,

    source: evidence,
  };
}
