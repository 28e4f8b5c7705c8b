// A scenario's `journals`, each in the file and the format in which a must-gather holds that unit.
import { groupBy } from "../base/order.ts";
import { SECOND } from "../base/time.ts";

type Files = [path: string, text: string][];

export interface Line {
  time: number;
  text: string;
  node: string;
}

function syslogLine(unit: string, { time, text, node }: Line): string {
  const [, day, month, , clock] = new Date(time).toUTCString().split(" ");
  return `${month} ${day} ${clock}.000000 ${node} ${unit}[1000]: ${text}\n`;
}

/** The node boots a second before its first line, and sets its clock as it does. */
function dmesg(lines: Line[], now: number): string[] {
  const boot = Math.floor((lines[0]?.time ?? now) / SECOND) - 1;
  const date = new Date(boot * SECOND).toISOString().slice(0, 19);
  const setClock = { time: boot * SECOND, text: `rtc_cmos 00:00: setting system clock to ${date} UTC (${boot})` };
  return [setClock, ...lines].map(({ time, text }) => `[${(time / SECOND - boot).toFixed(6).padStart(12)}] ${text}\n`);
}

function klog(lines: Line[]): string[] {
  const stamp = (time: number): string => new Date(time).toISOString().replace(/^\d+-(\d+)-(\d+)T(.*)Z/, "$1$2 $3000");
  return ["---\n", ...lines.map(({ time, text }) => `I${stamp(time)}       1 main.go:1] ${text}\n`)];
}

function criLog(lines: Line[]): string[] {
  return lines.map(({ time, text }) => `${new Date(time).toISOString()} stderr F ${text}\n`);
}

/** The units that have a file for each node. In a path, `%` stands for the node. */
const NODE_FILES = new Map<string, [path: string, write: (lines: Line[], now: number) => string[]]>([
  ["dmesg", ["nodes/%/dmesg", dmesg]],
  ["kube-apiserver-termination", ["static-pods/kube-apiserver/%-termination.log", klog]],
  ["kube-apiserver-startup", ["static-pods/kube-apiserver/%-startup.log", klog]],
  ["machine-config-daemon-shutdown", ["machine_config_termination_logs/%/machine-config-daemon/0.log", criLog]],
]);

export function journalFiles(unit: string, lines: Line[], now: number): Files {
  const [path, write] = NODE_FILES.get(unit) ?? [];
  if (!path || !write) {
    const text = lines.map((line) => syslogLine(unit, line)).join("");
    return [[`host_service_logs/masters/${unit}_service.log`, text || "-- No entries --\n"]];
  }
  const nodes = lines.length > 0 ? groupBy(lines, ({ node }) => node) : new Map([["master-0", []]]);
  return [...nodes].map(([node, ofNode]) => [path.replace("%", node), write(ofNode, now).join("")]);
}
