import type { Compression } from "../formats/magic.ts";
import type { ByteReader } from "../stream/byte-reader.ts";
import { decodeGzip } from "./gzip.ts";

/** Decodes all the streams that follow each other, and stops before any garbage. `large`: big buffers will pay. */
type Decoder = (reader: ByteReader, large: boolean) => AsyncGenerator<Buffer>;

/** The rarer decoders load on demand, to keep the start quick. */
export async function loadDecoder(compression: Compression): Promise<Decoder> {
  switch (compression) {
    case "gzip":
      return decodeGzip;
    case "xz":
      return (await import("./xz.ts")).decodeXz;
    case "zstd":
      return (await import("./zstd.ts")).decodeZstd;
    case "bzip2":
      return (await import("./bzip2.ts")).decodeBzip2;
  }
}
