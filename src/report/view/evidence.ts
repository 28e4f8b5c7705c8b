import type { Evidence, Result } from "../../result/result.ts";
import { clip, utc } from "./words.ts";

export interface EvidenceView {
  /** `file:line`, less the prefix that all share. */
  place: string;
  fullPlace: string;
  path: string | null;
  text: string;
  absent: boolean;
  time: string | null;
  source: Evidence;
}

/** From here on, a path in a gather tells the reader something. */
const TELLING_FOLDER =
  /(?<=^|\/)(namespaces|cluster-scoped-resources|cluster-resources|host_service_logs|etcd_info|monitoring|nodes|config)\//;
const SHORTEST_PREFIX = 24;
const LONGEST_PREFIX = 400;

/** The long run of wrapper folders that all cited files share, with its last slash; or nothing. */
export function sharedPrefix(result: Result): string {
  const files = result.findings.flatMap((finding) => finding.evidence.map(({ file }) => file));
  let prefix = files[0]?.slice(0, LONGEST_PREFIX) ?? "";
  prefix = prefix.slice(0, TELLING_FOLDER.exec(prefix)?.index ?? prefix.lastIndexOf("/") + 1);
  for (const file of files) {
    while (!file.startsWith(prefix)) prefix = prefix.slice(0, prefix.slice(0, -1).lastIndexOf("/") + 1);
  }
  return prefix.length >= SHORTEST_PREFIX ? prefix : "";
}

export function evidenceView(evidence: Evidence, prefix: string, longest: number): EvidenceView {
  const { file, line, endLine, path, text, absent, time } = evidence;
  const range = endLine !== null && endLine !== line ? `-${endLine}` : "";
  const fullPlace = line === null ? file : `${file}:${line}${range}`;
  return {
    place: clip(fullPlace.slice(prefix.length), longest),
    fullPlace: clip(fullPlace, longest),
    path: path ? clip(path, longest) : null,
    text: clip(text, longest),
    absent: absent === true,
    time: utc(time),
    source: evidence,
  };
}
