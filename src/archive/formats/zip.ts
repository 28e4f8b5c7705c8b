// A zip is read from front to back, like any other archive, so it can come from a pipe or from inside another one.
//
// Where the central directory is at hand, it says where the members are and which of them are links. Otherwise each
// member's own header leads to the next, which also saves a zip that is cut off and has no directory at all.

import { crc32 } from "node:zlib";
import { UserError } from "../../base/user-error.ts";
import { corruption } from "../damage.ts";
import type { ByteReader } from "../stream/byte-reader.ts";
import type { Member, Seekable } from "./member.ts";
import { type Listed, readZipDirectory, SIGNATURE } from "./zip-directory.ts";
import { METHOD, readZipHeader, ZipBody, type ZipHeader } from "./zip-member.ts";

export interface ZipContext {
  /** The input's name, if this zip is the input itself. */
  inputName: string | null;
  /** Holds unpacked bytes to the limits. */
  metered(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer>;
}

/** One of these opens a zip that was meant to span disks, even if it fitted on one. */
const SPANNING_MARKS = [0x08074b50, 0x30304b50];

export async function* zipMembers(
  reader: ByteReader,
  seekable: Seekable | null,
  context: ZipContext,
): AsyncGenerator<Member> {
  const directory = seekable && (await readZipDirectory(seekable));
  yield* directory ? listedMembers(reader, directory, context) : streamedMembers(reader, context);
}

async function* listedMembers(reader: ByteReader, directory: Listed[], context: ZipContext): AsyncGenerator<Member> {
  for (const listed of directory) {
    await reader.skipTo(listed.offset);
    // Members that share their bytes, as in the best-known zip bombs, fail here.
    if (reader.position !== listed.offset || (await nextSignature(reader)) !== SIGNATURE.member) {
      yield damaged("a zip header is not where it should be");
      continue;
    }
    const header = { ...(await readZipHeader(reader)), sizes: listed };
    if (header.nameCrc !== listed.nameCrc) yield damaged("a name differs from that in the zip's directory");
    else if (listed.isLink) yield { type: "link", name: header.name };
    else yield toMember(header, new ZipBody(reader, header), context);
  }
}

async function* streamedMembers(reader: ByteReader, context: ZipContext): AsyncGenerator<Member> {
  if (SPANNING_MARKS.includes(await nextSignature(reader))) await reader.take(4);
  // No checksum covers a name, so the names are set against the directory when that comes.
  let unlistedNames = 0;
  for (;;) {
    const signature = await nextSignature(reader);
    if (signature === SIGNATURE.member) {
      const header = await readZipHeader(reader);
      const body = new ZipBody(reader, header);
      unlistedNames = (unlistedNames + header.nameCrc) | 0;
      yield toMember(header, body, context);
      await body.skip();
    } else if (signature === SIGNATURE.listed) {
      const fixed = await reader.take(46);
      unlistedNames = (unlistedNames - crc32(await reader.take(fixed.readUInt16LE(28)))) | 0;
      await reader.take(fixed.readUInt16LE(30) + fixed.readUInt16LE(32));
    } else if (signature === SIGNATURE.end || signature === SIGNATURE.end64) {
      if (unlistedNames !== 0) yield damaged("the members differ from those in the zip's directory");
      await reader.take(signature === SIGNATURE.end ? 22 : 56 + 20 + 22);
      return reader.drain();
    } else {
      yield damaged("a zip header is not valid");
      await skipToSignature(reader);
    }
  }
}

function toMember(header: ZipHeader, body: ZipBody, context: ZipContext): Member {
  const { name, modified, sizes } = header;
  if (name.endsWith("/")) return { type: "other", name };
  if (header.encrypted) {
    const problem = "is protected by a password. Unpack it with unzip and analyze the folder";
    if (context.inputName !== null) throw new UserError(`${context.inputName} ${problem}.`);
    return { type: "unsupported", name, problem };
  }
  if (header.method !== METHOD.stored && header.method !== METHOD.deflated) {
    const problem = `is packed by zip method ${header.method}, not by deflate. Unpack the zip and analyze the folder`;
    return { type: "unsupported", name, problem };
  }
  return { type: "file", name, modified, size: sizes?.size ?? null, open: () => context.metered(body.content()) };
}

function damaged(detail: string): Member {
  return { type: "damaged", name: "", damage: corruption(detail) };
}

async function nextSignature(reader: ByteReader): Promise<number> {
  const bytes = await reader.peek(4);
  if (bytes.length < 4) throw reader.shortfall();
  return bytes.readUInt32LE(0);
}

async function skipToSignature(reader: ByteReader): Promise<void> {
  do {
    await reader.take(1);
    await reader.skipPast(0x50);
    reader.unread(Buffer.from("P"));
  } while (!Object.values(SIGNATURE).includes(await nextSignature(reader)));
}
