// The benchmark's inputs. They take minutes to pack, so they are kept between runs.
import { execFileSync } from "node:child_process";
import { createReadStream, existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";
import { realGather } from "../corpus.ts";
import { largeCluster } from "../large-cluster.ts";
import { type Member, writeArchive } from "./write-archive.ts";

export const CACHE: string = join(tmpdir(), "must-analyze-bench");

async function cached(name: string, members: () => Iterable<Member> | AsyncIterable<Member>): Promise<string> {
  const path = join(CACHE, `${name}.tar.gz`);
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(path)) {
    console.error(`packing ${path}`);
    await writeArchive(path, members());
  }
  return path;
}

function* clusterMembers(nodes: number, pods = 30 * nodes, events = 200 * nodes): Iterable<Member> {
  const size = { nodes, downEvery: 10, pods, troubledEvery: Infinity, events, requests: 0 };
  for (const [name, content] of gatherFiles(largeCluster(size), TEST_NOW))
    yield { name: `must-gather/${name}`, content };
}

export const cluster = (nodes: number): Promise<string> => cached(`cluster-${nodes}`, () => clusterMembers(nodes));

/** With many pods on each node, and few events. */
export const denseCluster = (nodes: number): Promise<string> =>
  cached(`dense-cluster-${nodes}`, () => clusterMembers(nodes, 75 * nodes, 25 * nodes));

const stamped = (text: string): string => `${new Date(TEST_NOW - 60_000).toISOString()} ${text}\n`;
const logPath = (namespace: string, pod: string, container: string): string =>
  `must-gather/namespaces/${namespace}/pods/${pod}/${container}/${container}/logs/current.log`;

function* inventedMembers(): Iterable<Member> {
  yield* clusterMembers(50);
  for (let pod = 0; pod < 300; pod++) {
    const line = (_: unknown, index: number): string =>
      stamped(
        `I0615 11:59:00.000000 1 sync.go:${index % 97}] "Synced" key="item-${(index * 7919 + pod) % 100_003}" took="${index % 211}ms"`,
      );
    yield {
      name: logPath("openshift-demo", `controller-${pod}`, "manager"),
      content: Array.from({ length: 2000 }, line).join(""),
    };
  }
}

export const REAL: string | null = realGather("gcp-4.18.tar.gz");

export const gather = async (): Promise<string> => REAL ?? (await cached("invented", inventedMembers));

export async function unpackedGather(): Promise<string> {
  const folder = join(CACHE, REAL ? "real" : "invented");
  if (!existsSync(folder)) {
    const unfinished = mkdtempSync(`${folder}-`);
    execFileSync("tar", ["-xzf", await gather(), "-C", unfinished]);
    renameSync(unfinished, folder);
  }
  return folder;
}

async function membersOf(archive: string): Promise<Member[]> {
  const members: Member[] = [];
  for await (const entry of createReadStream(archive).pipe(createGunzip()).pipe(extract())) {
    const content = await buffer(entry);
    if (entry.header.type === "file") members.push({ name: entry.header.name, content });
  }
  return members;
}

const LONG_LOGS_BYTES = 1.4e9;

export function gatherWithLongLogs(): Promise<string> {
  return cached(REAL ? "real-long-logs" : "invented-long-logs", async function* (): AsyncIterable<Member> {
    const members = await membersOf(await gather());
    const isLog = ({ name }: Member): boolean => name.endsWith(".log");
    const sizeOf = (some: Member[]): number => some.reduce((size, { content }) => size + content.length, 0);
    const times = Math.round((LONG_LOGS_BYTES - sizeOf(members)) / sizeOf(members.filter(isLog))) + 1;
    yield* members.map((member) => (isLog(member) ? { ...member, times } : member));
  });
}

const SLOW_SYNC = stamped(
  '{"level":"warn","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"1.8s","expected-duration":"1s"}',
);
const LINES_PER_BLOCK = 10_000;
const BLOCKS = Math.ceil(2e9 / SLOW_SYNC.length / LINES_PER_BLOCK);
export const FLOOD_LINES: number = BLOCKS * LINES_PER_BLOCK;

export function flood(): Promise<string> {
  const name = logPath("openshift-etcd", "etcd-demo-abc12-master-0", "etcd");
  return cached("flood", () => [
    ...clusterMembers(5),
    { name, content: SLOW_SYNC.repeat(LINES_PER_BLOCK), times: BLOCKS },
  ]);
}

/** Letters, since lines that differ only in their numbers have one pattern. */
const wordFor = (number: number): string =>
  String(number)
    .padStart(4, "0")
    .replace(/\d/g, (digit) => "aeioubcdfg".charAt(Number(digit)));

export function differentErrors(): Promise<string> {
  const name = logPath("openshift-demo", "controller-0", "manager");
  const line = (_: unknown, index: number): string =>
    stamped(
      `E0615 11:59:00.000000 1 sync.go:88] failed to sync ${wordFor(index)} of SOME: the object has been modified`,
    );
  const content = Array.from({ length: LINES_PER_BLOCK }, line).join("");
  const vary = (block: number): string => content.replaceAll("SOME", wordFor(block));
  return cached("different-errors", () => [
    ...clusterMembers(5),
    { name, content, times: Math.ceil(1e9 / content.length), vary },
  ]);
}
