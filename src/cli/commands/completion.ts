import { Argument, type Command } from "commander";
import { examples } from "../options/help.ts";
import { print } from "../output/terminal.ts";

export function register(program: Command): void {
  program
    .command("completion")
    .description("print a script that completes commands, flags and kinds in a shell")
    .addArgument(new Argument("<shell>", "the shell").choices(["bash", "zsh"]))
    .addHelpText(
      "after",
      examples("source <(must-analyze completion bash)", "must-analyze completion zsh > ~/.zfunc/_must-analyze"),
    )
    .action(async (shell: "bash" | "zsh") =>
      print((await import("../completion.ts")).completionScript(program, shell)),
    );
}
