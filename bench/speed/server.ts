// The server's second question about objects, against its first.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { median } from "./measure.ts";
import { COMMAND } from "./rows.ts";

export const SERVER_ROW = "server";
const MOST = 0.1;

async function session(input: string): Promise<[first: number, second: number]> {
  const [command = "", ...args] = COMMAND;
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command, args: [...args, "mcp", input] }));
  const timed = async (kind: string): Promise<number> => {
    const start = performance.now();
    const { isError } = await client.callTool({ name: "get", arguments: { kind } });
    if (isError) throw new Error(`the server could not get ${kind}`);
    return (performance.now() - start) / 1000;
  };
  try {
    return [await timed("nodes"), await timed("pods")];
  } finally {
    await client.close();
  }
}

/** The cells of its row. */
export async function serverRow(input: string, rounds: number): Promise<string[]> {
  const times: [number, number][] = [];
  while (times.length < rounds) times.push(await session(input));
  const ratio = median(times.map(([first, second]) => second / first));
  const [first, second] = [0, 1].map((which) => `${median(times.map((pair) => pair[which] ?? 0)).toFixed(2)} s`);
  const target = `${MOST.toFixed(2)} x: ${ratio > MOST ? "missed (time)" : "met"}`;
  return [SERVER_ROW, `${second}`, "", `${first} (first question)`, `${ratio.toFixed(2)} x`, "", target];
}
