// One line on a terminal's stderr that is redrawn in place. Short runs show none.
import type { Progress } from "../../archive/entry.ts";
import { formatDuration, SECOND } from "../../base/time.ts";
import { isTerminal, showStatus } from "./terminal.ts";

const FIRST_AFTER = 500;
const REDRAW_EVERY = 100;

let started: number | undefined;
let lastDrawn = 0;

export function showProgress(describe: (elapsed: number) => string): void {
  if (!isTerminal(process.stderr)) return;
  const now = performance.now();
  started ??= now;
  if (now - started < FIRST_AFTER || now - lastDrawn < REDRAW_EVERY) return;
  lastDrawn = now;
  showStatus(describe(now - started));
}

export function clearProgress(): void {
  showStatus("");
  started = undefined;
}

export function describeReading({ bytesRead, bytesTotal }: Progress, elapsed: number): string {
  const rate = `${formatBytes((bytesRead / elapsed) * SECOND)}/s`;
  if (!bytesTotal || bytesRead === 0) return `Reading: ${formatBytes(bytesRead)}, ${rate}`;
  const left = timeLeft(bytesRead, bytesTotal, elapsed);
  return `Reading: ${formatBytes(bytesRead)} of ${formatBytes(bytesTotal)}, ${rate}, ${left}`;
}

export function timeLeft(done: number, total: number, elapsed: number): string {
  const left = (Math.max(0, total - done) / done) * elapsed;
  return `${formatDuration(Math.ceil(left / SECOND) * SECOND)} left`;
}

function formatBytes(bytes: number): string {
  return bytes < 2 ** 30 ? `${(bytes / 2 ** 20).toFixed(1)} MiB` : `${(bytes / 2 ** 30).toFixed(2)} GiB`;
}
