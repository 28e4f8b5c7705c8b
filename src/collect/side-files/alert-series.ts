// Before 4.17 an Insights archive holds its alerts as series in Prometheus's text format, with no text and no start:
//   ALERTS{alertname="Watchdog",alertstate="firing",severity="none"} 1 1740830400000
import { decodeText } from "../../base/text-file.ts";
import { gap, MUST_GATHER } from "../coverage/gaps.ts";
import type { AlertFact, Collected, LineRange, Origin } from "../facts.ts";
import type { SideFile } from "../scan/scan.ts";

const LABEL = /(\w+)="((?:[^"\\]|\\.)*)"/g;
/** How many lines there were, and how many the archive has room for. */
const TOTAL = /^# ALERTS (\d+)\/(\d+)/m;

function toAlert(file: string, text: string, line: number): AlertFact[] {
  const pairs = [...text.matchAll(LABEL)].map(([, key = "", value = ""]): [string, string] => [
    key,
    value.replace(/\\(.)/g, (_, escaped: string) => (escaped === "n" ? "\n" : escaped)),
  ]);
  const { alertstate, ...labels } = Object.fromEntries(pairs);
  const { alertname: name, severity = null, namespace = null } = labels;
  if (alertstate !== "firing" || !name) return [];
  const origin: Origin = {
    file,
    locate: (): LineRange => ({ line, endLine: line }),
    source: (): ReturnType<Origin["source"]> => ({ firstLine: line, lines: [text] }),
  };
  return [
    { origin, quote: { path: [], text }, name, severity, namespace, time: null, message: "", labels, annotations: {} },
  ];
}

/** Null if the file has no part on alerts. */
export function readAlertSeries({ file, bytes }: SideFile): Collected<AlertFact> | null {
  const text = decodeText(bytes);
  const [, total, limit] = TOTAL.exec(text) ?? [];
  if (total === undefined && !/^ALERTS\{/m.test(text)) return null;
  const items = text
    .split("\n")
    .flatMap((line, index) => (line.startsWith("ALERTS{") ? toAlert(file, line, index + 1) : []));
  const cut = Number(total) > Number(limit);
  return { items, gaps: cut ? [gap(`the Insights archive holds only the first ${limit} alerts`, MUST_GATHER)] : [] };
}
