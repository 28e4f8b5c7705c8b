// A read-only Model Context Protocol server. It calls no model, and its one transport is stdio.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { gapLines, isDoubtful, printable } from "../api/explore/answer-text.ts";
import type { OpenOptions } from "../api/open.ts";
import { UserError } from "../base/user-error.ts";
import { TOOL } from "../result/tool.ts";
import { openAll, type ProgressListener, type ServedInput } from "./inputs.ts";
import { ABOUT_DATA, asData, pageOf } from "./pages.ts";
import { type Answer, type Settings, TOOLS } from "./tools.ts";

type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

const INSTRUCTIONS =
  "These tools answer questions about OpenShift must-gathers, offline. Call diagnose first, then describe the objects " +
  'that a finding names, and read logs with around set to its id. A line that starts with "incomplete:" says what was ' +
  `not collected: do not take missing data for health. Secrets are redacted. ${ABOUT_DATA}`;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const PROGRESS_EVERY = 200;
const MOST_GAPS = 10;
const LONGEST_REMARK = 400;
const LONGEST_ERROR = 2000;

function progressTo({ _meta, sendNotification }: Call): ProgressListener {
  const progressToken = _meta?.progressToken;
  let [sentAt, sent] = [-Infinity, 0];
  return ({ bytesRead, bytesTotal }) => {
    // The protocol wants each figure above the last, also where an input is read again.
    if (progressToken === undefined || bytesRead <= sent || performance.now() - sentAt < PROGRESS_EVERY) return;
    [sentAt, sent] = [performance.now(), bytesRead];
    const params = { progressToken, progress: bytesRead, total: bytesTotal ?? undefined, message: "Reading the input" };
    sendNotification({ method: "notifications/progress", params }).catch(() => {});
  };
}

function replyWith({ pieces, gaps = [] }: Answer, cursor: number): CallToolResult {
  const { text, next } = pageOf(pieces, cursor);
  const remarks = gapLines(gaps)
    .slice(0, MOST_GAPS)
    .map((line) => `${line.slice(0, LONGEST_REMARK)}\n`);
  const nothing = isDoubtful(gaps) ? "Nothing was found, but the input cannot tell." : "Nothing was found.";
  const parts = [
    text === "" && (cursor > 0 ? "The answer ends before this cursor." : nothing),
    text + remarks.join("") !== "" && asData(remarks.join("") + text),
    next !== null && `There is more. Narrow the question, or repeat it with cursor: ${next}`,
  ];
  return { content: [{ type: "text", text: parts.filter(Boolean).join("\n") }] };
}

async function answer(
  input: ServedInput,
  ask: () => Promise<Answer>,
  cursor: number,
  call: Call,
): Promise<CallToolResult> {
  const listener = progressTo(call);
  input.listeners.add(listener);
  try {
    // The analysis is part of the first wait, which has progress, so that every later answer is quick.
    await input.opened.diagnose();
    return replyWith(await ask(), cursor);
  } catch (error) {
    // A suggestion names objects of the cluster. The message of a bug is not redacted, so it stays here.
    const message =
      error instanceof UserError
        ? error.message
        : "internal error (this is a bug; the same question on the command line shows more)";
    const text = `The question could not be answered:\n${asData(printable(input.disguise(message)).slice(0, LONGEST_ERROR))}`;
    return { content: [{ type: "text", text }], isError: true };
  } finally {
    input.listeners.delete(listener);
  }
}

/** Throws a UserError if a path cannot be read. An input is read at the first question about it. */
export async function createServer(paths: string[], options: OpenOptions & Settings = {}): Promise<McpServer> {
  const inputs = await openAll(paths, options);
  const names = [...inputs.keys()];
  const choice = z.enum(names).describe("Which input to ask");
  const common = {
    input: names.length === 1 ? choice.optional() : choice,
    cursor: z.number().int().min(0).describe("From the page before, to go on").optional(),
  };
  const server = new McpServer(TOOL, { instructions: INSTRUCTIONS });
  for (const [name, tool] of Object.entries(TOOLS)) {
    const inputSchema = z.strictObject({ ...tool.shape, ...common });
    server.registerTool(
      name,
      { description: tool.description, inputSchema, annotations: READ_ONLY },
      ({ input, cursor, ...question }, call) => {
        const served = inputs.get(input ?? names[0] ?? "") as ServedInput;
        return answer(served, () => tool.ask(served.opened, question, options), cursor ?? 0, call);
      },
    );
  }
  return server;
}

/** Resolves when the client closes stdin. Answers that are under way are still sent. */
export async function serve(paths: string[], options: OpenOptions & Settings): Promise<void> {
  const server = await createServer(paths, options);
  const closed = new Promise((resolve) => process.stdin.once("end", resolve));
  await server.connect(new StdioServerTransport());
  await closed;
}
