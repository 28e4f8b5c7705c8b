// Reads openshift/cincinnati-graph-data: which releases each channel lists, and which updates are blocked or have a risk.
import type { Entry, EntrySink, Input } from "../archive/entry.ts";
import { readInput, resolveInputs } from "../archive/read-input.ts";
import { at, type Json, objectsAt, stringAt } from "../base/json.ts";
import { compareText } from "../base/order.ts";
import { decodeText } from "../base/text-file.ts";
import { UserError } from "../base/user-error.ts";
import { readDocument } from "../collect/documents/read-objects.ts";

/** One file of `blocked-edges`. */
export interface BlockedEdge {
  file: string;
  to: string;
  /** A pattern that is searched for in the running version, followed by `+` and its architecture. */
  from: string;
  /** Null where the update is blocked outright. */
  matchingRules: { type: string; query: string | null }[] | null;
  name: string | null;
  url: string | null;
  /** For an outright block, the file's comments, which is where its reason is written. */
  message: string;
  fixedIn: string | null;
}

export interface GraphData {
  /** The releases of each channel. One that is for a single architecture ends in it, as `4.2.14+amd64` does. */
  channels: Map<string, string[]>;
  edges: BlockedEdge[];
}

const WANTED = /(?:^|\/)(channels|blocked-edges)\/([^./][^/]*)\.ya?ml$/;
const MAX_FILE_BYTES = 1024 * 1024;
const MAX_TOTAL_BYTES = 64 * MAX_FILE_BYTES;

/** With a `branch` such as `4.19`, only the edges that can lead to it are parsed. */
export async function readGraphData(input: Input, branch = ""): Promise<GraphData> {
  const name = typeof input === "string" ? input : input.name;
  const graph: GraphData = { channels: new Map(), edges: [] };
  const files = await filesIn(input, name);
  for (const folder of ["channels", "blocked-edges"]) {
    if (files.some(({ path }) => WANTED.exec(path)?.[1] === folder)) continue;
    throw new UserError(
      `${name} has no ${folder} folder with YAML files. Give --graph-data a folder or archive of openshift/cincinnati-graph-data`,
    );
  }
  for (const { path, text } of files.sort((left, right) => compareText(left.path, right.path))) {
    const [, folder, stem = ""] = WANTED.exec(path) ?? [];
    if (folder === "blocked-edges" && /^to:/m.test(text) && !text.includes(branch)) continue;
    const refuse = (problem: string): never => {
      throw new UserError(`cannot use ${path} of the graph data: ${problem}`);
    };
    const document = readDocument(path, Buffer.from(text));
    const data = "data" in document ? document.data : refuse(document.problem);
    if (folder === "blocked-edges") graph.edges.push(edgeOf(path, data, text) ?? refuse('it needs "to" and "from"'));
    else
      graph.channels.set(stringAt(data, "name") ?? stem, versionsOf(data) ?? refuse('it needs a list of "versions"'));
  }
  return graph;
}

async function filesIn(input: Input, name: string): Promise<{ path: string; text: string }[]> {
  const files: { path: string; text: string }[] = [];
  let total = 0;
  const open = ({ path }: Entry): EntrySink | null => {
    if (!WANTED.test(path)) return null;
    const chunks: Buffer[] = [];
    const start = total;
    return {
      write(chunk: Buffer): void {
        total += chunk.length;
        if (total - start > MAX_FILE_BYTES) throw new UserError(`${path} of the graph data is larger than 1 MiB`);
        if (total > MAX_TOTAL_BYTES) throw new UserError(`${name} has more than 64 MiB of graph data`);
        chunks.push(chunk);
      },
      end: (): void => void files.push({ path, text: decodeText(Buffer.concat(chunks)) }),
    };
  };
  for (const source of await resolveInputs([input])) {
    const { cutOff } = await readInput(source, { wants: ({ path }) => !/(?:^|\/)\.git\//.test(path), open });
    if (cutOff) throw new UserError(`${name} is cut off or damaged, so risks could be missing. Download it again`);
  }
  return files;
}

function versionsOf(data: Json): string[] | null {
  const versions = at(data, "versions");
  return Array.isArray(versions) ? versions.map(String) : null;
}

function edgeOf(file: string, data: Json, text: string): BlockedEdge | null {
  const [to, from] = [stringAt(data, "to"), stringAt(data, "from")];
  if (to === null || from === null) return null;
  const rules = objectsAt(data, "matchingRules").map((rule) => ({
    type: stringAt(rule, "type") ?? "",
    query: stringAt(rule, "promql", "promql"),
  }));
  const comments = [...text.matchAll(/(?:^|\s)#+ ?(.*)/g)].map(([, comment]) => comment).join(" ");
  return {
    file,
    to,
    from,
    matchingRules: rules.length > 0 ? rules : null,
    name: stringAt(data, "name"),
    url: stringAt(data, "url"),
    message: (stringAt(data, "message") ?? comments).replace(/\s+/g, " ").trim(),
    fixedIn: stringAt(data, "fixedIn"),
  };
}
