// What is timed, against what, and the target.
import { join } from "node:path";
import { realGather } from "../corpus.ts";
import {
  CACHE,
  cluster,
  denseCluster,
  differentErrors,
  FLOOD_LINES,
  flood,
  gather,
  gatherWithLongLogs,
  REAL,
  unpackedGather,
} from "./inputs.ts";

export const COMMAND: string[] = [process.execPath, "dist/cli.js"];
export const analyze = (input: string): string[] => [...COMMAND, input, "-o", join(CACHE, "report.html")];

interface Yardstick {
  name: string;
  command(input: string): Promise<string[]>;
}

export interface Row {
  name: string;
  /** Null for `--help`. */
  input: (() => Promise<string>) | null;
  /** A command and what follows its input. The default is an analysis. */
  question?: string[];
  yardstick: Yardstick;
  /** A ratio, or with `extra` the seconds above the yardstick. */
  most: number;
  extra?: true;
  megabytes?: number;
  /** Text that a finding's message must hold. No rule may end in an error either. */
  finds?: string;
}

const TAR: Yardstick = { name: "tar -tzf", command: async (input) => ["tar", "-tzf", input] };
const XZ_TAR: Yardstick = { name: "tar -tJf", command: async (input) => ["tar", "-tJf", input] };
const NODE: Yardstick = { name: "node -e 0", command: async () => [process.execPath, "-e", "0"] };
const TENTH: Yardstick = { name: "50 nodes", command: async () => analyze(await cluster(50)) };
const DENSE_TENTH: Yardstick = { name: "200 nodes", command: async () => analyze(await denseCluster(200)) };
const TAR_OF_GATHER: Yardstick = { name: TAR.name, command: async () => TAR.command(await gather()) };
const SOME_LOGS = REAL ? "openshift-etcd/etcd-*/etcd" : "openshift-demo/controller-1/manager";
const AZURE = realGather("azure-4.8.tar.gz");
const AWS = realGather("aws-4.8.tar.xz");

export const ROWS: Row[] = [
  { name: "gather", input: gather, yardstick: TAR, most: 2, megabytes: 300 },
  ...(AZURE ? [{ name: "older-gather", input: async () => AZURE, yardstick: TAR, most: 5, megabytes: 300 }] : []),
  ...(AWS ? [{ name: "xz", input: async () => AWS, yardstick: XZ_TAR, most: 2.5, megabytes: 300 }] : []),
  { name: "long-logs", input: gatherWithLongLogs, yardstick: TAR, most: 0.8, megabytes: 350 },
  { name: "flood", input: flood, yardstick: TAR, most: 3, megabytes: 350, finds: ` ${FLOOD_LINES} ` },
  { name: "different-errors", input: differentErrors, yardstick: TAR, most: 3, megabytes: 350 },
  {
    name: "500-nodes",
    input: () => cluster(500),
    yardstick: TENTH,
    most: 12,
    megabytes: 1500,
    finds: "50 of 500 nodes",
  },
  {
    name: "2000-nodes",
    input: () => denseCluster(2000),
    yardstick: DENSE_TENTH,
    most: 12,
    megabytes: 1500,
    finds: "200 of 2000 nodes",
  },
  { name: "get", input: gather, question: ["get", "pods", "-A"], yardstick: TAR, most: 1.5, megabytes: 300 },
  { name: "get-unpacked", input: unpackedGather, question: ["get", "pods", "-A"], yardstick: TAR_OF_GATHER, most: 7 },
  { name: "logs", input: gather, question: ["logs", SOME_LOGS], yardstick: TAR, most: 1.5, megabytes: 300 },
  { name: "demo", input: async () => "fixtures/demo.tar.gz", yardstick: NODE, most: 0.4, extra: true },
  { name: "help", input: null, yardstick: NODE, most: 0.15, extra: true },
];
