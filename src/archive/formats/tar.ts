// tar-stream decodes every header. The bodies go around it, straight from the reader: that costs nothing per byte,
// shows whether the end marker came, and lets reading resume at the next sound header after a damaged one.
import { extract, type Header as TarHeader } from "tar-stream";
import { corruption, Damage } from "../damage.ts";
import type { ByteReader } from "../stream/byte-reader.ts";
import { isAllZero, isTarHeader, TAR_BLOCK } from "./magic.ts";
import type { Member } from "./member.ts";

const MOST_HEADER_BYTES = 8 * 2 ** 20;

// The package's types leave out where a member's data starts, and the option that admits the oldest tar format.
type Header = Pick<TarHeader, "name" | "type" | "size" | "mtime"> & { pax?: unknown; byteOffset: number };
const PARSER_OPTIONS = { allowUnknownFormat: true, highWaterMark: 0 };

/** Packers fill their last record with zeros. In blocks: tar's and pax's usual sizes, and those that people choose. */
const RECORD_SIZES = [1, 10, 20, 126, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];

export async function* tarMembers(reader: ByteReader): AsyncGenerator<Member> {
  let headers = new HeaderReader(reader);
  for (let start = 0; ; ) {
    const header = await headers.next();
    if (header) {
      const size = header.type === "directory" ? 0 : header.size;
      const next = reader.position + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
      yield toMember(header, reader);
      if (!reader.skipHeld(next)) await reader.skipTo(next);
      continue;
    }
    const end = reader.position;
    const { endMarker, garbage, more } = await skipToHeader(reader);
    if (!more && endMarker) {
      if (garbage || reader.damage || isPadding(end - start, reader.position - end)) return;
      const message =
        "The data ends in zeros where more files should be, as a download that stopped does. Fetch it again.";
      throw new Damage("truncated-archive", message);
    }
    if (!more && !garbage) throw reader.shortfall();
    // An end marker with nothing but zeros before the next header is two archives joined by `cat`.
    if (garbage || !endMarker) yield { type: "damaged", name: "", damage: corruption("a tar header is not valid") };
    if (!more) return;
    if (endMarker) start = reader.position;
    if (garbage) headers = new HeaderReader(reader);
  }
}

/** Whether the zeros after the members are no more than an end marker and the rest of a record. */
function isPadding(memberBytes: number, zeroBytes: number): boolean {
  const [needed, total] = [memberBytes / TAR_BLOCK + 2, (memberBytes + zeroBytes) / TAR_BLOCK];
  return RECORD_SIZES.some((size) => Math.ceil(needed / size) * size === total);
}

function toMember(header: Header, reader: ByteReader): Member {
  const { name, type, size } = header;
  if (type === "link" || type === "symlink") return { type: "link", name };
  const sparse = Object.keys(header.pax ?? {}).some((key) => key.startsWith("GNU.sparse."));
  // tar-stream gives no type to GNU's own kinds of member. Those with content are sparse or continued files.
  if (sparse || (!type && size > 0 && !name.endsWith("/"))) {
    return { type: "unsupported", name, problem: "is stored as a sparse file. Repack it without tar's -S option" };
  }
  if ((type !== "file" && type !== "contiguous-file") || name.endsWith("/")) return { type: "other", name };
  return { type: "file", name, size, modified: header.mtime.getTime() || null, open: () => reader.span(size) };
}

/** Starting a parser costs more than decoding a header, so each decodes as many as it can from the bytes in hand. */
class HeaderReader {
  /** Those that are decoded already, the next one last. */
  private ahead: Header[] = [];
  /** The position from which their offsets count. */
  private origin = 0;

  constructor(private readonly reader: ByteReader) {}

  /** Consumes the headers of the next member. Null, with nothing consumed, if none starts here. */
  async next(): Promise<Header | null> {
    const { reader } = this;
    // tar-stream would pass over zeros in silence.
    if (isAllZero(await reader.peek(TAR_BLOCK))) return null;
    if (this.ahead.length === 0) await this.decodeMore();
    const header = this.ahead.pop();
    if (!header || !Number.isSafeInteger(header.size)) return null;
    const dataStart = this.origin + header.byteOffset;
    if (!reader.skipHeld(dataStart)) await reader.skipTo(dataStart);
    return header;
  }

  private async decodeMore(): Promise<void> {
    const { reader } = this;
    this.origin = reader.position;
    for (let length = Math.max(TAR_BLOCK, reader.inHand); ; length *= 4) {
      const bytes = await reader.peek(length);
      const { headers, isInvalid } = await decodeHeaders(bytes);
      this.ahead = headers.toReversed();
      if (headers.length > 0 || isInvalid || length > MOST_HEADER_BYTES) return;
      if (bytes.length < length) throw reader.shortfall();
    }
  }
}

/** The parser goes on at once past folders and small files, and stops at a file that would have to be read from it. */
function decodeHeaders(bytes: Buffer): Promise<{ headers: Header[]; isInvalid: boolean }> {
  return new Promise((resolve) => {
    const headers: Header[] = [];
    const parser = extract(PARSER_OPTIONS);
    parser.on("entry", (header, _, next) => {
      headers.push(header as TarHeader & Header);
      resolve({ headers, isInvalid: false });
      next();
    });
    parser.on("drain", () => resolve({ headers, isInvalid: false }));
    parser.on("error", () => resolve({ headers, isInvalid: true }));
    parser.write(bytes);
  });
}

interface Gap {
  /** It began with two blocks of zeros. */
  endMarker: boolean;
  garbage: boolean;
  /** A header follows. */
  more: boolean;
}

/** Skips this block, and all after it that are no header. */
async function skipToHeader(reader: ByteReader): Promise<Gap> {
  const gap = { endMarker: false, garbage: false, more: false };
  for (let blocks = 0; ; ) {
    if ((await reader.peek(TAR_BLOCK)).length < TAR_BLOCK) return gap;
    const chunk = await reader.read();
    let offset = 0;
    for (; offset + TAR_BLOCK <= chunk.length; offset += TAR_BLOCK) {
      const block = chunk.subarray(offset, offset + TAR_BLOCK);
      if (isAllZero(block)) gap.endMarker ||= blocks === 1 && !gap.garbage;
      else if (blocks > 0 && isTarHeader(block)) gap.more = true;
      else gap.garbage = true;
      if (gap.more) break;
      blocks++;
    }
    reader.unread(chunk.subarray(offset));
    if (gap.more) return gap;
  }
}
