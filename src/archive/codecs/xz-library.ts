// xz-decompress speaks web streams, and reports errors by number.
import xz from "xz-decompress";
import { corruption } from "../damage.ts";
import { asBuffer } from "../stream/byte-reader.ts";

/** xz-embedded's codes for a dictionary above 64 MiB and for a filter that it lacks. */
const UNSUPPORTED_CODES = ["3", "4", "6"];

export async function* decodeSingleStream(pieces: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  const input = new ReadableStream<Uint8Array>(
    {
      async pull(controller): Promise<void> {
        const { done, value } = await pieces.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      async cancel(): Promise<void> {
        await pieces.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
  const output = new xz.XzReadableStream(input).getReader();
  try {
    for (let next = await output.read(); !next.done; next = await output.read()) yield asBuffer(next.value);
  } catch (error) {
    const code = /^get_next_output failed with error code (\d+)/.exec((error as Error).message)?.[1];
    if (code === undefined) throw error;
    throw corruption(
      UNSUPPORTED_CODES.includes(code)
        ? "or it uses rare xz settings: try xz -dc FILE | must-analyze -"
        : "bad xz data",
    );
  } finally {
    // After a failure this only rejects with that same failure.
    await output.cancel().catch(() => {});
  }
}
