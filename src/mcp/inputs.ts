// The inputs that the server was started with. A tool picks one by its name, and can name no other file.
import { basename, resolve } from "node:path";
import { type OpenedInput, type OpenOptions, open } from "../api/open.ts";

export type ProgressListener = NonNullable<OpenOptions["onProgress"]>;

export interface ServedInput {
  opened: OpenedInput;
  /** The calls that wait for it to be read. */
  listeners: Set<ProgressListener>;
  /** A message of an error, without the name of the input's file where that is to be hidden. */
  disguise(message: string): string;
}

/** People name archives after the customer, so under `anonymize` they are numbered. */
function namesOf(paths: string[], anonymize: boolean): string[] {
  const names = paths.map((path) => basename(resolve(path)));
  return names.map((name, index) => {
    if (anonymize) return `input-${index + 1}`;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${index + 1}-${name}`;
  });
}

/** Each path is a cluster of its own. */
export async function openAll(paths: string[], options: OpenOptions): Promise<Map<string, ServedInput>> {
  const served = new Map<string, ServedInput>();
  for (const [index, name] of namesOf(paths, options.anonymize === true).entries()) {
    const path = paths[index] as string;
    const listeners = new Set<ProgressListener>();
    const onProgress: ProgressListener = (progress) => {
      for (const listener of listeners) listener(progress);
    };
    const disguise = (message: string): string =>
      options.anonymize ? message.replaceAll(resolve(path), name).replaceAll(basename(resolve(path)), name) : message;
    served.set(name, {
      opened: await open(resolve(path), { ...options, once: false, onProgress }),
      listeners,
      disguise,
    });
  }
  return served;
}
