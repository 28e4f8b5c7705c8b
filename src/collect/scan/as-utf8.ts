import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { EntrySink } from "../../archive/entry.ts";

/** PowerShell saves what `oc` prints as UTF-16. */
export function asUtf8(head: Buffer, sink: EntrySink): EntrySink {
  const encoding = getBOMEncoding(head);
  if (!encoding) return sink;
  const decoder = new TextDecoder(encoding);
  return { write: (chunk) => sink.write(Buffer.from(decoder.decode(chunk, { stream: true }))), end: sink.end };
}
