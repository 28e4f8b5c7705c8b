import type { Command } from "commander";
import { examples } from "../options/help.ts";

export function register(program: Command): void {
  program
    .command("lsp")
    .summary("serve .rule files to an editor, over the Language Server Protocol")
    .description(
      "Give an editor diagnostics, completion, hover and go-to-definition for .rule files. The editor starts this command.",
    )
    .option("--stdio", "speak over stdin and stdout, which is the default and the only way")
    .addHelpText("after", examples("lsp"))
    .action(async () => (await import("../../lsp/server.ts")).serve(process.stdin, process.stdout));
}
