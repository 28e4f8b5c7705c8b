import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { CLI, workspace } from "../cli/workspace.ts";
import { logPath } from "../collect/trees.ts";
import { folder } from "./cluster.ts";

it("the built command serves the SDK's client on stdio", async () => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", "fixtures/demo.tar.gz"] }),
  );
  onTestFinished(() => client.close());
  const { content } = await client.callTool({ name: "diagnose", arguments: {} });
  expect(content[0].text).toContain('"level":"critical"');
});

it("the server ends when its stdin does", () => {
  expect(workspace().shell("must-analyze mcp healthy.json < /dev/null")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
});

it("logs takes stdin, and ends quietly when its reader does", () => {
  const { shell } = workspace(folder("mg", { [logPath("big", "pod", "app")]: "a line\n".repeat(500_000) }));
  expect(shell("tar -c mg | must-analyze logs - big/pod/app --no-prefix | head -1")).toMatchObject({
    status: 0,
    stdout: "a line\n",
    stderr: "",
  });
});
