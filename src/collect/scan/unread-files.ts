// Files of objects that the plan does not ask for are kept as bytes, and parsed if something asks for them later.
// Past the budget the largest files are let go, a whole class of sizes at a time, so that the order of entries does
// not decide which.
import { KeptSource } from "../documents/kept-source.ts";
import type { ObjectsRole } from "../layouts/layout.ts";
import { readObjectFile } from "./object-file.ts";
import type { Filed, ObjectFile } from "./scan.ts";

/** Counted before packing; all but the first 64 MiB are held packed. */
export const UNREAD_BUDGET: number = 512 * 1024 * 1024;

export class UnreadFile implements Filed {
  readonly file: string;
  readonly gather: string;
  readonly input: number;
  size = 0;
  private kept: { source: KeptSource; cut: boolean } | null = null;
  private parsed: ObjectFile | null = null;

  constructor(
    filed: Filed,
    readonly role: ObjectsRole,
  ) {
    ({ file: this.file, gather: this.gather, input: this.input } = filed);
  }

  get isKept(): boolean {
    return this.kept !== null;
  }

  keep(bytes: Buffer, cut: boolean): void {
    this.kept = { source: new KeptSource(this.file, bytes), cut };
    this.size = bytes.length;
  }

  drop(): void {
    this.kept = null;
  }

  bytes(): Buffer | null {
    return this.kept?.source.slice(0, this.size) ?? null;
  }

  /** Null if its bytes were not kept. */
  read(): ObjectFile | null {
    const { file, gather, input, role, kept } = this;
    if (!kept) return null;
    this.parsed ??= {
      file,
      gather,
      input,
      role,
      ...readObjectFile(file, kept.source.slice(0, this.size), role, kept.cut),
    };
    return this.parsed;
  }
}

const sizeClass = (size: number): number => 32 - Math.clz32(size);

export class UnreadBudget {
  private readonly byClass: UnreadFile[][] = Array.from({ length: 33 }, () => []);
  private spent = 0;

  constructor(private readonly bytes: number) {}

  keep(file: UnreadFile, bytes: Buffer, cut: boolean): void {
    const peers = this.byClass[sizeClass(bytes.length)];
    if (!peers) return;
    file.keep(bytes, cut);
    peers.push(file);
    this.spent += file.size;
    while (this.spent > this.bytes) {
      for (const large of this.byClass.pop() ?? []) {
        this.spent -= large.size;
        large.drop();
      }
    }
  }
}
