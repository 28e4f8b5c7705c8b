// One input, many questions. Each answer is redacted, and each module loads when its question is first asked.
import { buffer } from "node:stream/consumers";
import type { Input } from "../archive/entry.ts";
import { resolveInputs } from "../archive/read-input.ts";
import type { Result } from "../result/result.ts";
import { collectOptionsOf } from "./input-options.ts";
import { type OpenOptions, Reader } from "./reader.ts";

export type { OpenOptions };

export interface OpenedInput {
  /** The same result as `analyze` gives. */
  diagnose(): Promise<Result>;
}

/** Checks that the inputs can be read. The first question reads them. Several inputs are parts of one cluster's data. */
export async function open(inputs: Input | Input[], options: OpenOptions = {}): Promise<OpenedInput> {
  collectOptionsOf(options);
  const given = [inputs].flat();
  await resolveInputs(given);
  const reader = new Reader(options.once ? given : await Promise.all(given.map(keepStdin)), options);
  return {
    diagnose: () => reader.publishedResult(),
  };
}

async function keepStdin(input: Input): Promise<Input> {
  return input === "-" ? { name: "stdin", content: await buffer(process.stdin) } : input;
}
