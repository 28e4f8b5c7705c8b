// One member of a zip: its local header, its bytes, and the descriptor that follows them if it was packed to a pipe.
import { isUtf8 } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { digesting, inflate, LARGE_STEP, SMALL_STEP } from "../codecs/inflate.ts";
import { corruption } from "../damage.ts";
import { ByteReader } from "../stream/byte-reader.ts";
import { type Listed, SIGNATURE } from "./zip-directory.ts";

export interface ZipHeader {
  name: string;
  nameCrc: number;
  method: number;
  encrypted: boolean;
  modified: number | null;
  /** Null where they only follow the bytes. */
  sizes: Pick<Listed, "crc" | "packedSize" | "size"> | null;
}

export const METHOD = { stored: 0, deflated: 8 };
const FLAG = { encrypted: 1, descriptor: 8, utf8: 0x800 };
const EXTRA = { zip64: 0x0001, unixTime: 0x5455 };
const DESCRIPTOR = Buffer.from("PK\x07\x08", "latin1");
/** Signature, checksum, and the low half of the packed size: the same with and without Zip64. */
const DESCRIPTOR_START = 12;
/** Up to this size, inflating at once is cheaper than setting up a stream. */
const SMALL_MEMBER = 2 ** 20;

export async function readZipHeader(reader: ByteReader): Promise<ZipHeader> {
  const fixed = await reader.take(30);
  const flags = fixed.readUInt16LE(6);
  const rawName = await reader.take(fixed.readUInt16LE(26));
  const extras = parseExtras(await reader.take(fixed.readUInt16LE(28)));
  const sizes = { crc: fixed.readUInt32LE(14), packedSize: fixed.readUInt32LE(18), size: fixed.readUInt32LE(22) };
  const wide = extras.find(({ id }) => id === EXTRA.zip64)?.data;
  if (wide && wide.length >= 16) {
    sizes.size = Number(wide.readBigUInt64LE(0));
    sizes.packedSize = Number(wide.readBigUInt64LE(8));
  }
  // A zip's own time field is in an unknown zone, so only this one counts.
  const time = extras.find(({ id }) => id === EXTRA.unixTime)?.data;
  return {
    // macOS writes UTF-8 without saying so.
    name: yauzl.getFileNameLowLevel(isUtf8(rawName) ? FLAG.utf8 : flags, rawName, extras, false),
    nameCrc: crc32(rawName),
    method: fixed.readUInt16LE(8),
    encrypted: (flags & FLAG.encrypted) !== 0,
    modified: time && time.length >= 5 && time.readUInt8(0) & 1 ? time.readUInt32LE(1) * 1000 || null : null,
    sizes: flags & FLAG.descriptor ? null : sizes,
  };
}

function parseExtras(bytes: Buffer): yauzl.ExtraField[] {
  try {
    return yauzl.parseExtraFields(bytes);
  } catch {
    // Some packers pad here. If a size was lost, the checksum will show it.
    return [];
  }
}

/** The packed bytes of one member, which are read or skipped. */
export class ZipBody {
  private crc: number | null;
  private readonly start: number;
  private ended = false;

  constructor(
    private readonly reader: ByteReader,
    private readonly header: ZipHeader,
  ) {
    this.crc = header.sizes?.crc ?? null;
    this.start = reader.position;
  }

  async *content(): AsyncGenerator<Buffer> {
    const { crc } = yield* digesting(this.header.method === METHOD.stored ? this.packed() : this.inflated());
    await this.skip();
    if (crc !== this.crc) throw corruption("the zip checksum does not match");
  }

  /** Moves on to the next header, from wherever the reading stopped. */
  async skip(): Promise<void> {
    const { sizes } = this.header;
    if (sizes) await this.reader.skipTo(this.start + sizes.packedSize);
    else while (!this.ended) await this.readToDescriptor();
  }

  private async *packed(): AsyncGenerator<Buffer> {
    if (this.header.sizes) yield* this.reader.span(this.header.sizes.packedSize);
    else while (!this.ended) yield await this.readToDescriptor();
  }

  private async *inflated(): AsyncGenerator<Buffer> {
    const { packedSize, size } = this.header.sizes ?? { packedSize: 0, size: 0 };
    const large = Math.max(packedSize, size) > SMALL_MEMBER;
    const whole = packedSize > 0 && !large ? inflateSmall(await this.reader.peek(packedSize), size) : null;
    if (whole) yield whole;
    else if (packedSize > 0 || !this.header.sizes) {
      yield* inflate(new ByteReader(this.packedAndMore()), large ? LARGE_STEP : SMALL_STEP);
    }
  }

  /** `inflate` sees that the data has ended only when there is a byte left over. */
  private async *packedAndMore(): AsyncGenerator<Buffer> {
    yield* this.packed();
    yield Buffer.alloc(1);
    throw corruption("a zip member does not end where it should");
  }

  /** The next bytes. A signature is the descriptor's, and not content, if the size after it is the size so far. */
  private async readToDescriptor(): Promise<Buffer> {
    const { reader } = this;
    const next = await reader.peek(2 * DESCRIPTOR_START);
    if (next.length === 0) throw reader.shortfall();
    if (next.length < DESCRIPTOR_START) return reader.read();
    const sizeSoFar = (reader.position - this.start) % 2 ** 32;
    if (next.subarray(0, 4).equals(DESCRIPTOR) && next.readUInt32LE(8) === sizeSoFar) {
      this.crc = next.readUInt32LE(4);
      const after = next.length >= 20 ? next.readUInt32LE(16) : SIGNATURE.listed;
      await reader.take(after === SIGNATURE.member || after === SIGNATURE.listed ? 16 : 24);
      this.ended = true;
      return Buffer.alloc(0);
    }
    const chunk = await reader.read();
    const found = chunk.indexOf(DESCRIPTOR, 1);
    // The last bytes may be the start of a signature.
    const end = found >= 0 ? found : chunk.length - (DESCRIPTOR.length - 1);
    reader.unread(chunk.subarray(end));
    return chunk.subarray(0, end);
  }
}

/** Null on any error: the streaming way then saves what can be saved. */
function inflateSmall(packed: Buffer, size: number): Buffer | null {
  try {
    return inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch {
    return null;
  }
}
