// A failure that is logged at the info level counts as a warning. The kernel logs so, and so do controllers that retry:
//   I1024 13:34:43.824677  1 drain_controller.go:173] node a: Drain failed. Waiting 1 minute then retrying. Error: …
//   INFO: task postgres:4411 blocked for more than 122 seconds.
import { Byte } from "../../byte.ts";
import { klogLevel, Level, levelAt } from "./level.ts";

const KLOG_STAMP = "I1024 13:34:43.824677       1 ".length;
const HINT_REACH = 200;
const FAILURE_REACH = 400;
const INFO = "INFO: ";

// Four letters as one number. An enum, since the bundler inlines those.
enum Letters {
  Fail = 0x6661696c,
  Aile = 0x61696c65,
  Erro = 0x6572726f,
  Rror = 0x72726f72,
  Lower = 0x20202020,
}

/** Whether "failed" or "error" may be there. Most lines of a gather pass through this, so it takes two bytes a step. */
function hintsAtFailure(view: DataView, start: number, end: number): boolean {
  for (let at = start; at + 4 <= end; at += 2) {
    const four = view.getInt32(at) | Letters.Lower;
    if (four === Letters.Fail || four === Letters.Aile || four === Letters.Erro || four === Letters.Rror) return true;
  }
  return false;
}

/** A failure and its reason, in the program's own words: not in an event or a status that it repeats. */
const FAILURE_WITH_REASON = /^[^\]]*\] (?!Event\()[^"{]{0,150}\b(?:[Ff]ailed|[Ee]rror)\b[^"{]{0,120}: \S/;

/** As `levelAt`, but for such failures. `view` shows the same bytes. */
export function troubleLevelAt(bytes: Buffer, view: DataView, start: number, end: number): Level {
  if (klogLevel(bytes, start, end) === Level.Ordinary) {
    if (!hintsAtFailure(view, start + KLOG_STAMP, Math.min(end, start + HINT_REACH))) return Level.Ordinary;
    const opening = bytes.toString("latin1", start, Math.min(end, start + FAILURE_REACH));
    return opening.includes('" err="') || FAILURE_WITH_REASON.test(opening) ? Level.Warning : Level.Ordinary;
  }
  const isInfo = bytes[start + 4] === Byte.Colon && bytes.toString("latin1", start, start + INFO.length) === INFO;
  return isInfo ? Math.min(levelAt(bytes, start + INFO.length, end), Level.Warning) : levelAt(bytes, start, end);
}
