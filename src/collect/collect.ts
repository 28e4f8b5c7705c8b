// The way into this layer: inputs are read once, for what a scan plan demands, and come out as facts.
import type { Entry, EntrySink, EntryVisitor, Input, ReadOptions } from "../archive/entry.ts";
import { type InputSource, readInput, resolveInputs } from "../archive/read-input.ts";
import type { ScanPlan } from "../lang/plan.ts";
import { type AssembleOptions, assemble, type Reading } from "./assemble/assemble.ts";
import { GIVEN_LOGS } from "./assemble/gathers.ts";
import type { Facts } from "./facts.ts";
import { podLog } from "./layouts/layout.ts";
import { Scan } from "./scan/scan.ts";

/** A bare log, as `--log` gives it. */
export interface GivenLog {
  namespace: string;
  pod: string;
  container: string;
  input: Input;
}

export interface CollectOptions extends ReadOptions, AssembleOptions {
  logs?: GivenLog[];
  /** `--max-file-bytes`: how much of one file of objects is read. Logs are streamed, and have no such limit. */
  maxFileBytes?: number;
}

const DEFAULT_MAX_FILE_BYTES = 256 * 1024 * 1024;

/** Inputs can share a name, as `a/nodes.yaml` and `b/nodes.yaml` do. */
function distinctNames(sources: InputSource[]): string[] {
  const seen = new Map<string, number>();
  return sources.map(({ name }) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${count}-${name}`;
  });
}

export async function collect(inputs: Input[], plan: ScanPlan, options: CollectOptions = {}): Promise<Facts> {
  const scan = new Scan(plan, options.maxFileBytes ?? DEFAULT_MAX_FILE_BYTES, options.focus, options.logTap);
  const sources = inputs.length > 0 ? await resolveInputs(inputs) : [];
  const logs: { log: GivenLog; source: InputSource }[] = [];
  for (const log of options.logs ?? []) {
    for (const source of await resolveInputs([log.input])) logs.push({ log, source });
  }
  const names = distinctNames([...sources, ...logs.map(({ source }) => source)]);
  const reading: Reading = { names, cut: false, notes: [] };

  const read = async (source: InputSource, prefix: string, visitor: EntryVisitor): Promise<void> => {
    const { cutOff, notes } = await readInput(source, visitor, options);
    reading.cut ||= cutOff;
    for (const note of notes) {
      reading.notes.push(note.file && note.file !== source.name ? { ...note, file: prefix + note.file } : note);
    }
  };

  for (const [input, source] of sources.entries()) {
    const name = names[input] ?? source.name;
    const prefix = sources.length > 1 ? `${name}/` : "";
    await read(
      source,
      prefix,
      scan.visitor(input, ({ path, bare }) => (bare ? name : prefix + path)),
    );
  }
  for (const [index, { log, source }] of logs.entries()) {
    const input = sources.length + index;
    const name = names[input] ?? source.name;
    await read(source, `${name}/`, {
      wants: (): boolean => true,
      open({ path, bare }: Entry): EntrySink {
        const file = bare ? name : `${name}/${path}`;
        scan.files++;
        const part = `${/previous/.test(file) ? "previous" : "current"} ${file}`;
        return scan.openLog(
          { file, gather: GIVEN_LOGS, input },
          podLog(log.namespace, log.pod, log.container, part),
          null,
        );
      },
    });
  }
  scan.finish();
  return assemble(scan, plan, reading, options);
}
