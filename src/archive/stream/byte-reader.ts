// Every layer of an input pulls its bytes from the layer around it through one of these.
//
// Damage in the outer layer looks like an early end, so the inner one still gets every byte before it. A layer that
// needed more throws `shortfall()`, which is the outer damage itself: one cut makes one note, however deep it falls.
import { Damage, truncation } from "../damage.ts";

export type Chunks = AsyncIterableIterator<Buffer> | IterableIterator<Buffer>;

const EMPTY: Buffer = Buffer.alloc(0);

export class ByteReader {
  /** Bytes consumed so far. */
  position = 0;
  /** Why the bytes ended early, once they have. */
  damage: Damage | null = null;
  /** Fetched and not yet consumed, the next one last. */
  private readonly held: Buffer[] = [];
  private ended = false;

  constructor(private readonly chunks: Chunks) {}

  /** How many bytes can be had at once, without a copy. */
  get inHand(): number {
    return this.held.at(-1)?.length ?? 0;
  }

  /** Up to `most` bytes, and none only at the end. */
  async read(most: number = Number.POSITIVE_INFINITY): Promise<Buffer> {
    let chunk = this.held.pop() ?? (await this.fetch());
    if (chunk.length > most) {
      this.held.push(chunk.subarray(most));
      chunk = chunk.subarray(0, most);
    }
    this.position += chunk.length;
    return chunk;
  }

  /** Gives back the end of what was last read. */
  unread(chunk: Buffer): void {
    if (chunk.length > 0) this.held.push(chunk);
    this.position -= chunk.length;
  }

  /** The next `length` bytes, left in place; fewer only at the end. */
  async peek(length: number): Promise<Buffer> {
    const next = this.held.at(-1);
    if (next && next.length >= length) return next.subarray(0, length);
    const parts: Buffer[] = [];
    for (let missing = length; missing > 0; ) {
      const part = await this.read();
      if (part.length === 0) break;
      parts.push(part);
      missing -= part.length;
    }
    const joined = parts.length > 1 ? Buffer.concat(parts) : (parts[0] ?? EMPTY);
    this.unread(joined);
    return joined.subarray(0, length);
  }

  /** Exactly `length` bytes. */
  async take(length: number): Promise<Buffer> {
    if (length === 0) return EMPTY;
    if ((await this.peek(length)).length < length) throw this.shortfall();
    return this.read(length);
  }

  /** Exactly `length` bytes, as they come. */
  span(length: number): Chunks {
    const next = this.held.at(-1);
    return next && this.skipHeld(this.position + length) ? [next.subarray(0, length)].values() : this.stream(length);
  }

  /** Skips without waiting, if the chunk in hand reaches past the position. Most members of an archive are that small. */
  skipHeld(position: number): boolean {
    const length = position - this.position;
    if (length <= 0) return true;
    const next = this.held.at(-1);
    if (!next || next.length <= length) return false;
    this.held[this.held.length - 1] = next.subarray(length);
    this.position = position;
    return true;
  }

  private async *stream(length: number): AsyncGenerator<Buffer> {
    for (let missing = length; missing > 0; ) {
      const chunk = await this.read(missing);
      if (chunk.length === 0) throw this.shortfall();
      missing -= chunk.length;
      yield chunk;
    }
  }

  async skipTo(position: number): Promise<void> {
    while (this.position < position) {
      if ((await this.read(position - this.position)).length === 0) throw this.shortfall();
    }
  }

  /** Skips to just after the next byte of this value. */
  async skipPast(byte: number): Promise<void> {
    for (;;) {
      const chunk = await this.read();
      if (chunk.length === 0) throw this.shortfall();
      const index = chunk.indexOf(byte);
      if (index >= 0) return this.unread(chunk.subarray(index + 1));
    }
  }

  async skipZeros(): Promise<void> {
    for (;;) {
      const chunk = await this.read();
      const index = chunk.findIndex((byte) => byte !== 0);
      if (index >= 0 || chunk.length === 0) return this.unread(chunk.subarray(index));
    }
  }

  /** Whether `magic` comes next, even if only its start is left: that is a cut, not garbage. */
  async continuesWith(magic: Buffer): Promise<boolean> {
    const next = await this.peek(magic.length);
    return next.length > 0 && next.equals(magic.subarray(0, next.length));
  }

  /** Reads to the end, where checksums are, and throws any damage. */
  async drain(): Promise<void> {
    while ((await this.read()).length > 0);
    if (this.damage) throw this.damage;
  }

  /** What to throw when the bytes ended too soon. */
  shortfall(): Damage {
    this.damage ??= truncation();
    return this.damage;
  }

  async close(): Promise<void> {
    if (!this.ended) await this.chunks.return?.();
  }

  private async fetch(): Promise<Buffer> {
    try {
      while (!this.ended) {
        const { done, value } = await this.chunks.next();
        if (done) this.ended = true;
        else if (value.length > 0) return value;
      }
    } catch (error) {
      this.ended = true;
      if (!(error instanceof Damage)) throw error;
      this.damage = error;
    }
    return EMPTY;
  }
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
