// A gather is what one run of one collector wrote. A loose file that no layout claims is a gather by itself.
import { compareText, groupBy } from "../../base/order.ts";
import { rememberedByObject } from "../../base/remembering.ts";
import { decodeText } from "../../base/text-file.ts";
import { parseTime } from "../../base/time.ts";
import type { Resource } from "../facts.ts";
import { folderOf, LAYOUTS } from "../layouts/classify.ts";
import type { Layout, LayoutName, SideFileName } from "../layouts/layout.ts";
import type { Filed, LogEntry, ObjectFile, Scan, SideFile } from "../scan/scan.ts";
import type { UnreadFile } from "../scan/unread-files.ts";
import { newest, observedTime } from "./observed-time.ts";

/** The gather of the logs that `--log` gives. No path can be it. */
export const GIVEN_LOGS = "\0log";

export interface GatherFile extends ObjectFile {
  /** For a list with a plain name in a known layout: the namespace that it spans, with null for all. */
  reach?: string | null;
  /** A loose file inside another collector's folder, as plug-ins write them. */
  stray?: boolean;
}

export interface Gather {
  path: string;
  layout: LayoutName;
  inputs: Set<number>;
  objectFiles: GatherFile[];
  sideFiles: SideFile[];
  logs: LogEntry[];
  unread: UnreadFile[];
  /** The lines of its own `timestamp` file, else of the nearest one above it, in order of time. */
  stamps: number[];
  stampsAreOwn: boolean;
  /** By the stamps, else the newest time that its objects show. */
  start: number | null;
  end: number | null;
}

const COLLECTOR_FILES = new Set<SideFileName>(["timestamp", "version", "collector-log", "watermark"]);

export function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== ""; ) {
    folder = folderOf(folder);
    yield folder;
  }
}

export function sideText(gather: Gather, name: SideFileName): string | null {
  const file = gather.sideFiles.find((side) => side.name === name);
  return file ? decodeText(file.bytes) : null;
}

const resourcesByKind = rememberedByObject((files: GatherFile[]) =>
  groupBy(
    files.flatMap(({ resources }) => resources),
    ({ kind }) => kind,
  ),
);

export function resourcesOf({ objectFiles }: Gather, group: string, kind: string): Resource[] {
  return (resourcesByKind(objectFiles).get(kind) ?? []).filter((one) => one.group === group);
}

/** The gather with some of its unread files parsed. */
export function withParsed(gather: Gather, isWanted: (file: UnreadFile) => boolean): Gather {
  const parsed = gather.unread.filter(isWanted).flatMap((file) => file.read() ?? []);
  const unread = gather.unread.filter((file) => !(file.isKept && isWanted(file)));
  return { ...gather, objectFiles: [...gather.objectFiles, ...parsed], unread };
}

export function holdsData(gather: Gather): boolean {
  return (
    gather.objectFiles.some((file) => file.resources.length > 0 || (file.role !== null && file.lists.length > 0)) ||
    gather.unread.length > 0 ||
    gather.logs.some((log) => !log.empty) ||
    gather.sideFiles.some((side) => !COLLECTOR_FILES.has(side.name) && side.bytes.length > 0)
  );
}

/** An empty or damaged file is no data, but it tells what is missing. */
export function holdsTraces(gather: Gather): boolean {
  return (
    holdsData(gather) ||
    gather.objectFiles.length + gather.logs.length > 0 ||
    gather.sideFiles.some((side) => !COLLECTOR_FILES.has(side.name))
  );
}

export function isInsideLayout(scan: Scan, file: string): boolean {
  return [...foldersAbove(file)].some((folder) => scan.marks.has(folder));
}

function layoutAt(scan: Scan, path: string): Layout | undefined {
  return LAYOUTS.find((layout) => scan.marks.get(path)?.has(layout));
}

function adopt(scan: Scan, file: ObjectFile): GatherFile {
  if (file.role && scan.marks.has(file.gather)) return file;
  for (const gather of foldersAbove(file.file)) {
    const reach = layoutAt(scan, gather)?.listReach?.(file.file.slice(gather.length));
    if (reach !== undefined) return { ...file, gather, reach };
  }
  const stray = isInsideLayout(scan, file.file);
  // Plug-ins write command output that only starts like an object.
  const isText = stray && file.problem !== null && !/\.(json|ya?ml)(\.gz)?$/.test(file.file);
  return { ...file, ...(isText && { resources: [], lists: [], problem: null }), role: null, gather: file.file, stray };
}

function stampsIn(file: SideFile): number[] {
  const lines = decodeText(file.bytes).split("\n");
  return lines.flatMap((line) => parseTime(line.trim()) ?? []).sort((left, right) => left - right);
}

function byGather<File extends Filed>(files: File[]): Map<string, File[]> {
  const sorted = files.toSorted((left, right) => compareText(left.file, right.file));
  return groupBy(sorted, (file) => file.gather);
}

/** In the order of their paths. */
export function assembleGathers(scan: Scan): Gather[] {
  // Outside a known layout a file's path says nothing, so it has to be parsed to be placed.
  const isLoose = ({ gather, isKept }: UnreadFile): boolean => isKept && !scan.marks.has(gather);
  const parsed = [...scan.objectFiles, ...scan.unread.filter(isLoose).flatMap((file) => file.read() ?? [])];
  const objectFiles = byGather(parsed.map((file) => adopt(scan, file)));
  const sideFiles = byGather(scan.sideFiles);
  const logs = byGather(scan.logs);
  const unread = byGather(scan.unread.filter((file) => !isLoose(file)));
  const stampsAt = new Map(
    scan.sideFiles.filter((file) => file.name === "timestamp").map((file) => [file.gather, stampsIn(file)]),
  );
  const paths = new Set([objectFiles, sideFiles, logs, unread].flatMap((files) => [...files.keys()]));

  return [...paths].sort(compareText).map((path) => {
    const own = {
      objectFiles: objectFiles.get(path) ?? [],
      sideFiles: sideFiles.get(path) ?? [],
      logs: logs.get(path) ?? [],
      unread: unread.get(path) ?? [],
    };
    const stamped =
      path === GIVEN_LOGS ? undefined : [path, ...foldersAbove(path)].find((at) => stampsAt.get(at)?.length);
    const stamps = (stamped !== undefined && stampsAt.get(stamped)) || [];
    const end = stamps.at(-1) ?? newest(own.objectFiles.flatMap((file) => file.resources.map(observedTime)));
    return {
      ...own,
      path,
      layout: path === GIVEN_LOGS ? "log" : (layoutAt(scan, path)?.name ?? "loose"),
      inputs: new Set(Object.values(own).flatMap((files: Filed[]) => files.map((file) => file.input))),
      stamps,
      stampsAreOwn: stamped === path,
      start: stamps[0] ?? end,
      end,
    };
  });
}
