// Peels an input layer by layer. Whatever a file's first bytes say it is decides the next step: compression is
// undone and looked at again, an archive's members are each walked in turn, and all else goes to the visitor.
import { setImmediate as nextTurn } from "node:timers/promises";
import { UserError } from "../base/user-error.ts";
import { loadDecoder } from "./codecs/decoders.ts";
import { Damage } from "./damage.ts";
import { DamageNotes } from "./damage-notes.ts";
import type { Entry, EntryVisitor, ReadOptions } from "./entry.ts";
import { type Compression, detectFormat, isAllZero, TAR_BLOCK } from "./formats/magic.ts";
import { chunksOf, isMacMetadata, type Member, type Seekable, safePath } from "./formats/member.ts";
import { tarMembers } from "./formats/tar.ts";
import { Budget } from "./limits.ts";
import { ByteReader, type Chunks } from "./stream/byte-reader.ts";
import { readAhead } from "./stream/read-ahead.ts";
import { isWorthAThread, Unpacker } from "./thread/unpacker.ts";

const HEAD_BYTES = 4096;
const MOST_BYTES_PER_WRITE = 2 ** 20;
/** Below this stored size, large buffers and reading ahead cost more than they save. */
const LARGE_FILE = 256 * 2 ** 10;
/** The inflater, the progress line and Ctrl-C all wait for the event loop. */
const MS_BETWEEN_TURNS = 2;
const MS_BETWEEN_REPORTS = 50;
/** An empty tar is an end marker, padded to at most this. */
const TAR_RECORD = 20 * TAR_BLOCK;
const MOST_WAITING_BYTES = 256 * 2 ** 20;

export class Walk {
  readonly damageNotes: DamageNotes;
  private readonly budget: Budget;
  /** Bytes of the input as stored that were consumed before the file in hand, and in that file. */
  private storedBefore = 0;
  private storedInFile = (): number => 0;
  /** The xz library decodes one stream at a time, so xz files inside an xz stream wait here until it has ended. */
  private waiting: { files: (() => Promise<void>)[]; bytes: number } | null = null;
  private lastTurn = performance.now();
  private lastReport = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly inputName: string,
    private readonly bytesTotal: number | null,
    private readonly visitor: EntryVisitor,
    private readonly options: ReadOptions,
  ) {
    this.damageNotes = new DamageNotes(inputName);
    this.budget = new Budget(inputName, options.limits);
  }

  /** `depth` counts the layers around the file. At 0 its bytes are the input's own. */
  async file(entry: Entry, content: Chunks | Seekable, depth: number): Promise<void> {
    const seekable = "readAt" in content ? content : null;
    const reader = new ByteReader("readAt" in content ? chunksOf(content) : content);
    if (depth === 0) {
      this.storedBefore = this.stored();
      this.storedInFile = () => reader.position;
    }
    try {
      await this.peel(entry, reader, seekable, depth);
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.damageNotes.damaged(error, entry.path);
    } finally {
      await reader.close();
      seekable?.close();
    }
  }

  async members(members: AsyncIterable<Member> | Iterable<Member>, folder: string, depth: number): Promise<void> {
    for await (const member of members) {
      this.budget.countEntry();
      if (this.turnIsDue()) await this.takeTurn();
      if (member.type === "other") continue;
      const name = safePath(member.name);
      const path = folder && name ? `${folder}/${name}` : folder || name;
      if (member.type === "damaged") {
        this.damageNotes.damaged(member.damage, path);
        continue;
      }
      if (name === "" || isMacMetadata(name)) continue;
      if (member.type === "link") this.damageNotes.skippedLink(path);
      else if (member.type === "unsupported") this.unsupported(path, member.problem);
      else if (member.type === "file") {
        const entry = { path, size: member.size, modified: member.modified, bare: false };
        if (this.visitor.wants(entry)) await this.file(entry, member.open(), depth);
      }
    }
  }

  finish(): void {
    this.checkIn();
    this.options.onProgress?.({ bytesRead: this.bytesTotal ?? this.stored(), bytesTotal: this.bytesTotal });
  }

  private async peel(entry: Entry, reader: ByteReader, seekable: Seekable | null, depth: number): Promise<void> {
    const head = await reader.peek(HEAD_BYTES);
    const format = detectFormat(head);
    if (format === null) {
      if (!(entry.bare && (await isEmptyTar(reader)))) await this.deliver(entry, reader, head);
      return;
    }
    this.budget.checkDepth(depth + 1);
    const folder = entry.bare ? "" : entry.path;
    if (format === "7z" || format === "rar") {
      const unpack = format === "7z" ? "7z x -ogather FILE" : "unrar x FILE gather/";
      const problem = `is a ${format} archive. Unpack it (${unpack}) and analyze the folder, or repack it with tar -czf`;
      if (entry.bare) throw new UserError(`${this.inputName} ${problem}.`);
      return this.unsupported(entry.path, problem);
    }
    if (format === "zip") {
      const { zipMembers } = await import("./formats/zip.ts");
      const members = zipMembers(reader, seekable, {
        inputName: entry.bare ? this.inputName : null,
        metered: (chunks) => this.metered(chunks),
      });
      return this.members(members, folder, depth + 1);
    }
    if (format === "tar") await this.members(tarMembers(reader), folder, depth + 1);
    else if (format === "xz") await this.decompressInTurn(entry, reader, depth);
    else await this.decompress(entry, reader, format, depth + 1);
    await reader.drain();
  }

  private async decompress(entry: Entry, reader: ByteReader, format: Compression, depth: number): Promise<void> {
    if (entry.bare && depth === 1 && (await isWorthAThread(reader, format))) {
      const unpacker = new Unpacker();
      this.storedInFile = () => unpacker.stored;
      const chunks = this.metered(unpacker.decode(reader, format));
      await this.file({ ...entry, size: null }, chunks, depth);
      this.storedInFile = () => reader.position;
      return;
    }
    const large = entry.size === null || entry.size >= LARGE_FILE;
    const decode = await loadDecoder(format);
    const chunks = this.metered(decode(reader, large));
    // Only gzip is decoded on the thread pool, so only gzip gains by running ahead.
    await this.file({ ...entry, size: null }, large && format === "gzip" ? readAhead(chunks) : chunks, depth);
  }

  private async decompressInTurn(entry: Entry, reader: ByteReader, depth: number): Promise<void> {
    if (this.waiting) {
      const chunks: Buffer[] = [];
      for (let chunk = await reader.read(); chunk.length > 0; chunk = await reader.read()) {
        this.waiting.bytes += chunk.length;
        if (this.waiting.bytes > MOST_WAITING_BYTES) {
          return this.unsupported(entry.path, "is a large xz file inside another. Unpack the outer one first");
        }
        chunks.push(Buffer.from(chunk));
      }
      this.waiting.files.push(() => this.file(entry, replay(chunks, reader.damage), depth));
      return;
    }
    const files: (() => Promise<void>)[] = [];
    this.waiting = { files, bytes: 0 };
    await this.decompress(entry, reader, "xz", depth + 1);
    this.waiting = null;
    for (const walkFile of files) await walkFile();
  }

  private async deliver(entry: Entry, reader: ByteReader, head: Buffer): Promise<void> {
    // With not one byte left, it would pass for an empty file.
    if (head.length === 0 && reader.damage) throw reader.damage;
    if (entry.bare && !this.visitor.wants(entry)) return;
    const sink = this.visitor.open(entry, head);
    // An input that nobody can use may be a damaged archive: its checksum will tell.
    if (!sink && !entry.bare) return;
    for (;;) {
      const chunk = await reader.read(MOST_BYTES_PER_WRITE);
      if (chunk.length === 0) break;
      sink?.write(chunk);
      if (this.turnIsDue()) await this.takeTurn();
    }
    sink?.end(reader.damage !== null);
    if (reader.damage) throw reader.damage;
  }

  private unsupported(path: string, problem: string): void {
    if (!this.visitor.wants({ path, size: null, modified: null, bare: false })) return;
    this.damageNotes.lost("unsupported-format", path, `This file ${problem}.`);
  }

  /** Holds a decoder's output to the limits. */
  private async *metered(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.budget.countUnpacked(chunk, this.stored());
      this.checkIn();
      yield chunk;
    }
  }

  private stored(): number {
    return this.storedBefore + this.storedInFile();
  }

  private turnIsDue(): boolean {
    return performance.now() - this.lastTurn >= MS_BETWEEN_TURNS;
  }

  private async takeTurn(): Promise<void> {
    await nextTurn();
    this.lastTurn = performance.now();
    this.checkIn();
  }

  private checkIn(): void {
    const { signal, onProgress } = this.options;
    signal?.throwIfAborted();
    this.budget.checkSize(this.stored());
    if (!onProgress || performance.now() - this.lastReport < MS_BETWEEN_REPORTS) return;
    this.lastReport = performance.now();
    onProgress({ bytesRead: this.stored(), bytesTotal: this.bytesTotal });
  }
}

function* replay(chunks: Buffer[], damage: Damage | null): Generator<Buffer> {
  yield* chunks;
  if (damage) throw damage;
}

async function isEmptyTar(reader: ByteReader): Promise<boolean> {
  if (!isAllZero(await reader.peek(TAR_BLOCK))) return false;
  const all = await reader.peek(TAR_RECORD + 1);
  return all.length >= 2 * TAR_BLOCK && all.length <= TAR_RECORD && isAllZero(all) && !reader.damage;
}
