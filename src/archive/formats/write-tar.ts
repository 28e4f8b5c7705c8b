import { pack } from "tar-stream";
import { compareText } from "../../base/order.ts";
import { asBuffer } from "../stream/byte-reader.ts";

/** The same files give the same bytes: members are in name order, and have no time or owner. */
export async function packTar(files: ReadonlyMap<string, string | Uint8Array>): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of [...files].sort(([left], [right]) => compareText(left, right))) {
    archive.entry({ name, mtime: new Date(0) }, typeof content === "string" ? Buffer.from(content) : asBuffer(content));
  }
  archive.finalize();
  const chunks: Uint8Array[] = [];
  for await (const chunk of archive) chunks.push(chunk as Uint8Array);
  return Buffer.concat(chunks);
}
