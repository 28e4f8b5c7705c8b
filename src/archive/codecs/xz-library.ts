// xz-decompress runs all its streams in one WebAssembly instance, one after another, behind a global lock. An xz file
// inside an xz archive would wait for that lock forever. So each stream gets an instance of its own, and no lock.
import { setImmediate as nextTurn } from "node:timers/promises";
import xz from "xz-decompress";
import { corruption } from "../damage.ts";
import { asBuffer } from "../stream/byte-reader.ts";

/** Private to the package, which is why package.json pins its version. */
interface Internals {
  _contextMutex: { acquire(): void; release(): void };
  _getModuleInstance(): Promise<void>;
}

const internals = xz.XzReadableStream as unknown as Internals;
internals._contextMutex = { acquire(): void {}, release(): void {} };

/** xz-embedded's codes for a dictionary above 64 MiB and for a filter that it lacks. */
const UNSUPPORTED_CODES = ["3", "4", "6"];

let lastStart: Promise<unknown> = Promise.resolve();

function start(input: ReadableStream<Uint8Array>): Promise<ReadableStream<Uint8Array>> {
  const started = lastStart.then(async () => {
    await internals._getModuleInstance();
    const output = new xz.XzReadableStream(input);
    // It picks up the instance a moment later; the next one must not replace it before that.
    await nextTurn();
    return output;
  });
  lastStart = started.catch(() => {});
  return started;
}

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
  const output = (await start(input)).getReader();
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
