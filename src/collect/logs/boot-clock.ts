// dmesg counts seconds from the boot. A few of its lines also give the date, and from those the rest get theirs:
//   [    2.719081] rtc_cmos 00:00: setting system clock to 2024-10-24T13:11:36 UTC (1729775496)
//   [    6.687483] audit: type=1404 audit(1729775500.467:2): enforcing=1
import { SECOND } from "../../base/time.ts";
import type { WindowLines } from "./window-lines.ts";

const DATED_LINE = /^\[ *(\d+\.\d+)\] [^\n]{0,80}?(?:system clock to [^(\n]{0,40}|audit)\((\d{10}(?:\.\d+)?)[:)]/gm;
const POD_START = /^\[ *(\d+\.\d+)\] [^\n]{0,40} entered promiscuous mode$/gm;

export class BootClock {
  private dated: number | null = null;
  private lastPodStart: number | null = null;

  read(lines: WindowLines): void {
    const { bytes, from, to } = lines.window;
    const text = bytes.toString("latin1", lines.start(from), lines.start(to));
    for (const [, uptime, date] of text.matchAll(DATED_LINE)) this.dated = (Number(date) - Number(uptime)) * SECOND;
    for (const [, uptime] of text.matchAll(POD_START)) this.lastPodStart = Number(uptime) * SECOND;
  }

  /**
   * The kernel's buffer may have lost its dated lines. The collector runs dmesg in a pod that it has just started, so
   * the last pod that joined the network did so during the gather.
   */
  bootTime(now: number | null): number | null {
    return this.dated ?? (now === null || this.lastPodStart === null ? null : now - this.lastPodStart);
  }
}
